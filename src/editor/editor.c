#include "editor/editor.h"

#include "editor/paint.h"

#include <assert.h>
#include <stdint.h>

static void forget_gesture(struct editor *editor)
{
    grid_free(&editor->gesture.lifted);
    grid_free(&editor->gesture.covered);
    editor->gesture = (struct gesture){0};
}

void editor_free(struct editor *editor)
{
    forget_gesture(editor);
    grid_free(&editor->floating);
    grid_free(&editor->covered);
    *editor = (struct editor){0};
}

void editor_attach(struct editor *editor, struct document *document, size_t index)
{
    assert(index < document_case_count(document));
    if (editor->document != document || editor->rules != document_rules(document)) {
        editor_free(editor);
        *editor = (struct editor){.document = document,
                                  .index = index,
                                  .rules = document_rules(document),
                                  .last_end = NOWHERE};
    }
    if (editor->index != index) {
        document_commit_edit(document);
        forget_gesture(editor);
        editor->index = index;
        editor->selection = (struct block){0};
        editor->last_end = NOWHERE;
    }
    /* Saving and undoing end an edit, and with it the gesture. */
    if (editor->gesture.kind != GESTURE_SELECT && !document_is_editing(document))
        forget_gesture(editor);
    editor->selection = block_clipped(editor->selection, &editor_level(editor)->grid);
}

const struct level *editor_level(const struct editor *editor)
{
    return document_case(editor->document, editor->index);
}

char editor_tile(const struct editor *editor)
{
    return editor->rules->tiles[editor->tile].symbol;
}

static void switch_tool(struct editor *editor, enum tool tool)
{
    editor_release(editor);
    grid_free(&editor->floating);
    editor->remark.message[0] = '\0';
    editor->tool = tool;
    if (tool != TOOL_SELECT)
        editor->selection = (struct block){0};
}

void editor_choose_tool(struct editor *editor, enum tool tool)
{
    switch_tool(editor, tool);
    const bool draws_shapes = tool == TOOL_LINE || tool == TOOL_RECTANGLE || tool == TOOL_FILL;
    if (draws_shapes && layout_is_marker(editor->rules, editor_tile(editor)))
        editor->tile = 0;
}

void editor_choose_tile(struct editor *editor, size_t tile)
{
    if (tile >= (size_t)editor->rules->tile_count)
        return;
    const bool needs_brush = editor->tool == TOOL_ERASE || editor->tool == TOOL_SELECT ||
                             editor->rules->tiles[tile].role != TILE_TERRAIN;
    switch_tool(editor, needs_brush ? TOOL_BRUSH : editor->tool);
    editor->tile = tile;
}

/* Ends any gesture and opens an edit. False, with a remark, when memory runs out. */
static bool begin_edit(struct editor *editor)
{
    editor_release(editor);
    editor->remark.message[0] = '\0';
    return document_begin_edit(editor->document, editor->index, &editor->remark);
}

static struct painter painter_for(const struct editor *editor, bool erases)
{
    return (struct painter){editor->document, editor_level(editor), .erases = erases};
}

/* Makes the painter's refusal, or its lack of one, the editor's remark. */
static void note_refusal(struct editor *editor, const struct painter *painter)
{
    error_format(&editor->remark, 0, 0, "%s", painter->refusal ? painter->refusal : "");
}

/* The selection and the clipboard */

static const struct grid *grid_of(const struct editor *editor)
{
    return &editor_level(editor)->grid;
}

static struct block selection_or_all(const struct editor *editor)
{
    return block_is_empty(editor->selection) ? block_of_grid(grid_of(editor)) : editor->selection;
}

void editor_select_all(struct editor *editor)
{
    editor_choose_tool(editor, TOOL_SELECT);
    editor->selection = block_of_grid(grid_of(editor));
    grid_free(&editor->covered);
}

bool editor_copy(struct editor *editor, struct buffer *out)
{
    struct grid piece;
    if (!piece_copy(&piece, grid_of(editor), selection_or_all(editor), &editor->remark))
        return false;
    const bool ok = piece_format(&piece, out, &editor->remark);
    grid_free(&piece);
    return ok;
}

static void erase_block(const struct editor *editor, struct block block)
{
    struct painter painter = painter_for(editor, true);
    paint_block(&painter, block, editor->rules->puzzle->clear);
}

void editor_erase_selection(struct editor *editor)
{
    if (begin_edit(editor)) {
        erase_block(editor, editor->selection);
        document_commit_edit(editor->document);
    }
}

static void forget_stale_cover(struct editor *editor)
{
    if (editor->covered_revision != document_case_revision(editor->document, editor->index))
        grid_free(&editor->covered);
}

/* Takes `covered` as what the selection now lies on; without cells, that has not changed. */
static void settle_selection(struct editor *editor, struct grid *covered)
{
    if (covered->cells) {
        grid_free(&editor->covered);
        editor->covered = *covered;
        *covered = (struct grid){0};
    }
    editor->covered_revision = document_case_revision(editor->document, editor->index);
}

/* Starts a GESTURE_MOVE of the selection, taken hold of at this cell. */
static bool lift_selection(struct editor *editor, struct point at)
{
    struct gesture move = {GESTURE_MOVE, at, at, .erases = true, .lifted_from = editor->selection};
    if (!begin_edit(editor))
        return false;
    forget_stale_cover(editor);
    if (!piece_copy(&move.lifted, grid_of(editor), move.lifted_from, &editor->remark)) {
        document_cancel_edit(editor->document);
        return false;
    }
    editor->gesture = move;
    return true;
}

/* The piece stops at the grid's edges, so that nothing is pushed off unseen. */
static void move_lifted(struct editor *editor, struct painter *painter, struct point to)
{
    struct gesture *move = &editor->gesture;
    const struct block from = move->lifted_from;
    const struct block corners = {0, 0, grid_of(editor)->width - from.width + 1,
                                  grid_of(editor)->height - from.height + 1};
    const struct point corner =
        block_nearest(corners, point_add(block_corner(from), point_subtract(to, move->start)));
    document_rewind_edit(editor->document);
    grid_free(&move->covered);
    editor->selection = (struct block){corner.x, corner.y, from.width, from.height};
    if (point_equal(corner, block_corner(from)))
        return;
    if (editor->covered.cells)
        paint_piece(painter, &editor->covered, block_corner(from));
    else
        erase_block(editor, from);
    if (piece_copy(&move->covered, grid_of(editor), editor->selection, &editor->remark)) {
        paint_piece(painter, &move->lifted, corner);
    } else {
        document_rewind_edit(editor->document);
        editor->selection = from;
        painter->refusal = "out of memory";
    }
}

void editor_nudge_selection(struct editor *editor, enum direction direction)
{
    editor_release(editor);
    const struct point corner = block_corner(editor->selection);
    if (!block_is_empty(editor->selection) && lift_selection(editor, corner)) {
        editor_drag(editor, point_step(corner, direction));
        editor_release(editor);
    }
}

static bool stamp(struct editor *editor, const struct grid *piece, struct block block)
{
    if (!begin_edit(editor))
        return false;
    struct painter painter = painter_for(editor, true);
    paint_piece(&painter, piece, block_corner(block));
    note_refusal(editor, &painter);
    document_commit_edit(editor->document);
    return true;
}

void editor_flip(struct editor *editor, enum flip flip)
{
    struct grid piece;
    editor_release(editor);
    if (editor->floating.cells) {
        piece_flip(&editor->floating, flip);
    } else if (piece_copy(&piece, grid_of(editor), selection_or_all(editor), &editor->remark)) {
        piece_flip(&piece, flip);
        forget_stale_cover(editor);
        stamp(editor, &piece, selection_or_all(editor));
        settle_selection(editor, &(struct grid){0});
        grid_free(&piece);
    }
}

bool editor_paste(struct editor *editor, const char *text)
{
    struct grid piece;
    if (!piece_parse(&piece, editor->rules, text, &editor->remark))
        return false;
    editor_choose_tool(editor, TOOL_SELECT);
    editor->selection = (struct block){0};
    editor->floating = piece;
    return true;
}

/* Centred on the pointer, but not over an edge while there is room beside it. */
static int floating_start(int pointer, int length, int side)
{
    return int_clamp(pointer - length / 2, int_min(0, side - length), int_max(0, side - length));
}

struct block editor_floating_block(const struct editor *editor, struct point at)
{
    const struct grid *piece = &editor->floating, *grid = grid_of(editor);
    return (struct block){floating_start(at.x, piece->width, grid->width),
                          floating_start(at.y, piece->height, grid->height), piece->width,
                          piece->height};
}

static void put_down_floating(struct editor *editor, struct point at)
{
    const struct block block = editor_floating_block(editor, at);
    const struct block landing = block_clipped(block, grid_of(editor));
    struct grid covered = {0};
    if (piece_copy(&covered, grid_of(editor), landing, &editor->remark) &&
        stamp(editor, &editor->floating, block)) {
        editor->selection = landing;
        settle_selection(editor, &covered);
        grid_free(&editor->floating);
    }
    grid_free(&covered);
}

/* Gestures */

static bool try_marker_at(struct editor *editor, struct painter *painter, struct point at)
{
    const struct gesture *gesture = &editor->gesture;
    document_rewind_edit(editor->document);
    paint_cell(painter, gesture->taken_from, editor->rules->puzzle->clear);
    return paint_marker(painter, at, gesture->tile);
}

/* Over a cell that refuses it, the marker waits at the last one that did not. */
static void carry(struct editor *editor, struct painter *painter, struct point to)
{
    struct gesture *gesture = &editor->gesture;
    struct painter fallback = *painter;
    if (try_marker_at(editor, painter, to))
        gesture->rests_at = to;
    else if (!try_marker_at(editor, &fallback, gesture->rests_at))
        document_rewind_edit(editor->document);
}

static void draw_rectangle(const struct editor *editor, struct painter *painter, struct block block)
{
    document_rewind_edit(editor->document);
    if (editor->fills_rectangles)
        paint_block(painter, block, editor->gesture.tile);
    else
        paint_outline(painter, block, editor->gesture.tile);
}

/* The block from the gesture's start to `to`, or none while it lies wholly outside the grid. */
static struct block dragged_block(const struct editor *editor, struct point to)
{
    return block_clipped(block_between(editor->gesture.start, to), &editor_level(editor)->grid);
}

static void follow(struct editor *editor, struct point to)
{
    struct gesture *gesture = &editor->gesture;
    struct painter painter = painter_for(editor, gesture->erases);
    switch (gesture->kind) {
    case GESTURE_STROKE:
        painter.bounds = editor->view;
        paint_line(&painter, gesture->last, to, gesture->tile);
        break;
    case GESTURE_LINE:
        document_rewind_edit(editor->document);
        paint_line(&painter, gesture->start, to, gesture->tile);
        break;
    case GESTURE_RECTANGLE:
        draw_rectangle(editor, &painter, dragged_block(editor, to));
        break;
    case GESTURE_CARRY:
        carry(editor, &painter, to);
        break;
    case GESTURE_SELECT:
        editor->selection = dragged_block(editor, to);
        grid_free(&editor->covered);
        break;
    case GESTURE_MOVE:
        move_lifted(editor, &painter, to);
        break;
    case GESTURE_NONE:
        return;
    }
    gesture->last = to;
    note_refusal(editor, &painter);
}

static void start(struct editor *editor, enum gesture_kind kind, struct point at, char tile,
                  bool erases)
{
    if (kind != GESTURE_SELECT && !begin_edit(editor))
        return;
    editor->gesture = (struct gesture){
        kind, at, at, .tile = tile, .erases = erases, .taken_from = NOWHERE, .rests_at = NOWHERE};
    follow(editor, at);
}

static void pick(struct editor *editor, struct point at)
{
    const struct tile *tile = rules_tile(editor->rules, grid_get(&editor_level(editor)->grid, at));
    if (tile)
        editor_choose_tile(editor, (size_t)(tile - editor->rules->tiles));
}

static void fill(struct editor *editor, struct point at)
{
    if (!begin_edit(editor))
        return;
    struct painter painter = painter_for(editor, false);
    struct fill_area area;
    if (fill_area_find(&area, &painter.level->grid, layout_interior(painter.level), at, SIZE_MAX,
                       &editor->remark)) {
        paint_cell(&painter, at, editor_tile(editor)); /* on the rim there is no area */
        for (size_t i = 0; i < area.count; i++)
            paint_block(&painter, area.strips[i], editor_tile(editor));
        note_refusal(editor, &painter);
    }
    fill_area_free(&area);
    document_commit_edit(editor->document);
}

static void take_hold_of_marker(struct editor *editor, struct point at, char marker)
{
    if (begin_edit(editor))
        editor->gesture = (struct gesture){
            GESTURE_CARRY, at, at, .tile = marker, .erases = true, .taken_from = at,
            .rests_at = at};
}

static void start_stroke(struct editor *editor, struct point at, enum press press, char tile,
                         bool erases)
{
    const bool goes_on = press == PRESS_DRAW_ON && editor->last_end.x >= 0;
    const struct point from = editor->last_end;
    start(editor, GESTURE_STROKE, at, tile, erases);
    if (goes_on) {
        struct painter painter = painter_for(editor, erases);
        paint_line(&painter, from, at, tile);
    }
}

static void press_brush(struct editor *editor, struct point at, enum press press)
{
    const char tile = editor_tile(editor), under = grid_get(&editor_level(editor)->grid, at);
    if (press == PRESS_DRAW && layout_is_marker(editor->rules, under))
        take_hold_of_marker(editor, at, under);
    else if (layout_is_marker(editor->rules, tile))
        start(editor, GESTURE_CARRY, at, tile, true);
    else
        start_stroke(editor, at, press, tile, false);
}

static void press_tool(struct editor *editor, struct point at, enum press press)
{
    switch (editor->tool) {
    case TOOL_LINE:
        start(editor, GESTURE_LINE, at, editor_tile(editor), false);
        break;
    case TOOL_RECTANGLE:
        start(editor, GESTURE_RECTANGLE, at, editor_tile(editor), false);
        break;
    case TOOL_FILL:
        fill(editor, at);
        break;
    case TOOL_ERASE:
        start_stroke(editor, at, press, editor->rules->puzzle->clear, true);
        break;
    case TOOL_SELECT:
        if (block_contains(editor->selection, at))
            lift_selection(editor, at);
        else
            start(editor, GESTURE_SELECT, at, '\0', false);
        break;
    default:
        press_brush(editor, at, press);
    }
}

/* Carving a passage up to the goal must not take the goal with it. */
static void press_erase(struct editor *editor, struct point at)
{
    const char under = grid_get(&editor_level(editor)->grid, at);
    start(editor, GESTURE_STROKE, at, editor->rules->puzzle->clear,
          layout_is_marker(editor->rules, under));
}

/* Far enough out that a line to there keeps its direction, and near enough to walk it. */
static struct point within_reach(struct point at)
{
    enum { REACH = 4 * GRID_MAX_SIDE };
    return block_nearest((struct block){-REACH, -REACH, 2 * REACH, 2 * REACH}, at);
}

void editor_press(struct editor *editor, struct point at, enum press press)
{
    at = within_reach(at);
    editor_release(editor);
    if (press == PRESS_PICK)
        pick(editor, at);
    else if (editor->floating.cells && press == PRESS_ERASE)
        editor_cancel(editor);
    else if (editor->floating.cells)
        put_down_floating(editor, at);
    else if (press == PRESS_ERASE)
        press_erase(editor, at);
    else
        press_tool(editor, at, press);
}

void editor_drag(struct editor *editor, struct point to)
{
    to = within_reach(to);
    if (editor->gesture.kind != GESTURE_NONE && !point_equal(to, editor->gesture.last)) {
        editor->gesture.has_moved = true;
        follow(editor, to);
    }
}

/* A marker that is clicked rather than dragged gets painted over like any other cell. */
static void click_marker(struct editor *editor, struct point at)
{
    struct painter painter = painter_for(editor, true);
    if (layout_is_marker(editor->rules, editor_tile(editor)))
        paint_marker(&painter, at, editor_tile(editor));
    else
        paint_cell(&painter, at, editor_tile(editor));
    note_refusal(editor, &painter);
}

void editor_release(struct editor *editor)
{
    const struct gesture *gesture = &editor->gesture;
    if (gesture->kind == GESTURE_NONE)
        return;
    if (gesture->kind == GESTURE_CARRY && !gesture->has_moved && gesture->taken_from.x >= 0)
        click_marker(editor, gesture->taken_from);
    if (gesture->kind == GESTURE_MOVE)
        settle_selection(editor, &editor->gesture.covered);
    document_commit_edit(editor->document);
    editor->last_end = gesture->last;
    forget_gesture(editor);
}

bool editor_cancel(struct editor *editor)
{
    editor->remark.message[0] = '\0';
    if (editor->gesture.kind != GESTURE_NONE) {
        document_cancel_edit(editor->document);
        editor->selection = editor->gesture.lifted_from;
        forget_gesture(editor);
    } else if (editor->floating.cells) {
        grid_free(&editor->floating);
    } else if (!block_is_empty(editor->selection)) {
        editor->selection = (struct block){0};
    } else {
        return false;
    }
    return true;
}
