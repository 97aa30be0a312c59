/* Explanations and repairs follow the level's rules, not the contest's. */
#include "explain/words.h"
#include "support/cases.h"
#include "support/cousins.h"

static struct solved solved;
static struct explanation explanation;
static struct repair repair;

static void forget(void)
{
    explanation_free(&explanation);
    repair_free(&repair);
    solved_free(&solved);
}

TestSuite(other_rules, .fini = forget);

static void solve(struct level level)
{
    struct error error;
    forget();
    solved.level = level;
    assert_ok(level_solve(&level, &solved.solution, &error));
}

static const char *explain(size_t run)
{
    const struct question question = question_of(&solved, run);
    struct error error;
    explanation_free(&explanation);
    repair_free(&repair);
    assert_ok(explanation_find(&explanation, &question, &error));
    assert_ok(repair_find(&repair, &question, NULL, &error));
    return buffer_text(&explanation.reason);
}

static const char *explain_cousin(int cousin, int prize)
{
    return explain((size_t)cousin * PRIZE_COUNT + (size_t)prize);
}

Test(other_rules, a_cousin_lacks_another_cousins_move)
{
    solve(cousins_level());
    assert_contains(explain_cousin(COUSIN_NEWT, PRIZE_PEARL), "Newt reaches the Pearl in");
    assert_contains(explain_cousin(COUSIN_ANT, PRIZE_PEARL), "if he could dash");
    assert_contains(buffer_text(&explanation.reason), "only Newt has that move");
    assert_contains(explain_cousin(COUSIN_NEWT, PRIZE_KEY), "only Bee has that move");
}

Test(other_rules, every_cousin_can_be_helped_to_every_prize)
{
    solve(cousins_level());
    for (size_t run = 0; run < solved.solution.run_count; run++) {
        explain(run);
        if (solved.solution.runs[run].outcome == OUTCOME_REACHED)
            continue;
        cr_assert_gt(repair.change_count, 0, "run %zu", run);
        cr_assert_eq(level_rules(&repair.level), &cousins_rules.base);
        cr_assert_eq(repair.solution.runs[run].outcome, OUTCOME_REACHED);
    }
}

Test(other_rules, nothing_is_claimed_that_only_the_contest_makes_true)
{
    solve(level_under(&cousins_rules.base, grid_of("K/./o/.")));
    cr_assert_null(strstr(explain_cousin(COUSIN_OWL, PRIZE_KEY), "before he can make a move"));
    cr_assert_null(strstr(buffer_text(&explanation.reason), "cannot steer"));
    solve(level_under(&cousins_rules.base, grid_of("K/b/=")));
    assert_contains(explain_cousin(COUSIN_BEE, PRIZE_KEY),
                    "None of his moves takes him on to (0,0)");
}

Test(other_rules, a_goal_that_does_not_count_in_a_fall)
{
    struct platform_rules rules = cousins_rules;
    rules.goals_count_mid_fall = false;
    solve(level_under(&rules.base, grid_of("a/K/./=")));
    assert_contains(explain_cousin(COUSIN_ANT, PRIZE_KEY), "Ant falls past the Key");
    cr_assert_eq(repair.change_count, 1);
    assert_at(repair.changes[0].at, 0, 2);
}

Test(other_rules, the_left_hand_feels_the_other_hedge)
{
    const struct maze_rules rules = left_hand_rules();
    solve(level_under(&rules.base, grid_of("XXEXX/X   E/X XXX/X  GX/XXXXX")));
    assert_contains(explain(0), "follows the hedge on his left");
    assert_contains(buffer_text(&explanation.reason), "out by entrance 2");
    const struct grid *grid = &solved.level.grid;
    cr_assert(explanation.followed[grid_index(grid, (struct point){3, 0})]);
    cr_assert_not(explanation.followed[grid_index(grid, (struct point){1, 0})]);
    /* Going down to the goal, he has (2,2) on his left; a right hand would feel (0,2). */
    cr_assert(explanation.untouched[grid_index(grid, (struct point){2, 2})]);
    cr_assert_not(explanation.untouched[grid_index(grid, (struct point){0, 2})]);
    cr_assert_eq(repair.change_count, 1);
    cr_assert_eq(repair.solution.runs[0].outcome, OUTCOME_REACHED);
}

Test(other_rules, a_list_of_long_names_is_whole)
{
    struct rules rules = cousins_rules.base;
    for (int goal = 0; goal < rules.goal_count; goal++)
        rules.goals[goal].name = "Golden Pineapple";
    cr_assert_str_eq(words_goal_list(&rules, rules_all_goals(&rules)).text,
                     "the Golden Pineapple, the Golden Pineapple, the Golden Pineapple, the Golden "
                     "Pineapple and the Golden Pineapple");
}
