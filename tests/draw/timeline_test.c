#include "hedgehop/puzzles.h"
#include "puzzles/platform/look.h"
#include "puzzles/platform/platform.h"
#include "support/contest.h"
#include "support/grids.h"
#include "support/show.h"

#include <criterion/criterion.h>

static void assert_times_match_steps(const struct timeline *timeline)
{
    const struct run *run = timeline_run(timeline);
    for (size_t steps = 1; steps <= run->step_count; steps++) {
        const double time = timeline_time_of(timeline, steps);
        cr_assert_eq(timeline_steps_at(timeline, time), steps);
        cr_assert_eq(timeline_steps_at(timeline, time - 0.001), steps - 1);
    }
    cr_assert_eq(timeline_steps_at(timeline, -5), 0);
    cr_assert_eq(timeline_steps_at(timeline, INFINITY), run->step_count);
    cr_assert_eq(timeline_moves_at(timeline, timeline_duration(timeline)), run->moves);
}

Test(timeline, times_and_steps_agree)
{
    struct show *maze = show_open(&maze_puzzle, winding_maze(15));
    cr_assert_gt(timeline_run(maze->timeline)->step_count, 150);
    assert_times_match_steps(maze->timeline);
    show_close(maze);

    struct rng rng = {7};
    for (int i = 0; i < 10; i++) {
        struct show *show = show_open(&platform_puzzle, random_level(&rng, 12, 60));
        assert_times_match_steps(show->timeline);
        show_close(show);
    }
}

Test(timeline, stops_after_each_move_and_its_fall)
{
    struct show *show = show_open(&platform_puzzle, grid_of("h.../=.../..../...C/===="));
    const struct timeline *timeline = show->timeline;
    const double first = timeline_next_stop(timeline, 0);
    const double second = timeline_next_stop(timeline, first);
    const double last = timeline_next_stop(timeline, second);
    cr_assert_eq(timeline_steps_at(timeline, first), 4);
    cr_assert_eq(timeline_moves_at(timeline, first), 1);
    cr_assert_eq(timeline_moves_at(timeline, second), 2);
    cr_assert_eq(last, timeline_duration(timeline));
    cr_assert_eq(timeline_next_stop(timeline, last), last);

    cr_assert_eq(timeline_previous_stop(timeline, last), second);
    cr_assert_eq(timeline_previous_stop(timeline, second), first);
    cr_assert_eq(timeline_previous_stop(timeline, first), 0);
    cr_assert_eq(timeline_previous_stop(timeline, 0), 0);
    show_close(show);
}

Test(timeline, later_steps_change_nothing_of_a_steered_run)
{
    struct show *show = show_open(&maze_puzzle, winding_maze(7));
    struct run whole = show->solution.runs[0], part = whole;
    struct error error;
    whole.outcome = part.outcome = OUTCOME_UNREACHED;
    struct timeline *later = timeline_create(&show->level, &whole, &error);
    for (part.step_count = 0; part.step_count < whole.step_count; part.step_count++) {
        struct timeline *earlier = timeline_create(&show->level, &part, &error);
        const double time = timeline_duration(earlier);
        const struct pose before = timeline_pose(earlier, time), after = timeline_pose(later, time);
        cr_assert_eq(timeline_time_of(later, part.step_count), time);
        cr_assert_lt(vec_distance(before.at, after.at), 1e-6);
        cr_assert_eq(before.figure.degrees, after.figure.degrees);
        timeline_free(earlier);
    }
    timeline_free(later);
    show_close(show);
}

Test(timeline, a_missing_brother_has_no_figure_and_takes_no_time)
{
    struct show *show = show_open(&platform_puzzle, grid_of("h.C/==="));
    show_play(show, rules_run_index(&platform_contest_rules.base, BROTHER_JUMP, GOAL_CUP));
    cr_assert_eq(timeline_duration(show->timeline), 0);
    cr_assert_eq(timeline_pose(show->timeline, 1).figure.count, 0);
    cr_assert_eq(count_sprite(show_draw(show, 1), &platform_sprites[SPRITE_JUMP]), 0);
    show_close(show);
}
