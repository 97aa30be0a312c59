/* Reading, solving and writing follow a level's rules, not the contests'. */
#include "core/choice.h"
#include "core/text/source.h"
#include "hedgehop/hedgehop.h"
#include "puzzles/platform/mistakes.h"
#include "puzzles/platform/search.h"
#include "support/assertions.h"
#include "support/cousins.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <string.h>

static const struct rules *const cousins = &cousins_rules.base;

static void expect_answer(const struct level *level, mistake_set mistakes, const char *expected)
{
    struct buffer out = {0};
    struct error error;
    cr_assert(mistakes ? level_answer_mistaken(level, mistakes, &out, &error)
                       : level_answer(level, &out, &error));
    cr_assert_str_eq(buffer_text(&out), expected);
    buffer_free(&out);
}

Test(other_rules, the_cousins_are_solved_traced_and_listed)
{
    struct level level = cousins_level();
    struct solution solution;
    struct error error;
    struct buffer out = {0};
    expect_answer(&level, 0, COUSINS_ANSWER);
    cr_assert(level_solve(&level, &solution, &error));
    cr_assert_str_eq(buffer_text(&solution.answer), COUSINS_ANSWER);
    cr_assert_eq(solution.run_count, 20);
    trace_run(&out, cousins, &solution.runs[rules_run_index(cousins, COUSIN_OWL, PRIZE_WAND)]);
    cr_assert_str_eq(buffer_text(&out),
                     "Owl to the Wand, from (0,0): Reaches the Wand after 3 moves\n"
                     "  1. Step right to (1,0)\n"
                     "  2. Glide right to (2,1)\n"
                     "  3. Glide right to (3,2)\n");
    cr_assert(json_append_case(&out, 0, &level, &solution, &error));
    assert_contains(buffer_text(&out), "\"brother\":\"newt\",\"goal\":\"P\"");
    assert_contains(buffer_text(&out), "{\"move\":\"dash-right\",\"to\":[11,6]}");
    buffer_free(&out);
    solution_free(&solution);
    grid_free(&level.grid);
}

Test(other_rules, the_last_of_49_moves_is_made_and_its_key_stays_text)
{
    struct platform_rules rules = cousins_rules;
    const int dash = rules_find_move(cousins, "dash-right"), last = RULES_MOST_MOVES - 1;
    while (rules.base.move_count < RULES_MOST_MOVES)
        rules.base.moves[rules.base.move_count++] = cousins->moves[dash];
    rules.base.moves[last].actors = 1 << COUSIN_ANT;
    rules.base.moves[last].key = "a \"leap\"";
    struct level level = level_under(&rules.base, grid_of("a...K/=...="));
    struct solution solution;
    struct buffer out = {0};
    struct error error;
    cr_assert(platform_legal_moves(&rules, &level.grid, COUSIN_ANT, (struct point){0, 0}) &
              move_bit(last));
    cr_assert(level_solve(&level, &solution, &error));
    cr_assert(json_append_case(&out, 0, &level, &solution, &error));
    assert_contains(buffer_text(&out), "[{\"move\":\"a \\\"leap\\\"\",\"to\":[4,0]}]");
    buffer_free(&out);
    solution_free(&solution);
    grid_free(&level.grid);
}

Test(other_rules, the_fast_solver_is_only_for_the_contests_rules)
{
    struct platform_rules rules = platform_contest_rules;
    struct level level = level_under(&rules.base, grid_of("h/C/./="));
    rules.base.actors[0].name = "Hip";
    cr_assert(platform_rules_are_contests(&rules));
    expect_answer(&level, 0, "HIP C\nSKIP\nJUMP\n");
    rules.goals_count_mid_fall = false;
    expect_answer(&level, 0, "HIP\nSKIP\nJUMP\n");
    struct solution solution;
    struct error error;
    cr_assert(level_solve(&level, &solution, &error));
    cr_assert_eq(solution.runs[0].outcome, OUTCOME_UNREACHED);
    solution_free(&solution);
    for (int mistake = 0; mistake < PLATFORM_MISTAKE_COUNT; mistake++) {
        rules = platform_rules_mistaken(&platform_contest_rules, 1U << mistake);
        cr_assert_not(platform_rules_are_contests(&rules), "%d", mistake);
    }
    grid_free(&level.grid);
}

Test(other_rules, a_mistake_changes_only_moves_of_its_shape)
{
    struct level level = level_under(cousins, grid_of("n.=.K/====="));
    const mistake_set absent = 1 << MISTAKE_HOP_THROUGH_CEILING | 1 << MISTAKE_SPRING_TOO_HIGH;
    const struct platform_rules rules = platform_rules_mistaken(&cousins_rules, absent);
    for (int move = 0; move < cousins->move_count; move++)
        cr_assert_eq(rules.base.moves[move].cell_count, cousins->moves[move].cell_count);
    expect_answer(&level, absent, "ANT\nBEE\nNEWT\nOWL\n");
    expect_answer(&level, 1 << MISTAKE_LEAPS_THROUGH_PLATFORMS, "ANT\nBEE\nNEWT K\nOWL\n");
    grid_free(&level.grid);
}

Test(other_rules, the_search_keeps_the_order_of_its_cells)
{
    struct grid grid = grid_of("..a./.=../====");
    struct reach reach;
    struct error error;
    cr_assert(
        reach_search(&reach, &cousins_rules, &grid, COUSIN_ANT, (struct point){1, 0}, &error));
    const uint32_t expected[] = {1, 2, 6, 0, 4, 7};
    cr_assert_eq(reach.count, 6);
    cr_assert_arr_eq(reach.order, expected, sizeof expected);
    reach_free(&reach);
    grid_free(&grid);
}

Test(other_rules, the_other_hand_walks_the_other_way)
{
    const struct maze_rules left = left_hand_rules();
    struct level level = level_under(&left.base, grid_of("XXEXX/E   X/XXX X/XXXGX/XXXXX"));
    struct solution solution;
    struct error error;
    expect_answer(&level, 0, "The goal would be found from 1 out of 2 entrances.\n");
    cr_assert(level_solve(&level, &solution, &error));
    cr_assert_eq(solution.runs[0].outcome, OUTCOME_REACHED);
    cr_assert_eq(solution.runs[1].outcome, OUTCOME_LEFT);
    solution_free(&solution);
    grid_free(&level.grid);
}

static struct source *load(const char *text)
{
    struct error error;
    struct source *source =
        source_load(text, strlen(text), &(struct reader_options){.rules = cousins}, &error);
    cr_assert(source);
    return source;
}

Test(other_rules, a_file_is_read_by_the_letters_of_its_rules)
{
    struct source *source = load(COUSINS_TEXT "18 1\nabno.KRWPM..=#....\n");
    cr_assert_eq(source_rules(source), cousins);
    cr_assert(source_case_count(source) == 2 && !source_fault(source) && !source_warning(source));
    source_release(source);

    source = load("abnoKRWPM\n=========\n");
    cr_assert_eq(source_case_count(source), 1);
    cr_assert_eq(source_grid(source, 0)->height, 2);
    source_release(source);

    source = load("3 2\n.h.\n===\n");
    assert_contains(source_fault(source)->message, "expected one of . = # a b n o K R W P M");
    source_release(source);
    assert_contains(untidy_describe(UNTIDY_LETTER_CASE, (struct place){1, 1}, cousins).message,
                    "expected a b n o K R W P M");
}

Test(other_rules, an_option_takes_the_names_in_the_rules)
{
    struct choice choice = {0};
    struct error error;
    cr_assert_str_eq(choice_option_name(0), "brother");
    cr_assert(choice_set(&choice, 0, "Owl", cousins, &error));
    cr_assert_eq(choice.actor, COUSIN_OWL + 1);
    cr_assert_not(choice_set(&choice, 0, "hop", cousins, &error));
    cr_assert_str_eq(error.message, "--brother is 'hop'; expected ant, bee, newt or owl");
}
