#include "editor/paint.h"

#include "editor/layout.h"

void paint_cell(struct painter *painter, struct point at, char tile)
{
    const struct level *level = painter->level;
    const char old = grid_get(&level->grid, at);
    if (!old || (!painter->erases && layout_is_marker(level->puzzle, old)))
        return;
    const char *refusal = layout_refusal(level, at, tile);
    if (refusal) {
        tile = layout_blank(level, at);
        painter->refusal = tile == old ? refusal : painter->refusal;
    }
    document_set_cell(painter->document, at, tile);
}

void paint_line(struct painter *painter, struct point from, struct point to, char tile)
{
    for (struct point at = from;; at = line_next(from, to, at)) {
        if (block_is_empty(painter->bounds) || block_contains(painter->bounds, at))
            paint_cell(painter, at, tile);
        if (point_equal(at, to))
            return;
    }
}

void paint_block(struct painter *painter, struct block block, char tile)
{
    block = block_clipped(block, &painter->level->grid);
    for (int y = block.y; y < block.y + block.height; y++)
        for (int x = block.x; x < block.x + block.width; x++)
            paint_cell(painter, (struct point){x, y}, tile);
}

void paint_outline(struct painter *painter, struct block block, char tile)
{
    paint_block(painter, (struct block){block.x, block.y, block.width, 1}, tile);
    paint_block(painter, (struct block){block.x, block.y + block.height - 1, block.width, 1}, tile);
    paint_block(painter, (struct block){block.x, block.y, 1, block.height}, tile);
    paint_block(painter, (struct block){block.x + block.width - 1, block.y, 1, block.height}, tile);
}

const char *paint_marker_refusal(const struct level *level, struct point at, char marker)
{
    const char old = grid_get(&level->grid, at);
    if (!old)
        return "that is outside the grid";
    const char *refusal = layout_refusal(level, at, marker);
    if (!refusal && old != marker && layout_is_marker(level->puzzle, old))
        return "that cell is taken";
    return refusal;
}

static void remove_all(struct painter *painter, char tile)
{
    const struct grid *grid = &painter->level->grid;
    for (struct point at = grid_find(grid, tile); at.x >= 0; at = grid_find_next(grid, tile, at))
        document_set_cell(painter->document, at, layout_blank(painter->level, at));
}

bool paint_marker(struct painter *painter, struct point at, char marker)
{
    const char *refusal = paint_marker_refusal(painter->level, at, marker);
    if (refusal) {
        painter->refusal = refusal;
        return false;
    }
    if (layout_is_unique(painter->level->puzzle, marker))
        remove_all(painter, marker);
    document_set_cell(painter->document, at, marker);
    return true;
}

/* What is left of a tile without its marker. */
static char terrain_of(const struct puzzle *puzzle, char tile)
{
    if (layout_is_marker(puzzle, tile))
        return puzzle->clear;
    return tile;
}

static void paint_markers_of(struct painter *painter, const struct grid *piece, struct point corner,
                             char marker)
{
    const bool unique = layout_is_unique(painter->level->puzzle, marker);
    for (struct point at = grid_find(piece, marker); at.x >= 0;
         at = grid_find_next(piece, marker, at))
        if (paint_marker(painter, point_add(corner, at), marker) && unique)
            return;
}

void paint_piece(struct painter *painter, const struct grid *piece, struct point corner)
{
    const struct puzzle *puzzle = painter->level->puzzle;
    struct painter ground = {painter->document, painter->level, .erases = true};
    for (struct point at = {0, 0}; at.y < piece->height; at.y++)
        for (at.x = 0; at.x < piece->width; at.x++)
            paint_cell(&ground, point_add(corner, at), terrain_of(puzzle, grid_get(piece, at)));
    /* Markers come last, since where they may go depends on what is around them. */
    for (size_t i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i].role != TILE_TERRAIN)
            paint_markers_of(painter, piece, corner, puzzle->tiles[i].symbol);
}
