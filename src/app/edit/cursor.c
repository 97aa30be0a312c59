/* The cell cursor, with which the keyboard does what the mouse does: Enter is a click, and moving
 * with Shift is a drag. */
#include "app/edit/edit_internal.h"

bool cursor_is_shown(const struct app *app)
{
    return grid_contains(&app_level(app)->grid, app->canvas.cursor);
}

static void place(struct app *app, struct point cell)
{
    struct canvas *canvas = &app->canvas;
    canvas->cursor = block_nearest(block_of_grid(&app_level(app)->grid), cell);
    if (!box_overlaps(box_around(cell_centre(canvas->cursor), 0),
                      box_grown(camera_visible(&canvas->camera), -0.5)))
        camera_centre_on(&canvas->camera, cell_centre(canvas->cursor));
}

static void press_at_cursor(struct app *app, enum press press)
{
    struct editor *editor = edit_editor(app);
    editor->view = (struct block){0};
    editor_press(editor, app->canvas.cursor, app->edit->picking ? PRESS_PICK : press);
    app->edit->picking = false;
    app->edit->cursor_drags = true;
}

void cursor_release(struct app *app)
{
    if (!app->edit->cursor_drags)
        return;
    app->edit->cursor_drags = false;
    editor_release(edit_editor(app));
    edit_report(app);
}

/* It first appears where the pointer is, which takes the first plain arrow. */
void cursor_move(struct app *app, enum direction direction, bool drags)
{
    if (app->canvas.drag != DRAG_NONE)
        return;
    const bool appears = !cursor_is_shown(app);
    place(app, edit_aim(app));
    if (appears && !drags)
        return;
    if (!drags)
        cursor_release(app);
    else if (!app->edit->cursor_drags)
        press_at_cursor(app, PRESS_DRAW);
    place(app, point_step(app->canvas.cursor, direction));
    editor_drag(edit_editor(app), app->canvas.cursor);
}

void cursor_click(struct app *app, enum press press)
{
    press_at_cursor(app, press);
    cursor_release(app);
}

void cursor_hide(struct app *app)
{
    cursor_release(app);
    app->canvas.cursor = NOWHERE;
}
