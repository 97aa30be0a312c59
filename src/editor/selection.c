#include "editor/editor_internal.h"

#include "base/number.h"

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
    struct painter painter = editor_painter(editor, true);
    paint_block(&painter, block, editor->puzzle->clear);
}

void editor_erase_selection(struct editor *editor)
{
    if (editor_begin(editor)) {
        erase_block(editor, editor->selection);
        document_commit_edit(editor->document);
    }
}

static void forget_stale_cover(struct editor *editor)
{
    if (editor->covered_revision != document_case_revision(editor->document, editor->index))
        grid_free(&editor->covered);
}

void editor_settle_selection(struct editor *editor, struct grid *covered)
{
    if (covered->cells) {
        grid_free(&editor->covered);
        editor->covered = *covered;
        *covered = (struct grid){0};
    }
    editor->covered_revision = document_case_revision(editor->document, editor->index);
}

bool editor_lift_selection(struct editor *editor, struct point at)
{
    struct gesture move = {GESTURE_MOVE, at, at, .erases = true, .lifted_from = editor->selection};
    if (!editor_begin(editor))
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
void editor_move_lifted(struct editor *editor, struct painter *painter, struct point to)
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
    if (!block_is_empty(editor->selection) && editor_lift_selection(editor, corner)) {
        editor_drag(editor, point_step(corner, direction));
        editor_release(editor);
    }
}

static bool stamp(struct editor *editor, const struct grid *piece, struct block block)
{
    if (!editor_begin(editor))
        return false;
    struct painter painter = editor_painter(editor, true);
    paint_piece(&painter, piece, block_corner(block));
    editor_heed(editor, &painter);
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
        editor_settle_selection(editor, &(struct grid){0});
        grid_free(&piece);
    }
}

bool editor_paste(struct editor *editor, const char *text)
{
    struct grid piece;
    if (!piece_parse(&piece, editor->puzzle, text, &editor->remark))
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

void editor_put_down_floating(struct editor *editor, struct point at)
{
    const struct block block = editor_floating_block(editor, at);
    const struct block landing = block_clipped(block, grid_of(editor));
    struct grid covered = {0};
    if (piece_copy(&covered, grid_of(editor), landing, &editor->remark) &&
        stamp(editor, &editor->floating, block)) {
        editor->selection = landing;
        editor_settle_selection(editor, &covered);
        grid_free(&editor->floating);
    }
    grid_free(&covered);
}
