#include "explain/search/show.h"
#include "puzzles/platform/search.h"
#include "support/cases.h"
#include "support/cousins.h"
#include "support/disk.h"
#include "support/samples.h"
#include "support/shell.h"

static struct search_log record(const struct level *level, int actor, enum search_order order)
{
    struct search_log log;
    struct error error;
    assert_ok(search_log_record(&log, level, actor, order, NULL, &error));
    return log;
}

static void check_against_solver(const struct level *level, const struct search_log *log)
{
    struct reach reach;
    struct error error;
    assert_ok(reach_search(&reach, platform_rules_of(level), &level->grid, log->actor,
                           log->visits[0].at, &error));
    cr_assert_eq(log->visit_count, reach.count);
    for (size_t i = 0; i < reach.count; i++) {
        const size_t cell = grid_index(&level->grid, log->visits[i].at);
        cr_assert(reach_includes(&reach, log->visits[i].at));
        if (log->order == SEARCH_BREADTH)
            cr_assert(cell == reach.order[i] && log->visits[i].moves == reach.distance[cell]);
    }
    reach_free(&reach);
}

/* Each cell is a legal move from an earlier one, which depth first is on the way to the last. */
static void check_steps(const struct level *level, const struct search_log *log)
{
    for (int32_t i = 1; i < (int32_t)log->visit_count; i++) {
        const struct visit visit = log->visits[i], from = log->visits[visit.from];
        const struct move_ruling ruling = platform_try_move(platform_rules_of(level), &level->grid,
                                                            log->actor, from.at, visit.move);
        cr_assert(visit.from < i && ruling.refusal == REFUSAL_NONE);
        cr_assert(point_equal(ruling.cell, visit.at));
        cr_assert_eq(visit.moves, from.moves + (visit.move != MOVE_FALL));
        int32_t ancestor = i - 1;
        while (log->order == SEARCH_DEPTH && ancestor > visit.from)
            ancestor = log->visits[ancestor].from;
        cr_assert(log->order == SEARCH_BREADTH || ancestor == visit.from);
    }
}

static void check_lists(const struct search_log *log)
{
    for (int32_t turn = 0; turn < log->last_turn; turn++) {
        struct waiting_cell cells[256];
        const size_t count = search_waiting(log, turn, cells, 256);
        cr_assert(count > 0 && count == search_waiting_count(log, turn));
        cr_assert(point_equal(cells[0].at, search_taken(log, turn + 1)->at));
        cr_assert_eq(cells[0].moves, search_taken(log, turn + 1)->moves);
    }
}

static void check_searches(const struct level *level)
{
    struct solution solution;
    struct error error;
    assert_ok(level_solve(level, &solution, &error));
    for (size_t i = 0; i < solution.run_count * SEARCH_ORDER_COUNT; i++) {
        const struct run *run = &solution.runs[i / SEARCH_ORDER_COUNT];
        struct search_log log = record(level, run->actor, i % SEARCH_ORDER_COUNT);
        const struct run *traced = &log.routes[run->goal].run;
        cr_assert_eq(traced->outcome, run->outcome);
        cr_assert(log.order == SEARCH_DEPTH ? traced->moves >= run->moves
                                            : traced->moves == run->moves);
        if (run->goal == 0) {
            check_against_solver(level, &log);
            check_steps(level, &log);
            check_lists(&log);
        }
        search_log_free(&log);
    }
    solution_free(&solution);
}

Test(search, takes_the_solvers_cells_in_the_solvers_order)
{
    struct rng rng = {15};
    struct platform_rules held_only = platform_contest_rules;
    held_only.goals_count_mid_fall = false;
    for (int i = 0; i < 30; i++) {
        struct level level = level_under(i % 2 ? &held_only.base : &platform_contest_rules.base,
                                         random_level(&rng, 12, 8));
        check_searches(&level);
        grid_free(&level.grid);
    }
}

Test(search, follows_other_rules)
{
    struct level level = cousins_level();
    check_searches(&level);
    grid_free(&level.grid);
}

Test(search, tells_what_comes_of_each_move_and_where_layers_end)
{
    struct level level = {&maze_puzzle, grid_of("XXEXX/X   X/XGX E/XXXXX"), NULL};
    struct search_log log = record(&level, 0, SEARCH_BREADTH);
    struct search_try tries[RULES_MOST_MOVES];
    cr_assert_eq(search_tries(&log, 2, tries), 3);
    cr_assert(tries[0].result == TRY_TAKEN && tries[1].result == TRY_NEW);
    assert_at(tries[2].rests, 1, 1);
    cr_assert_eq(search_layer_end(&log, 2, 1), 4);
    cr_assert_eq(search_layer_end(&log, 6, -1), 4);
    cr_assert_eq(log.routes[0].turn, 6);
    cr_assert_eq(log.routes[0].run.moves, 3);
    search_log_free(&log);
    grid_free(&level.grid);
}

Test(search, the_command_goes_no_further_from_another_entrance)
{
    scratch_file("fork.txt", "5 4\nXXEXX\nX   X\nXGX E\nXXXXX\n0 0\n");
    cr_assert_str_eq(shell("hedgehop search fork.txt --entrance 2 --order depth --json").out,
                     "{\"visits\":[\n"
                     "{\"at\":[4,2],\"from\":null,\"moves\":0},\n"
                     "{\"at\":[3,2],\"from\":[4,2],\"moves\":1},\n"
                     "{\"at\":[3,1],\"from\":[3,2],\"moves\":2},\n"
                     "{\"at\":[2,1],\"from\":[3,1],\"moves\":3},\n"
                     "{\"at\":[2,0],\"from\":[2,1],\"moves\":4},\n"
                     "{\"at\":[1,1],\"from\":[2,1],\"moves\":4},\n"
                     "{\"at\":[1,2],\"from\":[1,1],\"moves\":5}\n]}\n");
    scratch_file("rim.txt", "5 3\nXEXXX\nX XGX\nXE  X\n0 0\n");
    cr_assert_not_null(
        strstr(shell("hedgehop search rim.txt").out, "3 cells reached. Goal: no way"));
}

Test(search, the_command_names_its_case_and_refuses_what_is_not_there)
{
    scratch_file("levels.txt", DROP CORRIDOR);
    const struct shell_result result = shell("hedgehop search levels.txt");
    cr_assert_not_null(strstr(result.out, "(0,2)     0 moves   Fall from (0,1)\n"), "%s",
                       result.out);
    cr_assert_not_null(strstr(result.err, "this is case 1 of 2"));
    cr_assert_str_empty(shell("hedgehop search levels.txt --case 2 --brother jump").err);
    const char *const wrong[] = {"--order best", "--case 3", "--entrance 1", "--goal C"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        cr_assert_eq(shell("hedgehop search levels.txt %s", wrong[i]).status, 2, "%s", wrong[i]);
}
