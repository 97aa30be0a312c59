/* What a click would do, in the picture and in the status line. */
#include "app/edit/edit_internal.h"

#include "app/shell/app.h"
#include "base/text.h"

/* Finding more would hold up the pointer, so a larger area shows only its cell. */
enum { MOST_FLOOD_CELLS = 256 * 256 };

static const uint32_t frame_color = 0xFFFFFFFF, shadow_color = 0xA0000000,
                      selection_color = 0xFF6EA8FF;

static struct box box_of(struct block block)
{
    return (struct box){block.x, block.y, block.width, block.height};
}

/* Light on dark, so that it shows on any terrain. */
static void draw_frame(struct draw_list *list, struct box box, uint32_t color)
{
    const double pixel = list->pixel;
    draw_outline(list, box_grown(box, 2 * pixel), 0,
                 (struct pen){shadow_color, .width = 4 * pixel});
    draw_outline(list, box_grown(box, pixel), 0, (struct pen){color, .width = 2 * pixel});
}

static void draw_cross(struct draw_list *list, struct box box, uint32_t color)
{
    const struct pen pen = {color, .width = draw_at_least(list, 0.1, 2)};
    const double right = box.x + box.width, bottom = box.y + box.height;
    draw_line(list, (struct vec[]){{box.x, box.y}, {right, bottom}}, 2, pen);
    draw_line(list, (struct vec[]){{right, box.y}, {box.x, bottom}}, 2, pen);
}

static bool holds_marker(const struct editor *editor, struct point at)
{
    return layout_is_marker(editor->rules, grid_get(&editor_level(editor)->grid, at));
}

static bool would_carry(const struct editor *editor, enum press press, struct point at)
{
    return editor->tool == TOOL_BRUSH && press == PRESS_DRAW && holds_marker(editor, at);
}

/* The tile that a click at this cell would draw, or '\0' if it would do something else. */
static char tile_to_draw(const struct editor *editor, enum press press, struct point at)
{
    if (press == PRESS_PICK || editor->tool == TOOL_SELECT || would_carry(editor, press, at))
        return '\0';
    if (editor->tool == TOOL_ERASE)
        return layout_blank(editor_level(editor), at);
    return editor_tile(editor);
}

/* Why a click at this cell would be refused, or NULL. */
static const char *refusal_at(const struct editor *editor, enum press press, struct point at)
{
    const char tile = tile_to_draw(editor, press, at);
    if (!tile)
        return NULL;
    if (layout_is_marker(editor->rules, tile))
        return paint_marker_refusal(editor_level(editor), at, tile);
    return layout_refusal(editor_level(editor), at, tile);
}

static void draw_flood(struct edit *edit, struct draw_list *list, struct point at)
{
    const struct level *level = editor_level(&edit->editor);
    const uint64_t revision = document_case_revision(edit->editor.document, edit->editor.index);
    struct error ignored;
    if (edit->flood_revision != revision || !fill_area_contains(&edit->flood, at)) {
        fill_area_free(&edit->flood);
        fill_area_find(&edit->flood, &level->grid, layout_interior(level), at, MOST_FLOOD_CELLS,
                       &ignored);
        edit->flood_revision = revision;
    }
    for (size_t i = 0; edit->flood.cells <= MOST_FLOOD_CELLS && i < edit->flood.count; i++)
        draw_rect(list, box_of(edit->flood.strips[i]), 0, color_faded(selection_color, 0.4));
}

static void draw_line_on(struct draw_list *list, const struct editor *editor, struct point to,
                         char tile)
{
    const struct point from = editor->last_end;
    for (struct point at = from; !point_equal(at, to); at = line_next(from, to, at))
        if (grid_contains(&editor_level(editor)->grid, at) &&
            !layout_refusal(editor_level(editor), at, tile))
            scene_draw_ghost(list, editor->rules, tile, at);
}

static void draw_hover(struct edit *edit, struct draw_list *list, enum press press, struct point at)
{
    const struct editor *editor = &edit->editor;
    const char tile = tile_to_draw(editor, press, at);
    const bool refused = refusal_at(editor, press, at) != NULL;
    const bool is_freehand = editor->tool == TOOL_BRUSH || editor->tool == TOOL_ERASE;
    if (tile && !refused) {
        if (editor->tool == TOOL_FILL)
            draw_flood(edit, list, at);
        if (is_freehand && press == PRESS_DRAW_ON && editor->last_end.x >= 0 &&
            !layout_is_marker(editor->rules, tile))
            draw_line_on(list, editor, at, tile);
        if (tile != grid_get(&editor_level(editor)->grid, at))
            scene_draw_ghost(list, editor->rules, tile, at);
    }
    draw_frame(list, cell_box(at), refused ? palettes[THEME_SCREEN].bad : frame_color);
    if (refused)
        draw_cross(list, box_grown(cell_box(at), -0.28), palettes[THEME_SCREEN].bad);
}

static void draw_floating(struct edit *edit, struct draw_list *list, struct point aim)
{
    const struct editor *editor = &edit->editor;
    const struct block block = editor_floating_block(editor, aim);
    edit->piece = level_under(editor->rules, editor->floating);
    scene_draw_ghost_piece(list, &edit->piece, block_corner(block));
    draw_frame(list, box_of(block), frame_color);
}

void hover_draw(struct app *app, struct draw_list *list)
{
    const struct editor *editor = edit_editor(app);
    const struct point at = app->dialogs.count > 0 ? NOWHERE : app_hovered_cell(app);
    if (!block_is_empty(editor->selection)) {
        draw_rect(list, box_of(editor->selection), 0, color_faded(selection_color, 0.22));
        draw_frame(list, box_of(editor->selection), selection_color);
    }
    if (editor->floating.cells)
        draw_floating(app->edit, list, edit_aim(app));
    else if (at.x < 0 || app->canvas.space_held || block_contains(editor->selection, at))
        return;
    else if (editor->gesture.kind == GESTURE_NONE)
        draw_hover(app->edit, list, edit_press(app), at);
    else
        draw_frame(list, cell_box(at),
                   editor->remark.message[0] ? palettes[THEME_SCREEN].bad : frame_color);
}

static const char *hint_for(const struct app *app, enum press press, struct point at)
{
    const struct editor *editor = edit_editor(app);
    static const char *const hints[TOOL_COUNT] = {
        [TOOL_BRUSH] = "left button draws, right button erases, Alt+click picks",
        [TOOL_LINE] = "drag to draw a line",
        [TOOL_RECTANGLE] = "drag from corner to corner",
        [TOOL_FILL] = "click to fill the area",
        [TOOL_ERASE] = "drag to erase",
        [TOOL_SELECT] = "drag to select",
    };
    if (editor->floating.cells)
        return "click to put the piece down; X and Y flip it, Escape cancels";
    if (press == PRESS_PICK)
        return "click to pick this tile";
    if (block_contains(editor->selection, at))
        return "drag, or press the arrow keys, to move the selection";
    const char *refusal = at.x >= 0 ? refusal_at(editor, press, at) : NULL;
    if (refusal)
        return refusal;
    if (cursor_is_shown(app))
        return "Enter draws, Shift+arrows drag, Delete erases";
    return would_carry(editor, press, at) ? "drag to move it; a click draws over it"
                                          : hints[editor->tool];
}

/* With nothing before them, the words begin the line. */
static void put_words(struct buffer *out, const char *words)
{
    buffer_puts(out, out->size == 0 ? text_capitalize(words).text : words);
}

static void describe_gesture(const struct edit *edit, struct buffer *out)
{
    const struct editor *editor = &edit->editor;
    const char *ending = edit->cursor_drags ? "Let go of Shift to finish" : "Escape cancels";
    const struct gesture *gesture = &editor->gesture;
    const struct block span = block_between(gesture->start, gesture->last);
    if (editor->remark.message[0])
        put_words(out, editor->remark.message);
    else if (gesture->kind == GESTURE_LINE || gesture->kind == GESTURE_RECTANGLE)
        buffer_printf(out, "%d × %d · %s", span.width, span.height, ending);
    else
        buffer_puts(out, ending);
}

void hover_describe(struct app *app, struct buffer *out)
{
    const struct editor *editor = edit_editor(app);
    if (app_name_cell(app, out))
        buffer_puts(out, " · ");
    if (!block_is_empty(editor->selection))
        buffer_printf(out, "%d × %d selected · ", editor->selection.width,
                      editor->selection.height);
    if (editor->gesture.kind == GESTURE_NONE)
        put_words(out, hint_for(app, edit_press(app), app_hovered_cell(app)));
    else
        describe_gesture(app->edit, out);
}
