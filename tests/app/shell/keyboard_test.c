/* The keys and their text are those that SDL reports under X11 for each layout. */
#include "app/edit/edit.h"
#include "app/play/play_internal.h"
#include "app/shell/keyboard.h"
#include "support/harness.h"
#include "support/samples.h"

static void strike(SDL_Scancode place, SDL_Keycode key, int modifiers, const char *text)
{
    SDL_Keysym keysym = {place, key, (Uint16)modifiers, 0};
    const SDL_Event up = {.key = {.type = SDL_KEYUP, .keysym = keysym}};
    keyboard_prefer_sign(&keysym, text);
    send_event((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    type(text);
    send_event(up);
}

Test(keyboard, shortcuts_follow_the_letters_of_the_layout)
{
    start_with_text(CORRIDOR);
    strike(SDL_SCANCODE_C, SDLK_j, KMOD_LCTRL, ""); /* Dvorak */
    cr_assert_str_empty(clipboard());
    strike(SDL_SCANCODE_I, SDLK_c, KMOD_LCTRL, "");
    cr_assert_str_eq(clipboard(), CORRIDOR_ANSWER);
}

Test(keyboard, layouts_without_the_letter_or_digit_go_by_place)
{
    start_with_text(CORRIDOR);
    strike(SDL_SCANCODE_C, 0x441, KMOD_RCTRL | KMOD_CAPS | KMOD_NUM, "с"); /* Russian */
    cr_assert_str_eq(clipboard(), CORRIDOR_ANSWER);
    strike(SDL_SCANCODE_3, SDLK_QUOTEDBL, KMOD_LCTRL, "\""); /* French */
    cr_assert_eq(app->mode, &edit_mode);
}

Test(keyboard, a_ctrl_key_edits_a_field_and_types_nothing)
{
    start();
    strike(SDL_SCANCODE_O, 0x449, KMOD_LCTRL, "щ");
    strike(SDL_SCANCODE_A, 0x444, 0, "ф");
    strike(SDL_SCANCODE_1, SDLK_1, KMOD_LCTRL, "1");
    strike(SDL_SCANCODE_0, SDLK_0, KMOD_LCTRL | KMOD_RALT, "@"); /* AltGr on Windows */
    strike(SDL_SCANCODE_A, 0x444, KMOD_LCTRL, "ф");
    strike(SDL_SCANCODE_C, 0x441, KMOD_LCTRL, "с");
    cr_assert_str_eq(clipboard(), "ф@");
}

Test(keyboard, plus_and_minus_zoom_though_they_share_a_key_with_a_digit)
{
    start_with_text(CORRIDOR);
    click("mode.edit");
    const double cell = pixel_of_cell(1, 0).x - pixel_of_cell(0, 0).x;
    strike(SDL_SCANCODE_6, SDLK_6, 0, "-"); /* French */
    pass_time(1);
    cr_assert_float_eq(pixel_of_cell(1, 0).x - pixel_of_cell(0, 0).x, cell / 1.4, 2);
    strike(SDL_SCANCODE_1, SDLK_1, KMOD_LSHIFT, "+"); /* Swiss */
    pass_time(1);
    cr_assert_float_eq(pixel_of_cell(1, 0).x - pixel_of_cell(0, 0).x, cell, 2);
}

static void start_playing(void)
{
    start_with_text("8 3\n........\n...h..sj\n========\n");
    click("mode.play");
    press(SDLK_1, 0);
}

static const char *last_move(void)
{
    const struct session *session = &app->play->session;
    const size_t count = session->run.step_count;
    return count ? session->rules->moves[session->run.steps[count - 1].move].name : "none";
}

Test(keyboard, the_keys_of_play_keep_their_places_and_are_named_by_the_layout)
{
    keyboard_learn(SDL_SCANCODE_Q, SDLK_a); /* French */
    keyboard_learn(SDL_SCANCODE_W, SDLK_z);
    start_playing();
    assert_shows("Hop\nA\nZ\nE\n");
    strike(SDL_SCANCODE_Q, SDLK_a, 0, "a");
    cr_assert_str_eq(app->play->session.rules->moves[app->play->session.run.steps[0].move].name,
                     "Hop left");
    strike(SDL_SCANCODE_W, SDLK_z, KMOD_LCTRL, "");
    cr_assert_str_eq(last_move(), "none");
    strike(SDL_SCANCODE_A, SDLK_q, 0, "q");
    assert_shows("Hop cannot skip");
}

Test(keyboard, the_keypad_has_arrows_or_with_num_lock_digits)
{
    start_playing();
    strike(SDL_SCANCODE_KP_4, SDLK_KP_4, 0, "");
    cr_assert_str_eq(last_move(), "Walk left");
    strike(SDL_SCANCODE_KP_2, SDLK_KP_2, KMOD_NUM, "2");
    cr_assert_eq(app->play->session.run.actor, 1);
}
