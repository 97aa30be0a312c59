/* Lists, and dialogs over them. */
#include "bench.h"

#include <stdio.h>

enum { ROWS = 1000000, ROW_HEIGHT = 30, CANCEL = 0, OK = 1, OPEN = -1, SHUT = -2 };

static struct sprig_scroll scroll;
static int picked = -1, rows_drawn, answer = SHUT;
static char name[16];

static void draw_list(struct sprig_rect window)
{
    const struct sprig_list list = sprig_list_begin(ui, window, &scroll, ROWS, ROW_HEIGHT);
    for (int i = list.first; i < list.end; i++) {
        char id[16];
        snprintf(id, sizeof id, "%d", i);
        if (sprig_row(ui, sprig_list_row(ui, &list, i), id, i == picked).clicked)
            picked = i;
    }
    rows_drawn = list.end - list.first;
    sprig_scroll_end(ui);
}

static void draw_dialog(void)
{
    const struct sprig_button buttons[] = {{.label = "Cancel"},
                                           {.label = "OK", .look = SPRIG_PRIMARY}};
    struct sprig_rect body = sprig_dialog_begin(ui, "Question", 260, 120);
    sprig_text_field(ui, sprig_cut_row(&body), (struct sprig_field){.id = "Name"}, name,
                     sizeof name);
    sprig_button(ui, sprig_cut_row(&body), (struct sprig_button){.label = "Other"});
    answer = sprig_dialog_buttons(ui, &body, buttons, SPRIG_COUNT(buttons));
    if (sprig_dialog_end(ui))
        answer = CANCEL;
}

static void draw(struct sprig_rect window)
{
    draw_list(window);
    if (answer == OPEN)
        draw_dialog();
}

static void start(void)
{
    bench_start(draw);
}

static void open_dialog(void)
{
    answer = OPEN;
    frame();
}

TestSuite(layer, .init = start, .fini = bench_stop);

Test(layer, a_list_draws_only_the_rows_in_view)
{
    cr_assert_eq(rows_drawn, BENCH_HEIGHT / ROW_HEIGHT);
    point_at(100, 100);
    wheel(-2.5F);
    cr_assert_eq(place_of("5").y, 0);
    wheel(100);
    cr_assert_eq(place_of("0").y, 0);
}

Test(layer, the_bar_drags_to_the_last_row)
{
    point_at(BENCH_WIDTH - 5, 5);
    button(SDL_MOUSEBUTTONDOWN, 1);
    point_at(0, 5000);
    button(SDL_MOUSEBUTTONUP, 1);
    click("999999");
    cr_assert_eq(picked, ROWS - 1);
}

Test(layer, arrows_scroll_a_list_along)
{
    key(SDLK_TAB, 0);
    for (int i = 0; i < 14; i++)
        key(SDLK_DOWN, 0);
    key(SDLK_RETURN, 0);
    cr_assert_eq(picked, 14);
    cr_assert_eq(place_of("14").y, BENCH_HEIGHT - ROW_HEIGHT);
}

Test(layer, a_dialog_blocks_what_is_behind_it)
{
    open_dialog();
    point_at(5, 5);
    cr_assert(button(SDL_MOUSEBUTTONDOWN, 1) && button(SDL_MOUSEBUTTONUP, 1));
    cr_assert(wheel(-1) && key(SDLK_s, KMOD_LCTRL));
    cr_assert(picked == -1 && scroll.offset == 0 && answer == OPEN);
}

Test(layer, a_dialogs_field_has_the_keyboard_even_after_a_click)
{
    open_dialog();
    type("a");
    click("Other");
    type("b");
    key(SDLK_RETURN, 0);
    cr_assert_str_eq(name, "ab");
    cr_assert_eq(answer, OK);
}

Test(layer, there_are_three_ways_to_cancel)
{
    open_dialog();
    key(SDLK_ESCAPE, 0);
    cr_assert_eq(answer, CANCEL);
    open_dialog();
    click("Close dialog");
    cr_assert_eq(answer, CANCEL);
    open_dialog();
    key(SDLK_TAB, 0);
    key(SDLK_TAB, 0);
    key(SDLK_RETURN, 0);
    cr_assert_eq(answer, CANCEL);
}

Test(layer, a_held_enter_answers_nothing)
{
    open_dialog();
    sprig_feed(ui,
               &(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.sym = SDLK_RETURN}});
    frame();
    cr_assert_eq(answer, OPEN);
}
