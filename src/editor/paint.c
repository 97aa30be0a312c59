#include "editor/paint.h"

#include "editor/layout.h"

#include <limits.h>
#include <string.h>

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

/* The cell after `at` among those of `block` that are not in `hole`, in reading order. */
static struct point next_around(struct block block, struct block hole, struct point at)
{
    do {
        at.x = block_contains(hole, at) ? hole.x + hole.width : at.x + 1;
        if (at.x >= block.x + block.width)
            at = (struct point){block.x, at.y + 1};
    } while (block_contains(hole, at));
    return at;
}

static struct point first_around(struct block block, struct block hole)
{
    return next_around(block, hole, (struct point){block.x - 1, block.y});
}

static void paint_around(struct painter *painter, struct block block, struct block hole, char tile)
{
    for (struct point at = first_around(block, hole); block_contains(block, at);
         at = next_around(block, hole, at))
        paint_cell(painter, at, tile);
}

void paint_outline(struct painter *painter, struct block block, char tile)
{
    const struct block hole = {block.x + 1, block.y + 1, block.width - 2, block.height - 2};
    paint_around(painter, block, hole, tile);
}

static struct grid *touch(const struct painter *painter, struct block block)
{
    const struct point last = {block.x + block.width - 1, block.y + block.height - 1};
    return document_touch(painter->document, block_corner(block), last);
}

/* The interior takes any terrain, so it is painted by the row and only a rim by the cell. */
void paint_block(struct painter *painter, struct block block, char tile)
{
    const struct puzzle *puzzle = painter->level->puzzle;
    const struct block inside = block_overlap(block, layout_interior(painter->level));
    paint_around(painter, block_clipped(block, &painter->level->grid), inside, tile);
    if (block_is_empty(inside))
        return;

    char becomes[UCHAR_MAX + 1];
    memset(becomes, tile, sizeof becomes);
    for (size_t i = 0; i < puzzle->tile_count && !painter->erases; i++)
        if (puzzle->tiles[i].role != TILE_TERRAIN)
            becomes[(unsigned char)puzzle->tiles[i].symbol] = puzzle->tiles[i].symbol;
    const struct grid *grid = touch(painter, inside);
    for (int y = inside.y; y < inside.y + inside.height; y++) {
        char *row = grid_row(grid, y) + inside.x;
        for (int x = 0; x < inside.width; x++)
            row[x] = becomes[(unsigned char)row[x]];
    }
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

static void clear_markers(const struct puzzle *puzzle, char *row, size_t length)
{
    for (size_t i = 0; i < puzzle->tile_count; i++) {
        const struct tile *tile = &puzzle->tiles[i];
        char *at = row;
        while (tile->role != TILE_TERRAIN &&
               (at = memchr(at, tile->symbol, length - (size_t)(at - row))))
            *at = puzzle->clear;
    }
}

static void paint_terrain_of(const struct painter *painter, const struct grid *piece,
                             struct point corner)
{
    const struct level *level = painter->level;
    const struct block whole = {corner.x, corner.y, piece->width, piece->height};
    const struct block block = block_clipped(whole, &level->grid);
    const struct block inside = block_overlap(whole, layout_interior(level));
    struct painter rim = {painter->document, level, .erases = true};
    for (struct point at = first_around(block, inside); block_contains(block, at);
         at = next_around(block, inside, at))
        paint_cell(&rim, at,
                   terrain_of(level->puzzle, grid_get(piece, point_subtract(at, corner))));
    if (block_is_empty(inside))
        return;

    const struct grid *grid = touch(painter, inside);
    for (int y = inside.y; y < inside.y + inside.height; y++) {
        char *row = grid_row(grid, y) + inside.x;
        memcpy(row, grid_row(piece, y - corner.y) + inside.x - corner.x, (size_t)inside.width);
        clear_markers(level->puzzle, row, (size_t)inside.width);
    }
}

void paint_piece(struct painter *painter, const struct grid *piece, struct point corner)
{
    const struct puzzle *puzzle = painter->level->puzzle;
    paint_terrain_of(painter, piece, corner);
    /* Markers come last, since where they may go depends on what is around them. */
    for (size_t i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i].role != TILE_TERRAIN)
            paint_markers_of(painter, piece, corner, puzzle->tiles[i].symbol);
}
