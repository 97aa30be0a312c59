/* The cases that break the statements. */
#include "hedgehop/puzzles.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <string.h>

static struct problem_list problems;

static void examine(const struct puzzle *puzzle, const char *rows, const char *answer)
{
    struct grid grid = grid_of(rows);
    struct buffer out = {0};
    struct error error;
    puzzle->find_problems(&grid, &problems);
    if (answer) {
        cr_assert(puzzle->answer(&grid, &out, &error));
        cr_assert_str_eq(out.data, answer);
    }
    buffer_free(&out);
    grid_free(&grid);
}

static void expect_first(enum severity severity, struct point at, const char *words)
{
    cr_assert_eq(problems_worst(&problems), severity);
    cr_assert(point_equal(problems.items[0].at, at));
    cr_assert_not_null(strstr(problems.items[0].message, words), "%s", problems.items[0].message);
}

Test(problems, legal_cases_have_none)
{
    examine(&platform_puzzle, "hsjCFT/======", "HOP CFT\nSKIP CFT\nJUMP CFT\n");
    cr_assert_eq(problems.count, 0);
    examine(&maze_puzzle, "EXX/XGE/XXX", "The goal would be found from 1 out of 2 entrances.\n");
    cr_assert_eq(problems.count, 0);
}

Test(problems, a_level_may_be_200_a_side_but_not_201)
{
    struct rng rng = {1};
    const int sizes[][3] = {{200, 200, 0}, {201, 2, 1}, {2, 201, 1}};
    for (int i = 0; i < 3; i++) {
        struct grid grid = random_level(&rng, sizes[i][0], sizes[i][1]);
        platform_puzzle.find_problems(&grid, &problems);
        cr_assert_eq(problems_worst(&problems), sizes[i][2] ? SEVERITY_REMARK : SEVERITY_NONE);
        grid_free(&grid);
    }
}

Test(problems, what_is_missing_reaches_nothing_and_is_never_reached)
{
    examine(&platform_puzzle, "hjCT/====", "HOP CT\nSKIP\nJUMP CT\n");
    expect_first(SEVERITY_WARNING, NOWHERE, "Skip is missing");
    cr_assert_eq(problems.count, 2);
    examine(&maze_puzzle, "XEX/X X/XXX", "The goal would be found from 0 out of 1 entrances.\n");
    expect_first(SEVERITY_WARNING, NOWHERE, "Goal is missing");
    examine(&maze_puzzle, "XXX/XGX/XXX", "The goal would be found from 0 out of 0 entrances.\n");
    expect_first(SEVERITY_WARNING, NOWHERE, "no entrance");
}

Test(problems, an_open_rim_is_answered_with_a_warning)
{
    examine(&maze_puzzle, "XEX/XG /XXX", "The goal would be found from 1 out of 1 entrances.\n");
    expect_first(SEVERITY_WARNING, (struct point){2, 1}, "rim is open");
    examine(&maze_puzzle, "XEX/G X/XXX", "The goal would be found from 1 out of 1 entrances.\n");
    expect_first(SEVERITY_WARNING, (struct point){0, 1}, "goal is on the rim");
}

Test(problems, a_marker_twice_is_an_error_listed_before_warnings)
{
    examine(&platform_puzzle, "T.T", NULL);
    expect_first(SEVERITY_ERROR, (struct point){2, 0}, "second Treasure");
    examine(&maze_puzzle, "XEXX/XGGX/XXXX", NULL);
    expect_first(SEVERITY_ERROR, (struct point){2, 1}, "second Goal");
}

Test(problems, a_misplaced_entrance_is_an_error)
{
    examine(&maze_puzzle, "XXXX/XEGX/XXXX", NULL);
    expect_first(SEVERITY_ERROR, (struct point){1, 1}, "on the rim");
    examine(&maze_puzzle, "XEEX/X GX/XXXX", NULL);
    expect_first(SEVERITY_ERROR, (struct point){1, 0}, "beside another");
}

Test(problems, a_full_list_keeps_the_gravest)
{
    problems_clear(&problems);
    for (int i = 0; i < PROBLEMS_KEPT + 5; i++)
        problems_add(&problems, SEVERITY_WARNING, NOWHERE, "mild");
    problems_add(&problems, SEVERITY_ERROR, NOWHERE, "grave");
    expect_first(SEVERITY_ERROR, NOWHERE, "grave");
    cr_assert_eq(problems.count, PROBLEMS_KEPT);
    cr_assert_eq(problems.omitted, 6);
}
