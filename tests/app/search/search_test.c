#include "app/search/view.h"
#include "support/cousins.h"
#include "support/harness.h"
#include "support/samples.h"

#define FORK "5 4\nXXEXX\nX   X\nXGX E\nXXXXX\n0 0\n"

static void open_fork(void)
{
    start_with_text(FORK);
    app_pick_run(app, 0);
    press(SDLK_f, KMOD_CTRL);
}

static void step(SDL_Keycode key, int modifiers)
{
    press(key, modifiers);
    pass_time(2);
}

Test(search, steps_a_cell_or_a_layer_both_ways)
{
    open_fork();
    assert_shows("The search starts at (2,0), which is the first cell in the queue.");
    press(SDLK_RIGHT, 0);
    step(SDLK_RIGHT, 0);
    assert_shows("Take (2,1), 1 step from the start. 2 new cells join the queue.");
    assert_shows("(3,1)\n2 steps\n(1,1)\n2 steps\n");
    step(SDLK_RIGHT, KMOD_SHIFT);
    assert_shows("4 / 7");
    step(SDLK_LEFT, 0);
    assert_shows("3 / 7");
    click("Layer");
    click("search.back");
    assert_shows("2 / 7");
    press(SDLK_END, 0);
    assert_shows("The queue is empty, with 7 cells reached. Goal: 3 steps.");
    press(SDLK_ESCAPE, 0);
    cr_assert(has_widget("watch.play"));
}

Test(search, plays_to_the_end_and_rests)
{
    open_fork();
    press(SDLK_SPACE, 0);
    pass_time(10);
    assert_shows("The queue is empty");
    cr_assert_eq(pass_time(1), 0);
}

Test(search, sets_two_boards_side_by_side_and_takes_clicks_on_either)
{
    open_fork();
    click("Both");
    click_cell(1, 2);
    assert_shows("Breadth first\n6 taken · Goal in 3 steps");
    assert_shows("Depth first\n6 taken · 1 waiting");
    const struct area first = app->canvas.camera.view, second = app->canvas.second_view;
    const SDL_Point pixel = pixel_of_cell(1, 2);
    move_to((SDL_Point){pixel.x + second.x - first.x, pixel.y + second.y - first.y});
    button_down(SDL_BUTTON_LEFT);
    button_up(SDL_BUTTON_LEFT);
    assert_shows("7 taken · Goal in 3 steps");
    click("Hand");
    assert_shows("Hand on the hedge");
    assert_shows("2 steps · Sees the goal");
}

Test(search, follows_the_actor_the_case_and_the_rules)
{
    open_fork();
    click_cell(4, 2);
    assert_shows("The search starts at (4,2)");

    struct level level = cousins_level();
    start_with_level(&level);
    grid_free(&level.grid);
    click("search.open");
    click_cell(0, 0);
    press(SDLK_END, 0);
    assert_shows("Pearl: no way. Moon: no way.");
    cr_assert_eq(app->search->show->actor, COUSIN_OWL);
    cr_assert_not(has_widget("Hand"));
}

Test(search, a_large_case_is_recorded_in_the_background)
{
    start_with_text(sample_plain(200));
    wait_for_solver();
    press(SDLK_f, KMOD_CTRL);
    wait_for_text("The search starts");
    press(SDLK_F11, 0);
    step(SDLK_PAGEDOWN, 0);
    assert_shows("0 moves from the start");
    assert_shows("Queue · ");
}

Test(search, the_key_says_why_taken_cells_differ_in_colour)
{
    start_with_text(GARDEN);
    press(SDLK_f, KMOD_CTRL);
    assert_shows("Pinker is further");
}

Test(search, a_walk_under_other_rules_goes_by_their_name)
{
    start_with_text(GARDEN);
    click("Rules in force");
    click("Straight On");
    press(SDLK_f, KMOD_CTRL);
    click("Hand");
    assert_shows("\nStraight On\n");
    assert_hides("Hand on the hedge");
}

Test(search, two_boards_stand_as_gives_each_the_larger_cells)
{
    start_with_text("4 3\nXXEX\nXG E\nXXXX\n");
    resize(900, 600);
    press(SDLK_f, KMOD_CTRL);
    click("Both");
    cr_assert_eq(app->canvas.second_view.y, app->canvas.camera.view.y);
}

Test(search, is_under_the_watch_tab_which_leads_back)
{
    open_fork();
    cr_assert(is_lit("mode.watch") && !is_lit("mode.play"));
    click("mode.watch");
    cr_assert(has_widget("watch.play"));
}
