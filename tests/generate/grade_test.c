#include "generate/suite.h"

#include "hedgehop/puzzles.h"
#include "support/verdict.h"

static struct error error;

Test(suite, ten_small_cases_catch_every_mistake_in_order)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        const struct puzzle *puzzle = puzzles[seed % PUZZLE_COUNT];
        struct case_list cases = {0};
        cr_assert(suite_make(puzzle->contest_rules(), &(struct rng){seed}, &cases, &error));
        cr_assert_eq(cases.count, 10);
        for (size_t i = 0; i < cases.count; i++) {
            mistake_set caught;
            cr_assert(case_is_legal(puzzle->contest_rules(), &cases.items[i]) &&
                      case_is_small(&cases.items[i]));
            cr_assert(grade_case(puzzle->contest_rules(), &cases.items[i], &caught, &error));
            cr_assert(caught >> i % puzzle->mistake_count & 1);
        }
        cases_free(&cases);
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
                    "caught  corner-counted-twice     by case 2 of more.in and 1 more\n");
    assert_contains(result.out, "missed  no-sight\n");
    assert_contains(result.out, "2 of 5 known mistakes caught by 4 cases.");

    result = shell("hedgehop grade --json more.in");
    assert_contains(result.out,
                    "{\"caught\":[\"skips-blocked-entrances\",\"corner-counted-twice\"],"
                    "\"missed\":[\"no-sight\",\"sight-through-walls\",\"stops-on-revisit\"]");
    assert_contains(result.out,
                    "\"corner-counted-twice\":{\"file\":\"more.in\",\"case\":2,\"cases\":2}");
}

Test(grade, the_official_levels_miss_five_mistakes)
{
    const struct shell_result result =
        shell("hedgehop grade --json %s %s", shared_path("contest/DATA40.txt"),
              shared_path("contest/DATA41.txt"));
    assert_contains(result.out,
                    "\"missed\":[\"no-drop-off-ladder\",\"misses-goals-mid-fall\","
                    "\"hop-through-ceiling\",\"leaps-through-platforms\",\"spring-too-high\"]");
}

Test(grade, bad_input_is_an_error_and_no_grade)
{
    scratch_file("short.txt", "6 2\nhsjCFT\n");
    const struct shell_result result = shell("hedgehop grade short.txt");
    cr_assert_eq(result.status, 2);
    cr_assert_str_empty(result.out);
    cr_assert_eq(shell("hedgehop grade").status, 2);
}
