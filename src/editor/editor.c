#include "editor/editor_internal.h"

#include "editor/layout.h"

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
    if (editor->document != document || editor->puzzle != document_puzzle(document)) {
        editor_free(editor);
        *editor = (struct editor){.document = document,
                                  .index = index,
                                  .puzzle = document_puzzle(document),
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
    return editor->puzzle->tiles[editor->tile].symbol;
}

static void take_up(struct editor *editor, enum tool tool)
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
    take_up(editor, tool);
    const bool draws_shapes = tool == TOOL_LINE || tool == TOOL_RECTANGLE || tool == TOOL_FILL;
    if (draws_shapes && layout_is_marker(editor->puzzle, editor_tile(editor)))
        editor->tile = 0;
}

void editor_choose_tile(struct editor *editor, size_t tile)
{
    if (tile >= editor->puzzle->tile_count)
        return;
    const bool needs_brush = editor->tool == TOOL_ERASE || editor->tool == TOOL_SELECT ||
                             editor->puzzle->tiles[tile].role != TILE_TERRAIN;
    take_up(editor, needs_brush ? TOOL_BRUSH : editor->tool);
    editor->tile = tile;
}

bool editor_begin(struct editor *editor)
{
    editor_release(editor);
    editor->remark.message[0] = '\0';
    return document_begin_edit(editor->document, editor->index, &editor->remark);
}

struct painter editor_painter(const struct editor *editor, bool erases)
{
    return (struct painter){editor->document, editor_level(editor), .erases = erases};
}

void editor_heed(struct editor *editor, const struct painter *painter)
{
    error_format(&editor->remark, 0, 0, "%s", painter->refusal ? painter->refusal : "");
}

static bool try_marker_at(struct editor *editor, struct painter *painter, struct point at)
{
    const struct gesture *gesture = &editor->gesture;
    document_rewind_edit(editor->document);
    paint_cell(painter, gesture->taken_from, editor->puzzle->clear);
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
    struct painter painter = editor_painter(editor, gesture->erases);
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
        editor_move_lifted(editor, &painter, to);
        break;
    case GESTURE_NONE:
        return;
    }
    gesture->last = to;
    editor_heed(editor, &painter);
}

static void start(struct editor *editor, enum gesture_kind kind, struct point at, char tile,
                  bool erases)
{
    if (kind != GESTURE_SELECT && !editor_begin(editor))
        return;
    editor->gesture = (struct gesture){
        kind, at, at, .tile = tile, .erases = erases, .taken_from = NOWHERE, .rests_at = NOWHERE};
    follow(editor, at);
}

static void pick(struct editor *editor, struct point at)
{
    const struct tile *tile =
        puzzle_tile(editor->puzzle, grid_get(&editor_level(editor)->grid, at));
    if (tile)
        editor_choose_tile(editor, (size_t)(tile - editor->puzzle->tiles));
}

static void fill(struct editor *editor, struct point at)
{
    if (!editor_begin(editor))
        return;
    struct painter painter = editor_painter(editor, false);
    struct region region;
    if (region_flood(&region, &painter.level->grid, layout_interior(painter.level), at, SIZE_MAX,
                     &editor->remark)) {
        paint_cell(&painter, at, editor_tile(editor)); /* on the rim there is no region */
        for (size_t i = 0; i < region.count; i++)
            paint_block(&painter, region.strips[i], editor_tile(editor));
        editor_heed(editor, &painter);
    }
    region_free(&region);
    document_commit_edit(editor->document);
}

static void take_hold_of_marker(struct editor *editor, struct point at, char marker)
{
    if (editor_begin(editor))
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
        struct painter painter = editor_painter(editor, erases);
        paint_line(&painter, from, at, tile);
    }
}

static void press_brush(struct editor *editor, struct point at, enum press press)
{
    const char tile = editor_tile(editor), under = grid_get(&editor_level(editor)->grid, at);
    if (press == PRESS_DRAW && layout_is_marker(editor->puzzle, under))
        take_hold_of_marker(editor, at, under);
    else if (layout_is_marker(editor->puzzle, tile))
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
        start_stroke(editor, at, press, editor->puzzle->clear, true);
        break;
    case TOOL_SELECT:
        if (block_contains(editor->selection, at))
            editor_lift_selection(editor, at);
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
    start(editor, GESTURE_STROKE, at, editor->puzzle->clear,
          layout_is_marker(editor->puzzle, under));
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
        editor_put_down_floating(editor, at);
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
    struct painter painter = editor_painter(editor, true);
    if (layout_is_marker(editor->puzzle, editor_tile(editor)))
        paint_marker(&painter, at, editor_tile(editor));
    else
        paint_cell(&painter, at, editor_tile(editor));
    editor_heed(editor, &painter);
}

void editor_release(struct editor *editor)
{
    const struct gesture *gesture = &editor->gesture;
    if (gesture->kind == GESTURE_NONE)
        return;
    if (gesture->kind == GESTURE_CARRY && !gesture->has_moved && gesture->taken_from.x >= 0)
        click_marker(editor, gesture->taken_from);
    if (gesture->kind == GESTURE_MOVE)
        editor_settle_selection(editor, &editor->gesture.covered);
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
