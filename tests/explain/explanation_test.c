#include "puzzles/platform/search.h"
#include "support/cases.h"

#include <stdlib.h>

enum { HOP, SKIP, JUMP };

static struct solved solved;
static struct explanation explanation;

static void forget(void)
{
    explanation_free(&explanation);
    solved_free(&solved);
}

TestSuite(explanation, .fini = forget);

static const char *explain_solved(size_t run)
{
    const struct question question = question_of(&solved, run);
    struct error error;
    explanation_free(&explanation);
    assert_ok(explanation_find(&explanation, &question, &error));
    return buffer_text(&explanation.reason);
}

static const char *explain(const struct puzzle *puzzle, const char *rows, size_t run)
{
    forget();
    solved = solved_of(puzzle, grid_of(rows));
    return explain_solved(run);
}

Test(explanation, a_platform_in_the_way)
{
    cr_assert_str_eq(explain(&platform_puzzle, "h.=C/====", 0),
                     "Hop gets no closer than (1,0), with the Cup 2 cells to the right. The "
                     "platform on his right, at (2,0), is in the way. Platforms wall the Cup off "
                     "from him completely.");
    assert_at(explanation.clues[CLUE_END], 1, 0);
    assert_at(explanation.clues[CLUE_OBSTACLE], 2, 0);
}

Test(explanation, a_gap_that_another_brother_clears)
{
    const char *reason = explain(&platform_puzzle, "h.C/=.=", 0);
    assert_contains(reason, "falls into the pit");
    assert_contains(reason, "if he could skip, as from (0,0) to (2,0), but only Skip and Jump");
    cr_assert_str_eq(level_rules(&solved.level)->moves[explanation.borrowed.move].key,
                     "skip-right");
    cr_assert_eq(explanation.approach.outcome, OUTCOME_LOST);
}

Test(explanation, a_goal_too_high)
{
    const char *reason = explain(&platform_puzzle, "C/s/=", 3);
    assert_contains(reason, "He can only go up by a ladder");
    assert_contains(reason, "if he could hop");
    reason = explain(&platform_puzzle, "C/././h/=", 0);
    assert_contains(reason, "No other brother's move");
}

Test(explanation, what_is_missing_or_succeeds_is_said_plainly)
{
    cr_assert_str_eq(explain(&platform_puzzle, "hC/==", 0), "Hop reaches the Cup in 1 move.");
    cr_assert_str_eq(explain_solved(1), "This level has no Flag, so nobody can get to it.");
    cr_assert_str_eq(explain_solved(3), "Skip is not in this level, so he reaches nothing.");
}

Test(explanation, an_island_defeats_the_rule)
{
    const char *reason = explain(
        &maze_puzzle, "XEXXXXXXX/X       X/X XXXXX X/X XG  X X/X XXX X X/X       X/XXXXXXXXX", 0);
    assert_contains(reason, "back out the way he came, at (1,0)");
    assert_contains(reason, "it is an island");
    const struct grid *grid = &solved.level.grid;
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        const bool on_rim = grid_on_rim(grid, grid_point(grid, cell));
        cr_assert_not(explanation.followed[cell] && !on_rim);
        cr_assert_eq(explanation.untouched[cell], !on_rim && grid->cells[cell] == MAZE_WALL);
    }
}

Test(explanation, other_ways_for_a_walk_to_fail)
{
    const char *reason = explain(&maze_puzzle, "XEXXX/XXXGX/XXXXX", 0);
    assert_contains(reason, "faces the hedge at (1,1)");
    reason = explain(&maze_puzzle, "EXX/XGX/XXX", 0);
    assert_contains(reason, "in a corner");
    reason = explain(&maze_puzzle, "XEXXX/X XGX/XXXXX", 0);
    assert_contains(reason, "shut the goal off");
    reason = explain(&maze_puzzle, "XXEXX/E   X/XXX X/XG  X/XXXXX", 0);
    assert_contains(reason, "out by entrance 2, at (0,1)");
    assert_contains(reason, "another stretch");
}

static int squared_gap(struct point a, struct point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static void check_route_clues(const struct run *run)
{
    const struct grid *grid = &solved.level.grid;
    const struct point goal = grid_find(grid, level_rules(&solved.level)->goals[run->goal].symbol);
    cr_assert_neq(explanation.region[grid_index(grid, explanation.clues[CLUE_END])], DISTANCE_NONE);
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        if (explanation.region[cell] != DISTANCE_NONE &&
            squared_gap(grid_point(grid, cell), goal) <
                squared_gap(explanation.clues[CLUE_END], goal))
            cr_assert_fail("he gets closer in%s", rows_of(grid));
    if (explanation.clues[CLUE_OBSTACLE].x >= 0)
        cr_assert_eq(grid_get(grid, explanation.clues[CLUE_OBSTACLE]), PLATFORM_SOLID);
    if (strstr(buffer_text(&explanation.reason), "only go up by a ladder"))
        cr_assert(run->actor == SKIP &&
                  grid_get(grid, explanation.clues[CLUE_END]) != PLATFORM_LADDER);
    if (explanation.clues[CLUE_BORROWED].x < 0)
        return;
    const int move = explanation.borrowed.move;
    const struct point from = explanation.clues[CLUE_BORROWED];
    cr_assert_neq(explanation.region[grid_index(grid, from)], DISTANCE_NONE);
    cr_assert_eq(
        platform_try_move(platform_rules_of(&solved.level), grid, JUMP, from, move).refusal,
        REFUSAL_NONE);
    cr_assert_eq(
        platform_try_move(platform_rules_of(&solved.level), grid, run->actor, from, move).refusal,
        REFUSAL_NOT_HIS);
}

Test(explanation, every_clue_in_a_random_level_is_true)
{
    struct rng rng = {11};
    for (int i = 0; i < 100; i++) {
        forget();
        solved = solved_at_random(&platform_puzzle, &rng, 10);
        for (size_t run = 0; run < solved.solution.run_count; run++) {
            explain_solved(run);
            if (solved.solution.runs[run].outcome != OUTCOME_REACHED)
                check_route_clues(&solved.solution.runs[run]);
        }
    }
}

static struct reach reach_from(const struct run *run, struct point start)
{
    struct reach reach;
    struct error error;
    if (!reach_search(&reach, platform_rules_of(&solved.level), &solved.level.grid, run->actor,
                      start, &error))
        cr_assert_fail("%s", error.message);
    return reach;
}

/* Searches forward from every cell. Returns the count of traps. */
static int check_traps(const struct run *run)
{
    const struct grid *grid = &solved.level.grid;
    const struct point goal = grid_find(grid, level_rules(&solved.level)->goals[run->goal].symbol);
    struct error error;
    int32_t *distances = level_distances(&solved.level, run->actor, &error);
    cr_assert_not_null(distances);
    bool *traps = traps_find(&solved.level, run, distances, &error);
    free(distances);
    assert_ok(traps);
    struct reach region = reach_from(run, run->start);
    int count = 0;
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        const bool gets_there = reach_includes(&region, grid_point(grid, cell));
        struct reach onward = reach_from(run, gets_there ? grid_point(grid, cell) : NOWHERE);
        if (traps[cell] != (gets_there && !reach_includes(&onward, goal)))
            cr_assert_fail("cell %zu of%s", cell, rows_of(grid));
        count += traps[cell];
        reach_free(&onward);
    }
    reach_free(&region);
    free(traps);
    return count;
}

Test(explanation, traps_agree_with_brute_force)
{
    struct rng rng = {12};
    int traps = 0;
    for (int i = 0; i < 100; i++) {
        forget();
        solved = solved_at_random(&platform_puzzle, &rng, 9);
        for (size_t run = 0; run < solved.solution.run_count; run++)
            if (solved.solution.runs[run].outcome == OUTCOME_REACHED)
                traps += check_traps(&solved.solution.runs[run]);
    }
    cr_assert_gt(traps, 100);
}
