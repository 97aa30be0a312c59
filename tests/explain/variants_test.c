/* What is said under rules for which the contests' reasons would be false. */
#include "draw/lessons.h"
#include "hedgehop/hedgehop.h"
#include "play/game.h"
#include "support/assertions.h"
#include "support/disk.h"
#include "support/grids.h"
#include "support/shell.h"

static const char *run_on(const char *command, const char *rules, const char *level)
{
    const char *path = source_path(textf("levels/variants/%s.txt", level));
    return shell("hedgehop %s --rules %s '%s'", command, rules, path).out;
}

Test(variants, a_loop_is_explained)
{
    assert_contains(run_on("explain", "straight-on", "roundabout"),
                    "After 64 steps he is at (7,9) facing south, just as after 20 steps, so he "
                    "goes round the same 44 steps for ever.");
}

Test(variants, a_dead_end_and_a_short_sight_are_explained)
{
    assert_contains(run_on("explain --entrance 2", "lantern", "blind-alley"),
                    "After 29 steps he is stuck at (17,5)");
    assert_contains(run_on("explain --entrance 2", "lantern", "near-miss"),
                    "At (11,1) no hedge hides the goal, but he misses it. He sees no further than "
                    "2 cells.");
}

Test(variants, no_wall_is_final_where_a_brother_can_pass_walls)
{
    assert_contains(run_on("explain --brother hop --goal apple", "six-friends", "playground"),
                    "He would get there if he could blink");
}

Test(variants, a_played_walk_stops_when_the_rule_has_gone_round)
{
    struct error error;
    struct rules *rules = rules_load("straight-on", &error);
    struct level level = level_under(rules, grid_of("XXXXXXX/X   XGX/E X XXX/X   XXX/XXXXXXX"));
    struct session session;
    cr_assert(session_start(&session, &level, 0, (struct point){0, 2}, &error));
    const struct strategy *rule = session.game->strategy;
    while (!session_is_over(&session) && session.run.step_count < 50)
        cr_assert(
            session_move(&session, rule->move_after(&session, session.run.step_count), &error));
    cr_assert_eq(session.run.outcome, OUTCOME_LOOPED);
    cr_assert_eq(session.run.step_count, 10);
    cr_assert_eq(run_loop_start(&session.run), 2);
    session_free(&session);
    grid_free(&level.grid);
    rules_free(rules);
}

static bool has_lesson(const char *name, enum outcome outcome)
{
    struct error error;
    struct rules *rules = rules_load(name, &error);
    struct lesson_list list = {0};
    bool has = false;
    cr_assert(rules->puzzle->lessons->make(rules, &list, &error));
    for (const struct lesson *lesson = list.items; lesson < list.items + list.count; lesson++)
        has |= lesson->solution.runs[lesson->run].outcome == outcome;
    lesson_list_free(&list);
    rules_free(rules);
    return has;
}

Test(variants, the_pictures_show_only_endings_that_the_rule_has)
{
    cr_assert(has_lesson("straight-on", OUTCOME_LOOPED));
    cr_assert_not(has_lesson("straight-on", OUTCOME_STUCK));
    cr_assert(has_lesson("lantern", OUTCOME_STUCK));
    cr_assert_not(has_lesson("lantern", OUTCOME_LOOPED));
}
