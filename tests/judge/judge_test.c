/* Wrong answers: finding, shrinking and naming them. */
#include "support/verdict.h"

#include "base/array.h"
#include "generate/cases.h"
#include "hedgehop/puzzles.h"
#include "support/grids.h"

static const char *program(const struct puzzle *puzzle, const char *bugs)
{
    return textf("%s %s", puzzle == &maze_puzzle ? WALKER : BROTHERS, bugs);
}

/* Runs the program itself, with the grid as its first case. */
static bool gets_wrong(const struct puzzle *puzzle, const char *bugs, const struct grid *grid)
{
    struct grid grids[10];
    const size_t count = puzzle == &maze_puzzle ? 1 : COUNT_OF(grids);
    struct buffer input = {0}, answer = {0};
    for (size_t i = 0; i < count; i++)
        grids[i] = *grid;
    cases_write(&input, puzzle->contest_rules(), grids, count);
    cr_assert(puzzle->answer(grid, &answer, &(struct error){0}));
    const char *output =
        shell("%s < %s | sed 's/[ \\r]*$//'", program(puzzle, bugs), scratch_file("in", input.data))
            .out;
    const bool wrong = strncmp(output, answer.data, answer.size) != 0;
    buffer_free(&input);
    buffer_free(&answer);
    return wrong;
}

/* `line` counts the rows and then the columns. */
static struct grid without_line(const struct grid *grid, int line)
{
    const bool is_row = line < grid->height;
    struct grid smaller = {grid->width - !is_row, grid->height - is_row, malloc(grid_area(grid))};
    char *next = smaller.cells;
    cr_assert_not_null(next);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if (y != line && x != line - grid->height)
                *next++ = grid_row(grid, y)[x];
    return smaller;
}

static void assert_least(const struct puzzle *puzzle, const char *bugs, const char *rows)
{
    struct grid grid = grid_of(rows);
    cr_assert(case_is_legal(puzzle->contest_rules(), &grid), "%s: %s", bugs, rows);
    cr_assert_leq(grid_area(&grid), 36, "%s: %s", bugs, rows);
    cr_assert(gets_wrong(puzzle, bugs, &grid), "%s: %s", bugs, rows);
    for (int line = 0; line < grid.height + grid.width; line++) {
        struct grid smaller = without_line(&grid, line);
        cr_assert_not(case_is_legal(puzzle->contest_rules(), &smaller) &&
                          gets_wrong(puzzle, bugs, &smaller),
                      "%s: line %d can be dropped from %s", bugs, line, rows);
        grid_free(&smaller);
    }
    grid_free(&grid);
}

static struct verdict assert_found(const struct puzzle *puzzle, const char *bugs, const char *named)
{
    const struct verdict verdict = judge(puzzle->name, textf("-- %s", program(puzzle, bugs)));
    cr_assert_eq(verdict.status, 1, "%s", bugs);
    cr_assert_str_eq(verdict.verdict, "wrong-answer");
    cr_assert_str_eq(verdict.mistakes, named, "%s: %s", bugs, verdict.json);
    cr_assert_str_neq(verdict.expected, verdict.actual);
    cr_assert_str_empty(verdict.earlier);
    assert_least(puzzle, bugs, verdict.grid);
    return verdict;
}

static void assert_each_named(const struct puzzle *puzzle)
{
    for (size_t i = 0; i < puzzle->mistake_count; i++) {
        const char *name = puzzle->mistakes[i].name;
        if (!strstr("short-rows-are-open reads-past-width", name)) /* see written_test.c */
            cr_assert_str_not_empty(assert_found(puzzle, name, name).route);
    }
}

Test(judge, accepts_right_programs_and_counts_the_cases)
{
    for (int id = 0; id < PUZZLE_COUNT; id++) {
        const struct shell_result result =
            shell("hedgehop judge --kind %s --seed 2 --timeout 120 -- %s", puzzles[id]->name,
                  program(puzzles[id], ""));
        cr_assert_eq(result.status, 0, "%s", result.out);
        assert_contains(result.out, "Verdict: accepted\nThe program answered all ");
        cr_assert_geq(strtol(strstr(result.out, " all ") + 5, NULL, 10), 300);
        assert_contains(result.out, "--seed 2 repeats them");
        assert_contains(result.err, "Trying large cases");
    }
}

Test(judge, names_each_platform_mistake)
{
    assert_each_named(&platform_puzzle);
}

Test(judge, names_each_maze_mistake)
{
    assert_each_named(&maze_puzzle);
}

Test(judge, names_several_mistakes)
{
    const char *two = "no-drop-off-ladder spring-too-high";
    const char *three = "no-sight corner-counted-twice stops-on-revisit";
    assert_contains(assert_found(&platform_puzzle, two, two).diagnosis, "(seen in other cases)");
    assert_found(&maze_puzzle, three, three);
}

Test(judge, leaves_out_a_mistake_that_makes_no_difference)
{
    assert_found(&maze_puzzle, "skips-blocked-entrances corner-counted-twice",
                 "skips-blocked-entrances");
}

Test(judge, shrinks_platform_slips_on_no_list_and_names_nothing)
{
    static const char *const slips[] = {
        "goals-stop-leaps",          "no-long-jump-left",        "jump-cannot-skip",
        "high-jump-ignores-ceiling", "spring-through-ceiling",   "grabs-ladder-overhead",
        "pit-takes-ladders",         "stands-on-brothers",       "leaps-need-headroom",
        "long-jump-too-long",        "high-jump-ignores-corner", "stays-in-ladder",
        "no-way-into-ladder-top",
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        assert_found(&platform_puzzle, slips[i], "");
    assert_found(&platform_puzzle, "solid-floor no-high-jump", "solid-floor");
}

Test(judge, shrinks_maze_slips_on_no_list_and_names_nothing)
{
    static const char *const slips[] = {"short-sighted",    "prefers-ahead",    "passes-entrances",
                                        "skips-corners",    "looks-only-ahead", "never-looks-up",
                                        "never-turns-back", "skips-right-side"};
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        assert_found(&maze_puzzle, slips[i], "");
}

Test(judge, tells_bad_form_from_a_wrong_route)
{
    assert_contains(assert_found(&maze_puzzle, "minds-grammar", "").diagnosis, "contest's form");
    assert_contains(assert_found(&platform_puzzle, "goals-out-of-order", "").diagnosis,
                    "contest's form");
    assert_contains(judge("platform", "-- " BROTHERS " first-case-only").diagnosis,
                    "goes on reading");
}

Test(judge, a_missing_line_is_not_taken_for_a_claim_about_a_route)
{
    const struct verdict verdict = judge("platform", "-- sh -c '" BROTHERS " | grep \" [CFT]\"'");
    assert_contains(verdict.diagnosis, "too few lines");
    cr_assert_str_empty(verdict.route);
}

Test(judge, finds_a_bug_that_only_a_long_walk_shows)
{
    const struct verdict verdict = judge("maze", "-- " WALKER " gives-up");
    struct grid grid = grid_of(verdict.grid);
    cr_assert(gets_wrong(&maze_puzzle, "gives-up", &grid));
    cr_assert_leq(grid_area(&grid), 900);
    grid_free(&grid);
}

Test(judge, keeps_the_earlier_case_that_a_failure_needs)
{
    static const char *const bugs[PUZZLE_COUNT] = {"keeps-old-rows", "keeps-count"};
    for (int id = 0; id < PUZZLE_COUNT; id++) {
        const struct verdict verdict =
            judge(puzzles[id]->name, textf("-o out -- %s", program(puzzles[id], bugs[id])));
        cr_assert_str_eq(verdict.verdict, "wrong-answer");
        cr_assert_str_empty(verdict.mistakes);
        assert_contains(verdict.diagnosis, "only after the earlier case");
        struct grid earlier = grid_of(verdict.earlier), grid = grid_of(verdict.grid);
        cr_assert_leq(grid_area(&earlier) + grid_area(&grid), 36);
        cr_assert_not(gets_wrong(puzzles[id], bugs[id], &grid));
        grid_free(&earlier);
        grid_free(&grid);
        assert_contains(shell("hedgehop grade out/case.txt").out, "by 2 cases");
    }
}

Test(judge, the_same_seed_gives_the_same_report)
{
    const char *arguments = "-- " BROTHERS " hop-needs-side";
    const char *one = judge("platform", arguments).json, *other = judge("platform", arguments).json;
    const char *measured = strstr(one, "\"slowest_seconds\"");
    cr_assert_not_null(measured);
    cr_assert_eq(strncmp(one, other, (size_t)(measured - one)), 0, "%s\n%s", one, other);
}

Test(judge, sends_given_cases_first_clean_and_ten_at_a_time)
{
    const char *level = "6 2\nhsjCFT\n======\n", *untidy = "6 2\r\nhsjCFT  \r\n======\r\n\r\n";
    const char *text = "3 1\nh.C\n", *first_run = "";
    for (int i = 0; i < 12; i++) {
        text = textf("%s%s", text, untidy);
        first_run = i < 10 ? textf("%s%s", first_run, level) : first_run;
    }
    scratch_file("given.txt", text);
    const struct shell_result result =
        shell("hedgehop judge given.txt --seed 1 --timeout 120 -- sh -c 'tee -a log | " BROTHERS
              " brothers-block'");
    assert_contains(result.err, "case 1 is not legal contest input");
    assert_contains(result.out, "It first failed on case 2 of given.txt.");
    cr_assert_eq(strncmp(contents_of(scratch_path("log"), NULL), first_run, strlen(first_run)), 0);

    /* It exits with an error unless it gets exactly ten cases. */
    cr_assert_str_eq(judge("platform", "given.txt -- " BROTHERS " wraps-left").verdict,
                     "wrong-answer");
}

Test(judge, saves_what_is_needed_to_repeat_the_failure)
{
    const struct verdict verdict = judge("maze", "-o new/out -- " WALKER " no-sight");
    cr_assert_str_eq(shell("hedgehop solve new/out/case.txt").out, verdict.expected);
    cr_assert_eq(shell("cd new/out && hedgehop solve input.txt | cmp - expected.txt").status, 0);
    cr_assert_eq(shell("cd new/out && " WALKER " no-sight <input.txt | cmp - actual.txt").status,
                 0);
    assert_contains(contents_of(scratch_path("new/out/report.txt"), NULL), "no-sight: the program");

    const struct shell_result again = shell("hedgehop judge new/out/case.txt -o new/out -- true");
    cr_assert_eq(again.status, 2);
    assert_contains(again.err, "would overwrite");
    assert_contains(shell("hedgehop rules maze > new/out/follows.json && "
                          "hedgehop judge --rules new/out/follows.json -o new/out -- true")
                        .err,
                    "follows.json, which is an input");
    cr_assert_eq(shell("hedgehop judge --kind maze -o new/out/case.txt -- true").status, 2);
}

Test(judge, the_saved_folder_is_as_open_as_the_users_other_files)
{
    shell("umask 022; hedgehop judge --kind maze --seed 1 --timeout 120 -o out -- true");
    cr_assert_str_eq(shell("stat -c %%A out").out, "drwxr-xr-x\n");
}

Test(judge, shows_the_route_that_the_program_believes_in)
{
    const char *report = shell("hedgehop judge --kind platform --seed 1 --timeout 120 -- " BROTHERS
                               " leaps-through-platforms")
                             .out;
    assert_contains(report, "Expected      Actual\n");
    assert_contains(report, "but he cannot.");
    assert_contains(report, "breaks the rules at");
    assert_contains(report, "As the program has it:");
}

Test(judge, the_manual_has_the_report_that_its_example_gets)
{
    /* The interpreter itself starts much faster than a version manager's wrapper. */
    const struct shell_result result =
        shell("hedgehop judge --kind platform --seed 1 --timeout 120 -- "
              "\"$(python3 -c 'import sys; print(sys.executable)')\" -IS %s",
              source_path("docs/examples/solution.py"));
    cr_assert_eq(result.status, 1, "%s", result.err);
    const int unmeasured = (int)(strstr(result.out, "Slowest run") - result.out);
    assert_contains(contents_of(source_path("docs/judge.md"), NULL),
                    textf("%.*s", unmeasured, result.out));
}

Test(judge, refuses_bad_usage)
{
    static const char *const cases[][2] = {
        {"--kind maze", "needs a command"},
        {"--kind maze --", "needs a command"},
        {"-- true", "needs --kind"},
        {"--kind chess -- true", "platform or maze"},
        {"--kind maze --timeout 0 -- true", "above 0"},
        {"--kind maze --timeout nan -- true", "above 0"},
        {"--kind maze --seed -1 -- true", "whole number"},
        {"--kind maze absent.txt -- true", "absent.txt"},
        {"--kind maze --input-file ../x -- true", "inside the folder"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct shell_result result = shell("hedgehop judge %s", cases[i][0]);
        cr_assert_eq(result.status, 2, "%s", cases[i][0]);
        cr_assert_str_empty(result.out);
        assert_contains(result.err, cases[i][1]);
    }
}
