/* Buttons and their kin, and who gets which event. */
#include "bench.h"

#include <math.h>

static const char *const sizes[] = {"Small", "Middling", "Large"};
static int presses, size, choice;
static bool checked;
static double amount;

static void draw(struct sprig_rect window)
{
    struct sprig_rect side = sprig_cut_left(&window, 200);
    presses += sprig_button(ui, sprig_cut_row(&side),
                            (struct sprig_button){.label = "Go", .tip = "Starts it", .key = "F5"});
    presses += sprig_button(ui, sprig_cut_row(&side),
                            (struct sprig_button){.label = "Never", .disabled = true});
    sprig_checkbox(ui, sprig_cut_row(&side), "Check", &checked);
    sprig_segments(ui, sprig_cut_row(&side), sizes, 3, &size);
    sprig_slider(ui, sprig_cut_row(&side), (struct sprig_slider){"Amount", 0, 10, .step = 1},
                 &amount);
    sprig_dropdown(ui, sprig_cut_row(&side), "Choice", (const char *[]){"One", "Two", "Three"}, 3,
                   &choice);
}

static void start(void)
{
    bench_start(draw);
}

TestSuite(control, .init = start, .fini = bench_stop);

Test(control, a_click_starts_and_ends_on_the_button)
{
    click("Go");
    cr_assert_eq(presses, 1);
    cr_assert(button(SDL_MOUSEBUTTONDOWN, 1));
    point_at(300, 100);
    cr_assert(button(SDL_MOUSEBUTTONUP, 1));

    cr_assert_not(button(SDL_MOUSEBUTTONDOWN, 1));
    cr_assert_not(point_at(20, 10), "the program's drag goes on over a widget");
    cr_assert_not(button(SDL_MOUSEBUTTONUP, 1));

    point_at(20, 50);
    button(SDL_MOUSEBUTTONDOWN, 1);
    button(SDL_MOUSEBUTTONUP, 1);
    cr_assert_eq(presses, 1);
}

Test(control, clicks_between_two_frames_all_count)
{
    for (int i = 0; i < 4; i++)
        sprig_feed(ui,
                   &(SDL_Event){.button = {.type = i % 2 ? SDL_MOUSEBUTTONUP : SDL_MOUSEBUTTONDOWN,
                                           .button = SDL_BUTTON_LEFT,
                                           .x = 20,
                                           .y = 10}});
    frame();
    cr_assert_eq(presses, 2);
}

Test(control, keys_are_the_programs_until_tab)
{
    click("Go");
    cr_assert_not(key(SDLK_SPACE, 0));
    cr_assert(key(SDLK_TAB, 0));
    cr_assert(key(SDLK_SPACE, 0));
    cr_assert(checked, "Tab passes over the disabled button");
    key(SDLK_TAB, KMOD_LSHIFT);
    key(SDLK_RETURN, 0);
    cr_assert_eq(presses, 2);
    cr_assert_not(key(SDLK_s, KMOD_LCTRL));
    key(SDLK_ESCAPE, 0);
    cr_assert_not(key(SDLK_SPACE, 0));
}

Test(control, arrows_move_a_choice_within_its_range)
{
    click("Middling");
    cr_assert_eq(size, 1);
    for (int i = 0; i < 3; i++)
        key(SDLK_TAB, 0);
    key(SDLK_RIGHT, 0);
    key(SDLK_RIGHT, 0);
    cr_assert_eq(size, 2);
    key(SDLK_TAB, 0);
    key(SDLK_END, 0);
    key(SDLK_LEFT, 0);
    cr_assert_eq(amount, 9);
}

Test(control, a_slider_follows_the_pointer_past_its_end)
{
    hover("Amount");
    button(SDL_MOUSEBUTTONDOWN, 1);
    cr_assert_eq(amount, 5);
    point_at(390, 5);
    cr_assert_eq(amount, 10);
}

Test(control, a_menu_answers_to_pointer_and_keys)
{
    click("Choice");
    click("Three");
    cr_assert_eq(choice, 2);
    click("Choice");
    key(SDLK_UP, 0);
    key(SDLK_RETURN, 0);
    cr_assert_eq(choice, 1);
    cr_assert_not(sprig_wants_keyboard(ui));
}

Test(control, a_click_beside_a_menu_only_closes_it)
{
    click("Choice");
    point_at(20, 10);
    button(SDL_MOUSEBUTTONDOWN, 1);
    button(SDL_MOUSEBUTTONUP, 1);
    cr_assert_not(sprig_shows(ui, "Three"));
    cr_assert_eq(presses, 0);
}

Test(control, a_tip_comes_after_a_wait_and_then_all_is_still)
{
    cr_assert(isinf(sprig_next_frame(ui)));
    hover("Go");
    cr_assert_not(sprig_shows(ui, "Starts it"));
    now = sprig_next_frame(ui);
    frame();
    cr_assert(sprig_shows(ui, "Starts it") && sprig_shows(ui, "F5"));
    cr_assert(isinf(sprig_next_frame(ui)));
}

Test(control, the_pointer_is_scaled_too)
{
    sprig_set_scale(ui, 2);
    frame();
    cr_assert_eq(place_of("Go").w, 400);
    click("Check");
    cr_assert(checked);
}
