#include "steps.h"

void start_editing(const char *text)
{
    start_with_text(text);
    resize(900, 600);
    press(SDLK_3, KMOD_CTRL);
}

void start_with_change(void)
{
    start_editing(LEVEL);
    click_cell(0, 0);
}

void pick_file(const char *name)
{
    type(scratch_path(name));
    press(SDLK_RETURN, 0);
}

void set_clipboard(const char *text)
{
    cr_assert_eq(SDL_SetClipboardText(text), 0);
}

void drag_left(struct point from, struct point to)
{
    drag_cells(SDL_BUTTON_LEFT, from, to);
}
