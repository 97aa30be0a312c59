/* The commands of Edit. */
#include "app/edit/edit_internal.h"

#include "app/shell/clipboard.h"
#include "base/array.h"

#include <stdlib.h>

/* Tools */

static void choose_tool(struct app *app, int tool)
{
    editor_choose_tool(edit_editor(app), (enum tool)tool);
    app->edit->picking = false;
    app->edit->tab = TAB_TOOLS;
}

static bool is_tool(const struct app *app, int tool)
{
    return edit_editor(app)->tool == (enum tool)tool;
}

static void choose_tile(struct app *app, int tile)
{
    editor_choose_tile(edit_editor(app), (size_t)tile);
}

static void toggle_filled(struct app *app)
{
    choose_tool(app, TOOL_RECTANGLE);
    edit_editor(app)->fills_rectangles ^= true;
}

static bool is_filled(const struct app *app, int value)
{
    (void)value;
    return edit_editor(app)->fills_rectangles;
}

static void toggle_picking(struct app *app)
{
    app->edit->picking ^= true;
}

static bool is_picking(const struct app *app, int value)
{
    (void)value;
    return edit_press(app) == PRESS_PICK;
}

static void cancel(struct app *app)
{
    if (app->edit->picking)
        app->edit->picking = false;
    else if (!editor_cancel(edit_editor(app)))
        cursor_hide(app);
}

/* The selection */

static bool has_selection(const struct app *app)
{
    return !block_is_empty(edit_editor(app)->selection);
}

static void select_all(struct app *app)
{
    editor_select_all(edit_editor(app));
}

static bool copy_to_clipboard(struct app *app)
{
    struct buffer text = {0};
    const char *what = has_selection(app) ? "the selection as text" : "the whole grid as text";
    const bool ok = editor_copy(edit_editor(app), &text) && app_copy(app, buffer_text(&text), what);
    buffer_free(&text);
    if (!ok)
        edit_report(app);
    return ok;
}

static void copy(struct app *app)
{
    copy_to_clipboard(app);
}

static void erase_selection(struct app *app)
{
    editor_erase_selection(edit_editor(app));
    edit_report(app);
}

static void cut(struct app *app)
{
    if (copy_to_clipboard(app))
        erase_selection(app);
}

static void paste(struct app *app)
{
    struct editor *editor = edit_editor(app);
    char *text = clipboard_read(&editor->remark);
    if (!text || !editor_paste(editor, text))
        notice_show(&app->notice, TONE_WARNING, "Cannot paste: %s", editor->remark.message);
    SDL_free(text);
}

static bool can_erase(const struct app *app)
{
    return has_selection(app) || cursor_is_shown(app);
}

static void erase(struct app *app)
{
    if (has_selection(app))
        erase_selection(app);
    else
        cursor_click(app, PRESS_ERASE);
}

static bool can_put_down(const struct app *app)
{
    return edit_editor(app)->floating.cells || cursor_is_shown(app);
}

static void put_down(struct app *app)
{
    if (cursor_is_shown(app))
        cursor_click(app, PRESS_DRAW);
    else
        editor_press(edit_editor(app), edit_aim(app), PRESS_DRAW);
    edit_report(app);
}

static void flip(struct app *app, int way)
{
    editor_flip(edit_editor(app), (enum flip)way);
    edit_report(app);
}

static void nudge(struct app *app, int direction)
{
    if (has_selection(app))
        editor_nudge_selection(edit_editor(app), (enum direction)direction);
    else
        cursor_move(app, (enum direction)direction, false);
    edit_report(app);
}

static void drag(struct app *app, int direction)
{
    cursor_move(app, (enum direction)direction, true);
}

/* Cases */

/* Shows the outcome of a change to the list of cases. */
static void show_outcome(struct app *app, bool ok, size_t index, const struct error *error)
{
    app->edit->tab = TAB_CASES;
    if (ok)
        app_show_case(app, index);
    else
        notice_show(&app->notice, TONE_BAD, "The cases are unchanged: %s", error->message);
}

static void add_case(struct app *app)
{
    app_end_drag(app);
    const struct level *shown = app_level(app);
    struct point size = {shown->grid.width, shown->grid.height};
    struct level level = {0};
    struct error error;
    if (!layout_check_size(level_rules(shown), size.x, size.y, &error))
        size = layout_of(shown->puzzle).usual_size;
    const bool ok = layout_create(&level, level_rules(shown), size.x, size.y, &error) &&
                    document_add_case(app->document, app->case_index + 1, &level.grid, &error);
    grid_free(&level.grid);
    show_outcome(app, ok, app->case_index + 1, &error);
}

static void duplicate_case(struct app *app)
{
    struct error error;
    app_end_drag(app);
    const bool ok = document_duplicate_case(app->document, app->case_index, &error);
    show_outcome(app, ok, app->case_index + 1, &error);
}

static void delete_case(struct app *app)
{
    struct error error;
    app_end_drag(app);
    const bool ok = document_delete_case(app->document, app->case_index, &error);
    show_outcome(app, ok, app->case_index, &error);
}

static void move_case(struct app *app, int by)
{
    struct error error;
    const size_t to = app->case_index + (size_t)by;
    app_end_drag(app);
    show_outcome(app, document_move_case(app->document, app->case_index, to, &error), to, &error);
}

static bool has_other_cases(const struct app *app)
{
    return document_case_count(app->document) > 1;
}

static bool has_case_before(const struct app *app)
{
    return app->case_index > 0;
}

static bool has_case_after(const struct app *app)
{
    return app->case_index + 1 < document_case_count(app->document);
}

#define TOOL(tool, key)                                                             \
    .keys = {{key, 0}}, .mode = &edit_mode, .choose = choose_tool, .value = (tool), \
    .checked = is_tool
#define ARROW(way, modifiers, action)                                                           \
    .keys = {{SDLK_##way, modifiers}}, .mode = &edit_mode, .repeats = true, .choose = (action), \
    .value = DIRECTION_##way

static const struct command commands[] = {
    {"tool.brush", "Brush", "Draw freehand, and drag markers", ICON_BRUSH,
     TOOL(TOOL_BRUSH, SDLK_b)},
    {"tool.line", "Line", "Drag a straight line", ICON_LINE, TOOL(TOOL_LINE, SDLK_l)},
    {"tool.rectangle", "Rectangle", "Drag an outline or a block", ICON_RECTANGLE,
     TOOL(TOOL_RECTANGLE, SDLK_p)},
    {"tool.fill", "Fill", "Fill an area of like cells", ICON_FILL, TOOL(TOOL_FILL, SDLK_f)},
    {"tool.erase", "Erase", "Erase; the right button always does", ICON_ERASE,
     TOOL(TOOL_ERASE, SDLK_e)},
    {"tool.select", "Select", "Select a block, and move it", ICON_SELECT,
     TOOL(TOOL_SELECT, SDLK_r)},
    {"tool.filled", "Filled rectangles", .icon = ICON_RECTANGLE_FILLED,
     .keys = {{SDLK_p, KMOD_SHIFT}}, .mode = &edit_mode, .run = toggle_filled,
     .checked = is_filled},
    {"tool.pick", "Pick a tile (or Alt+click)", .icon = ICON_PICK, .keys = {{SDLK_i, 0}},
     .mode = &edit_mode, .run = toggle_picking, .checked = is_picking},
    {"tool.tile", "The wall; 2 to 9 are the other tiles", .keys = {{SDLK_1, 0}}, .mode = &edit_mode,
     .choose = choose_tile},
    {"tool.further_tile", "The tenth tile, and so on", .keys = {{SDLK_1, FURTHER_TILE_MODIFIERS}},
     .mode = &edit_mode, .choose = choose_tile, .value = KEYED_TILES},

    {"edit.select_all", "Select all", .keys = {{SDLK_a, KMOD_CTRL}}, .mode = &edit_mode,
     .run = select_all},
    {"edit.cut", "Cut", "Cut the selection", .keys = {{SDLK_x, KMOD_CTRL}}, .mode = &edit_mode,
     .run = cut, .enabled = has_selection},
    {"edit.copy", "Copy", "Copy the selection, or the whole grid, as text",
     .keys = {{SDLK_c, KMOD_CTRL}}, .mode = &edit_mode, .run = copy},
    {"edit.paste", "Paste", "Paste grid text", .keys = {{SDLK_v, KMOD_CTRL}}, .mode = &edit_mode,
     .run = paste},
    {"edit.put_down", "Draw at the cursor, or paste there", .keys = {{SDLK_RETURN, 0}},
     .mode = &edit_mode, .run = put_down, .enabled = can_put_down},
    {"edit.delete", "Erase the selection or cell", .icon = ICON_TRASH,
     .keys = {{SDLK_DELETE, 0}, {SDLK_BACKSPACE, 0}}, .mode = &edit_mode, .run = erase,
     .enabled = can_erase},
    {"edit.flip_across", "Flip left to right", .icon = ICON_FLIP_ACROSS, .keys = {{SDLK_x, 0}},
     .mode = &edit_mode, .choose = flip, .value = FLIP_LEFT_RIGHT},
    {"edit.flip_down", "Flip top to bottom", .icon = ICON_FLIP_DOWN, .keys = {{SDLK_y, 0}},
     .mode = &edit_mode, .choose = flip, .value = FLIP_TOP_BOTTOM},
    {"edit.nudge_left", "Cursor or selection left", ARROW(LEFT, 0, nudge)},
    {"edit.nudge_right", "Cursor or selection right", ARROW(RIGHT, 0, nudge)},
    {"edit.nudge_up", "Cursor or selection up", ARROW(UP, 0, nudge)},
    {"edit.nudge_down", "Cursor or selection down", ARROW(DOWN, 0, nudge)},
    {"edit.drag_left", "Draw leftward", ARROW(LEFT, KMOD_SHIFT, drag)},
    {"edit.drag_right", "Draw rightward", ARROW(RIGHT, KMOD_SHIFT, drag)},
    {"edit.drag_up", "Draw upward", ARROW(UP, KMOD_SHIFT, drag)},
    {"edit.drag_down", "Draw downward", ARROW(DOWN, KMOD_SHIFT, drag)},
    {"edit.cancel", "Give up the stroke, paste or selection", .keys = {{SDLK_ESCAPE, 0}},
     .mode = &edit_mode, .run = cancel},

    {"edit.resize", "Resize…", "Change this case's size", .keys = {{SDLK_r, KMOD_CTRL}},
     .mode = &edit_mode, .run = edit_open_resize_dialog},
    {"case.add", "Add a case", .icon = ICON_PLUS, .keys = {{SDLK_n, KMOD_CTRL | KMOD_SHIFT}},
     .mode = &edit_mode, .run = add_case},
    {"case.duplicate", "Duplicate this case", .icon = ICON_DUPLICATE, .keys = {{SDLK_d, KMOD_CTRL}},
     .mode = &edit_mode, .run = duplicate_case},
    {"case.delete", "Delete this case", .icon = ICON_TRASH, .keys = {{SDLK_DELETE, KMOD_CTRL}},
     .mode = &edit_mode, .run = delete_case, .enabled = has_other_cases},
    {"case.earlier", "Move this case up", .icon = ICON_UP, .keys = {{SDLK_PAGEUP, KMOD_CTRL}},
     .mode = &edit_mode, .repeats = true, .choose = move_case, .value = -1,
     .enabled = has_case_before},
    {"case.later", "Move this case down", .icon = ICON_DOWN, .keys = {{SDLK_PAGEDOWN, KMOD_CTRL}},
     .mode = &edit_mode, .repeats = true, .choose = move_case, .value = 1,
     .enabled = has_case_after},
};

static bool create(struct app *app, struct error *error)
{
    app->edit = calloc(1, sizeof *app->edit);
    return app->edit || error_no_memory(error);
}

static void reset(struct app *app)
{
    editor_free(&app->edit->editor);
    fill_area_free(&app->edit->flood);
    *app->edit = (struct edit){0};
}

static void destroy(struct app *app)
{
    if (app->edit)
        reset(app);
    free(app->edit);
}

const struct feature edit_feature = {
    .title = "Edit",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
    .document_replaced = reset,
};
