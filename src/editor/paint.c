#include "editor/paint.h"

#include "base/array.h"

#include <limits.h>
#include <string.h>

struct point line_next(struct point from, struct point to, struct point at)
{
    const long long across = abs(to.x - from.x), down = abs(to.y - from.y);
    const long long gone_across = abs(at.x - from.x), gone_down = abs(at.y - from.y);
    /* Leave the cell by the side that the true line crosses first. */
    if ((2 * gone_across + 1) * down <= (2 * gone_down + 1) * across)
        return point_step(at, to.x > from.x ? DIRECTION_RIGHT : DIRECTION_LEFT);
    return point_step(at, to.y > from.y ? DIRECTION_DOWN : DIRECTION_UP);
}

struct fill_search {
    struct fill_area *area;
    const struct grid *grid;
    struct block bounds;
    char tile;
    unsigned char *taken; /* a bit for each cell */
};

static bool is_untaken(const struct fill_search *search, struct point at)
{
    if (!block_contains(search->bounds, at))
        return false;
    const size_t index = grid_index(search->grid, at);
    return search->grid->cells[index] == search->tile &&
           !(search->taken[index / CHAR_BIT] >> (index % CHAR_BIT) & 1);
}

static bool take_strip(struct fill_search *search, struct point at)
{
    struct fill_area *area = search->area;
    struct block *strips =
        array_grow(area->strips, &area->capacity, area->count + 1, sizeof *strips);
    if (!strips)
        return false;
    while (is_untaken(search, point_step(at, DIRECTION_LEFT)))
        at.x--;
    struct block strip = {at.x, at.y, 0, 1};
    for (; is_untaken(search, at); at.x++, strip.width++) {
        const size_t index = grid_index(search->grid, at);
        search->taken[index / CHAR_BIT] |= (unsigned char)(1U << (index % CHAR_BIT));
    }
    area->strips = strips;
    area->strips[area->count++] = strip;
    area->cells += (size_t)strip.width;
    return true;
}

static bool spread_to_row(struct fill_search *search, struct block strip, int y)
{
    for (struct point at = {strip.x, y}; at.x < strip.x + strip.width; at.x++)
        if (is_untaken(search, at) && !take_strip(search, at))
            return false;
    return true;
}

bool fill_area_find(struct fill_area *area, const struct grid *grid, struct block bounds,
                    struct point seed, size_t most, struct error *error)
{
    *area = (struct fill_area){0};
    struct fill_search search = {area, grid, bounds, grid_get(grid, seed),
                                 calloc(grid_area(grid) / CHAR_BIT + 1, 1)};
    bool ok = search.taken && (!is_untaken(&search, seed) || take_strip(&search, seed));
    /* The strips found so far are also the queue of those to spread from. */
    for (size_t i = 0; ok && i < area->count && area->cells <= most; i++) {
        const struct block strip = area->strips[i];
        ok = spread_to_row(&search, strip, strip.y - 1) &&
             spread_to_row(&search, strip, strip.y + 1);
    }
    free(search.taken);
    if (!ok)
        return error_no_memory(error);
    return area->cells <= most || error_set(error, "the area has more than %zu cells", most);
}

bool fill_area_contains(const struct fill_area *area, struct point at)
{
    for (size_t i = 0; i < area->count; i++)
        if (block_contains(area->strips[i], at))
            return true;
    return false;
}

void fill_area_free(struct fill_area *area)
{
    free(area->strips);
    *area = (struct fill_area){0};
}

void paint_cell(struct painter *painter, struct point at, char tile)
{
    const struct level *level = painter->level;
    const char old = grid_get(&level->grid, at);
    if (!old || (!painter->erases && layout_is_marker(level_rules(level), old)))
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
    const struct rules *rules = level_rules(painter->level);
    const struct block inside = block_overlap(block, layout_interior(painter->level));
    paint_around(painter, block_clipped(block, &painter->level->grid), inside, tile);
    if (block_is_empty(inside))
        return;

    char becomes[UCHAR_MAX + 1];
    memset(becomes, tile, sizeof becomes);
    for (int i = 0; i < rules->tile_count && !painter->erases; i++)
        if (rules->tiles[i].role != TILE_TERRAIN)
            becomes[(unsigned char)rules->tiles[i].symbol] = rules->tiles[i].symbol;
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
    if (!refusal && old != marker && layout_is_marker(level_rules(level), old))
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
    if (layout_is_unique(level_rules(painter->level), marker))
        remove_all(painter, marker);
    document_set_cell(painter->document, at, marker);
    return true;
}

/* What is left of a tile without its marker. */
static char terrain_of(const struct rules *rules, char tile)
{
    if (layout_is_marker(rules, tile))
        return rules->puzzle->clear;
    return tile;
}

static void paint_markers_of(struct painter *painter, const struct grid *piece, struct point corner,
                             char marker)
{
    const bool unique = layout_is_unique(level_rules(painter->level), marker);
    for (struct point at = grid_find(piece, marker); at.x >= 0;
         at = grid_find_next(piece, marker, at))
        if (paint_marker(painter, point_add(corner, at), marker) && unique)
            return;
}

static void clear_markers(const struct rules *rules, char *row, size_t length)
{
    for (int i = 0; i < rules->tile_count; i++) {
        const struct tile *tile = &rules->tiles[i];
        char *at = row;
        while (tile->role != TILE_TERRAIN &&
               (at = memchr(at, tile->symbol, length - (size_t)(at - row))))
            *at = rules->puzzle->clear;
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
                   terrain_of(level_rules(level), grid_get(piece, point_subtract(at, corner))));
    if (block_is_empty(inside))
        return;

    const struct grid *grid = touch(painter, inside);
    for (int y = inside.y; y < inside.y + inside.height; y++) {
        char *row = grid_row(grid, y) + inside.x;
        memcpy(row, grid_row(piece, y - corner.y) + inside.x - corner.x, (size_t)inside.width);
        clear_markers(level_rules(level), row, (size_t)inside.width);
    }
}

void paint_piece(struct painter *painter, const struct grid *piece, struct point corner)
{
    const struct rules *rules = level_rules(painter->level);
    paint_terrain_of(painter, piece, corner);
    /* Markers come last, since where they may go depends on what is around them. */
    for (int i = 0; i < rules->tile_count; i++)
        if (rules->tiles[i].role != TILE_TERRAIN)
            paint_markers_of(painter, piece, corner, rules->tiles[i].symbol);
}
