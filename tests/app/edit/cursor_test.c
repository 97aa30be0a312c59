/* Editing with the keyboard alone. */
#include "steps.h"

static void put_cursor_in_the_corner(void)
{
    move_to(pixel_of_cell(0, 0));
    press(SDLK_DOWN, 0);
    assert_shows("(0,0)");
}

Test(cursor, arrows_move_it_within_the_grid_and_enter_draws)
{
    start_editing(LEVEL);
    press(SDLK_RETURN, 0);
    put_cursor_in_the_corner();
    press(SDLK_UP, 0);
    press(SDLK_RIGHT, 0);
    assert_rows(LEVEL_ROWS);
    press(SDLK_RETURN, 0);
    assert_rows(".=....../hsj..CFT/========");
    press(SDLK_DELETE, 0);
    assert_rows(LEVEL_ROWS);
}

Test(cursor, a_drag_with_shift_is_one_step_of_undo)
{
    start_editing(LEVEL);
    put_cursor_in_the_corner();
    for (int i = 0; i < 3; i++)
        key_down(SDLK_RIGHT, KMOD_SHIFT);
    hold(0);
    press(SDLK_RIGHT, 0);
    assert_rows("====..../hsj..CFT/========");
    press(SDLK_z, KMOD_CTRL);
    assert_rows(LEVEL_ROWS);
}

Test(cursor, it_carries_markers_and_selects)
{
    start_editing(LEVEL);
    put_cursor_in_the_corner();
    press(SDLK_DOWN, 0);
    press(SDLK_UP, KMOD_SHIFT);
    assert_rows("h......./.sj..CFT/========");
    press(SDLK_r, 0);
    press(SDLK_RIGHT, KMOD_SHIFT);
    assert_shows("2 × 1 selected");
    press(SDLK_RIGHT, 0);
    assert_rows(".h....../.sj..CFT/========");
}

Test(cursor, the_mouse_takes_over_from_it)
{
    start_editing(LEVEL);
    put_cursor_in_the_corner();
    move_to(pixel_of_cell(4, 0));
    assert_shows("(4,0)");
    press(SDLK_RETURN, 0);
    assert_rows(LEVEL_ROWS);
}

Test(cursor, edit_has_a_grid_of_its_own_which_starts_on)
{
    start_editing(LEVEL);
    cr_assert(canvas_shows(&app->canvas, OVERLAY_GRID));
    press(SDLK_1, KMOD_CTRL);
    cr_assert_not(canvas_shows(&app->canvas, OVERLAY_GRID));
    press(SDLK_3, KMOD_CTRL);
    press(SDLK_g, KMOD_CTRL);
    press(SDLK_1, KMOD_CTRL);
    press(SDLK_3, KMOD_CTRL);
    cr_assert_not(canvas_shows(&app->canvas, OVERLAY_GRID));
}
