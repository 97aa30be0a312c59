/* Cases go to a program as the statements let them be written, and not only in strict format. */
#include "support/verdict.h"

#include "generate/oddity.h"

static const char *saved(const char *name)
{
    return contents_of(scratch_path(textf("out/%s", name)), NULL);
}

Test(written, a_given_case_keeps_its_lines_and_its_end_marker)
{
    const char *text = "5 4\nXEXXX  a note\nX \nXXXGX\n\n2 9\n";
    scratch_file("given.in", textf("%sand more\n", text));
    judge("maze", "given.in -- sh -c 'cat >> log'");
    cr_assert_eq(strncmp(contents_of(scratch_path("log"), NULL), text, strlen(text)), 0);
}

Test(written, only_what_the_statement_allows_is_kept)
{
    struct buffer file = {0}, out = {0};
    struct case_list cases = {0};
    buffer_puts(&file, "4 3\r\nxexx\r\nXG\r\nXXXX <\r\n");
    cr_assert(cases_read(&cases, &file, NULL, &(struct error){0}));
    cases_write_part(&out, puzzle_named("maze")->contest_rules(), &cases, 0, cases.count);
    cr_assert_str_eq(out.data, "4 3\nXEXX\nXG\nXXXX <\n0 0\n");
    cr_assert_eq(cases_oddities(&cases, 0, 1), ODDITY_SHORT_ROW | ODDITY_PAST_WIDTH);
    cases_free(&cases);
    buffer_free(&file);
    buffer_free(&out);
}

Test(written, a_short_row_outlasts_shrinking_and_is_shown)
{
    const struct verdict verdict = judge("maze", "-o out -- " WALKER " needs-full-rows");
    cr_assert_str_eq(verdict.verdict, "crashed");
    assert_contains(verdict.diagnosis, "has 2 of its 3 characters");
    const char *mark = strstr(saved("report.txt"), "<- a short row");
    cr_assert(mark && !strstr(mark + 1, "<- "), "%s", saved("report.txt"));
    cr_assert_eq(shell(WALKER " needs-full-rows < out/case.txt").status, 5);
}

Test(written, names_both_misreadings_beside_another_mistake)
{
    const char *bugs = "short-rows-are-open reads-past-width";
    cr_assert_str_eq(judge("maze", textf("-o out -- " WALKER " %s", bugs)).mistakes, bugs);
    cr_assert_str_neq(shell(WALKER " %s < out/case.txt", bugs).out, saved("expected.txt"));
    cr_assert_str_eq(judge("maze", "-- " WALKER " reads-past-width no-sight").mistakes,
                     "no-sight reads-past-width");
}

Test(written, any_size_below_three_ends_the_input)
{
    const struct verdict verdict = judge("maze", "-o out -- " WALKER " only-zero-ends");
    cr_assert_str_eq(verdict.verdict, "crashed");
    assert_contains(verdict.diagnosis, "ends with \"2 2\"");
    assert_contains(saved("input.txt"), "\n2 2\n");
}

Test(written, an_oddity_that_is_not_the_cause_is_dropped)
{
    scratch_file("given.in", "3 3\nEXX  note\nXG\n\n2 2\n");
    const struct verdict verdict = judge("maze", "given.in -o out -- " WALKER " skips-corners");
    cr_assert_null(strstr(verdict.diagnosis, "fails only when"), "%s", verdict.diagnosis);
    assert_contains(saved("case.txt"), "\n0 0\n");
}

Test(written, levels_reach_a_side_of_200)
{
    const struct verdict verdict = judge("platform", "-- " BROTHERS " below-200");
    assert_contains(verdict.json, "a level of 200x1 cells");
    assert_contains(verdict.json, "the official data reaches 200");
}
