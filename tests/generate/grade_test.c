#include "generate/suite.h"

#include "hedgehop/puzzles.h"
#include "support/verdict.h"

static struct error error;

/* The cases are read back from their text, as a user's program or `grade` gets them. */
static void assert_suite_is_whole(const struct rules *rules, uint64_t seed)
{
    struct case_list made = {0}, cases = {0};
    struct buffer text = {0};
    struct form_list forms;
    forms_list(rules->puzzle, &forms);
    cr_assert(suite_make(rules, &(struct rng){seed}, &made, &error), "%s", error.message);
    cases_write_part(&text, rules, &made, 0, made.count);
    cr_assert(cases_read(&cases, &text, NULL, &error));
    cr_assert_eq(cases.count, 10, "%s", text.data);
    form_set all = 0, caught;
    for (size_t i = 0; i < cases.count; i++) {
        cr_assert(grid_equal(&cases.items[i], &made.items[i]), "%s", text.data);
        cr_assert(case_is_legal(rules, &cases.items[i]) && case_is_small(&cases.items[i]));
        cr_assert(grade_forms(cases_written(&cases, i, rules), &forms, forms_named(&forms), &caught,
                              &error));
        all |= caught;
    }
    cr_assert_eq(all, forms_named(&forms), "%s", text.data);
    cases_free(&made);
    cases_free(&cases);
    buffer_free(&text);
}

Test(suite, ten_small_cases_catch_every_form_of_every_mistake)
{
    for (uint64_t seed = 0; seed < 20; seed++)
        assert_suite_is_whole(puzzles[seed % PUZZLE_COUNT]->contest_rules(), seed);
}

/* A left hand gives the same totals as a right one, so no case can tell them apart. */
Test(suite, fails_a_flood_fill_and_every_wrong_order_of_turns)
{
    for (int seed = 1; seed <= 8; seed++) {
        const struct shell_result result = shell(
            "hedgehop generate maze --suite --seed %d > suite; right=$(hedgehop solve suite); "
            "[ \"$(" WALKER " flood-fill < suite)\" = \"$right\" ] && echo flood; "
            "for TURNS in ABLR ABRL ALBR ALRB ARBL ARLB BALR BARL BLAR BLRA BRAL BRLA "
            "LABR LARB LBAR LBRA LRAB LRBA RABL RALB RBAL RBLA RLAB RLBA; do export TURNS; "
            "[ \"$(" WALKER " < suite)\" = \"$right\" ] && echo $TURNS; done",
            seed);
        cr_assert_str_eq(result.out, "LARB\nRALB\n", "seed %d passes %s", seed, result.out);
    }
}

Test(suite, fails_programs_that_were_written_apart_from_the_engine)
{
    static const char *const programs[PUZZLE_COUNT] = {BROTHERS, WALKER};
    for (int id = 0; id < PUZZLE_COUNT; id++) {
        const struct puzzle *puzzle = puzzles[id];
        shell("hedgehop generate %s --suite --seed 9 > suite", puzzle->name);
        const char *right = shell("%s < suite", programs[id]).out;
        for (size_t i = 0; i < puzzle->mistake_count; i++)
            cr_assert_str_neq(shell("%s %s < suite", programs[id], puzzle->mistakes[i].name).out,
                              right);
        const struct shell_result result = shell("hedgehop grade --json - < suite");
        cr_assert_eq(result.status, 0);
        assert_contains(result.out, "\"missed\":[]");
    }
}

Test(grade, says_which_case_catches_what)
{
    scratch_file("plain.in", "3 3\nXEX\nXGX\nXXX\n0 0\n");
    scratch_file("more.in", "3 3\nXEX\nXGX\nXXX\n3 3\nEXX\nXGX\nXXX\n3 3\nXXX\nXGX\nXXE\n0 0\n");
    struct shell_result result = shell("hedgehop grade plain.in more.in");
    cr_assert_eq(result.status, 1);
    assert_contains(result.out,
                    "caught  corner-counted-twice      by case 2 of more.in and 1 more\n");
    assert_contains(result.out, "missed  no-sight\n");
    assert_contains(result.out, "2 of 9 known mistakes caught by 4 cases.");

    result = shell("hedgehop grade --json more.in");
    assert_contains(result.out,
                    "{\"caught\":[\"skips-blocked-entrances\",\"corner-counted-twice\"],"
                    "\"missed\":[\"no-sight\",\"sight-through-walls\",\"stops-on-revisit\",");
    assert_contains(result.out,
                    "\"corner-counted-twice\":{\"file\":\"more.in\",\"case\":2,\"cases\":2}");
}

Test(grade, takes_rows_as_they_are_written)
{
    scratch_file("past.in", "5 3\nXXXXX\nE  GX  END\nXXXXX\n0 0\n");
    scratch_file("short.in", "4 4\nXEXX\nX\nXXGX\nXXXX\n0 0\n");
    scratch_file("full.in", "4 4\nXEXX\nXXXX\nXXGX\nXXXX\n0 0\n");
    assert_contains(shell("hedgehop grade past.in").out, "caught  reads-past-width");
    assert_contains(shell("hedgehop grade short.in").out, "caught  short-rows-are-open");
    assert_contains(shell("hedgehop grade full.in").out,
                    "missed  short-rows-are-open\nmissed  reads-past-width");
}

Test(grade, says_when_only_some_forms_are_caught)
{
    scratch_file("edge.in", "8 3\n========\n=hsjFT.C\n========\n");
    assert_contains(shell("hedgehop grade edge.in").out, "of edge.in, in only 1 of its 4 forms");
}

Test(grade, the_official_levels_miss_five_of_the_first_mistakes)
{
    const struct shell_result result =
        shell("hedgehop grade --json %s %s", shared_path("contest/DATA40.txt"),
              shared_path("contest/DATA41.txt"));
    assert_contains(result.out,
                    "\"missed\":[\"no-drop-off-ladder\",\"misses-goals-mid-fall\","
                    "\"hop-through-ceiling\",\"leaps-through-platforms\",\"spring-too-high\"");
}

Test(grade, bad_input_is_an_error_and_no_grade)
{
    scratch_file("short.txt", "6 2\nhsjCFT\n");
    const struct shell_result result = shell("hedgehop grade short.txt");
    cr_assert_eq(result.status, 2);
    cr_assert_str_empty(result.out);
    cr_assert_eq(shell("hedgehop grade").status, 2);
}
