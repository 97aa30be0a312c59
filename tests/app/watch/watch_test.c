#include "support/harness.h"
#include "support/samples.h"

static size_t moves_made(void)
{
    return timeline_moves_at(app->playback.timelines[0], app->playback.time);
}

Test(watch, a_file_opens_paused_and_fitted_with_a_route_chosen)
{
    start_with_text(CORRIDOR);
    cr_assert_str_eq(title(), "case.txt - Hedgehop");
    assert_shows("HOP C");
    cr_assert_not(app->playback.playing);
    cr_assert(camera_shows_all(&app->canvas.camera));
    cr_assert_eq(playback_run(&app->playback)->outcome, OUTCOME_REACHED);
}

Test(watch, space_plays_by_the_clock_and_pauses)
{
    start_with_text(DROP);
    pass_time(100);
    press(SDLK_SPACE, 0);
    pass_time(0.5);
    cr_assert_float_eq(app->playback.time, 0.5, 0.04);
    press(SDLK_SPACE, 0);
    const double paused_at = app->playback.time;
    pass_time(1);
    cr_assert_eq(app->playback.time, paused_at);
}

Test(watch, playing_stops_at_the_end_and_starts_over)
{
    start_with_text(CORRIDOR);
    click("watch.play");
    pass_time(10);
    cr_assert_not(app->playback.playing);
    cr_assert_eq(app->playback.time, playback_duration(&app->playback));
    click("watch.play");
    cr_assert(app->playback.playing);
    cr_assert_eq(moves_made(), 0);
}

Test(watch, arrows_step_and_home_and_end_jump)
{
    start_with_text(CORRIDOR);
    click("Hop to the Cup");
    press(SDLK_HOME, 0);
    cr_assert_not(app->playback.playing);
    assert_shows("0 / 2");
    press(SDLK_RIGHT, 0);
    assert_shows("1 / 2");
    press(SDLK_LEFT, 0);
    assert_shows("0 / 2");
    press(SDLK_END, 0);
    assert_shows("2 / 2");
}

Test(watch, quick_steps_are_all_taken_and_then_it_pauses)
{
    start_with_text(sample_plain(12));
    click("Hop to the Treasure");
    press(SDLK_HOME, 0);
    for (int i = 0; i < 3; i++)
        press(SDLK_RIGHT, 0);
    pass_time(5);
    cr_assert_eq(moves_made(), 3);
    cr_assert_not(app->playback.playing);
}

Test(watch, speed_multiplies_the_clock)
{
    start_with_text(DROP);
    press(SDLK_UP, 0);
    press(SDLK_SPACE, 0);
    pass_time(0.25);
    cr_assert_float_eq(app->playback.time, 0.5, 0.07);
}

Test(watch, the_scrubber_seeks)
{
    start_with_text(DROP);
    click("Scrubber");
    cr_assert_float_eq(app->playback.time / playback_duration(&app->playback), 0.5, 0.02);
}

Test(watch, a_click_on_a_step_plays_just_that_move)
{
    start_with_text(DROP);
    click("Hop to the Treasure");
    assert_shows("Start, fall 2");
    click("Step 2");
    cr_assert(app->playback.playing);
    cr_assert_eq(moves_made(), 1);
    pass_time(5);
    cr_assert_eq(moves_made(), 2);
}

Test(watch, a_goal_starts_a_race_and_shift_adds_a_runner)
{
    start_with_text(CORRIDOR);
    click("Cup");
    cr_assert_eq(app->playback.count, 3);
    cr_assert(app->playback.playing);
    click("Hop to the Cup");
    cr_assert_eq(app->playback.count, 1);
    hold(KMOD_SHIFT);
    click("Jump to the Cup");
    cr_assert_eq(app->playback.count, 2);
    click("Hop to the Cup");
    cr_assert_eq(playback_run(&app->playback)->actor, 2);
}

Test(watch, a_click_on_a_brother_plays_his_routes)
{
    start_with_text(CORRIDOR);
    click_cell(1, 0);
    cr_assert_eq(playback_run(&app->playback)->actor, 1);
    cr_assert(app->playback.playing);
}

Test(watch, a_maze_lists_how_each_walk_ends)
{
    start_with_text(GARDEN);
    assert_shows("The goal would be found from 1 out of 2 entrances.");
    assert_shows("✓ Sees the goal");
    assert_shows("after 2 steps");
    assert_shows("✗ Has no way in");
    click("Entrance 2");
    cr_assert_eq(playback_run(&app->playback)->actor, 1);
}

Test(watch, hovering_tells_position_and_distance)
{
    start_with_text(CORRIDOR);
    click("Hop to the Cup");
    move_to(pixel_of_cell(3, 0));
    assert_shows("(3,0)");
    assert_shows("Hop: here in 1 move");
    move_to(pixel_of_cell(6, 0));
    assert_shows("Hop: never gets here");
}

Test(watch, at_rest_nothing_is_drawn)
{
    start_with_text(CORRIDOR);
    press(SDLK_SPACE, 0);
    cr_assert_gt(pass_time(10), 10);
    cr_assert_eq(pass_time(60), 0);
}
