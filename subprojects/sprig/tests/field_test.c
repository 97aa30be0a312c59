#include "bench.h"

#include <math.h>

static char text[16] = "one two";
static int number = 10;

static void draw(struct sprig_rect window)
{
    sprig_text_field(ui, sprig_cut_row(&window), (struct sprig_field){.id = "Text"}, text,
                     sizeof text);
    sprig_number_field(ui, sprig_cut_row(&window), "Number", 3, 200, &number);
}

static void start(void)
{
    bench_start(draw);
    key(SDLK_TAB, 0);
}

TestSuite(field, .init = start, .fini = bench_stop);

Test(field, edits_whole_characters)
{
    type("aé迷");
    key(SDLK_LEFT, 0);
    key(SDLK_BACKSPACE, 0);
    cr_assert_str_eq(text, "a迷");
    key(SDLK_DELETE, 0);
    cr_assert_str_eq(text, "a");
    type("迷迷迷迷迷");
    cr_assert_str_eq(text, "a迷迷迷迷");
}

Test(field, moves_and_erases_by_words)
{
    key(SDLK_END, 0);
    key(SDLK_BACKSPACE, KMOD_LCTRL);
    cr_assert_str_eq(text, "one ");
    key(SDLK_HOME, 0);
    key(SDLK_RIGHT, KMOD_LCTRL | KMOD_RSHIFT);
    type("1");
    cr_assert_str_eq(text, "1 ");
}

Test(field, a_double_click_selects_a_word)
{
    point_at(15, 15);
    for (int clicks = 1; clicks <= 2; clicks++) {
        button(SDL_MOUSEBUTTONDOWN, clicks);
        button(SDL_MOUSEBUTTONUP, clicks);
    }
    type("1");
    cr_assert_str_eq(text, "1 two");
}

Test(field, cuts_and_pastes_one_line)
{
    key(SDLK_x, KMOD_LCTRL);
    cr_assert_str_empty(text);
    key(SDLK_v, KMOD_LCTRL);
    SDL_SetClipboardText("\n!\t!\nmore");
    key(SDLK_v, KMOD_LCTRL);
    cr_assert_str_eq(text, "one two! !");
}

Test(field, leaves_the_program_its_other_shortcuts)
{
    cr_assert(key(SDLK_b, 0));
    cr_assert_not(key(SDLK_s, KMOD_LCTRL));
    cr_assert_not(key(SDLK_F1, 0));
}

Test(field, survives_the_program_shortening_its_text)
{
    key(SDLK_END, 0);
    text[1] = '\0';
    type("h");
    cr_assert_str_eq(text, "oh");
}

Test(field, a_number_stays_in_range_while_it_is_typed)
{
    key(SDLK_TAB, 0);
    type("1");
    cr_assert_eq(number, 3);
    type("x");
    type("5");
    cr_assert_eq(number, 15);
    key(SDLK_UP, 0);
    click("Number up");
    cr_assert_eq(number, 17);
    type("99999999999999999999");
    cr_assert_eq(number, 200);
}

Test(field, the_caret_stops_blinking)
{
    key(SDLK_END, 0);
    for (int frames = 0; !isinf(sprig_next_frame(ui)); frames++) {
        cr_assert_lt(frames, 20);
        now = sprig_next_frame(ui);
        frame();
    }
    cr_assert_gt(now, 1);
}
