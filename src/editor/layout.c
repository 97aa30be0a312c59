#include "editor/layout.h"

#include "base/number.h"
#include "editor/document.h"
#include "puzzles/maze/rules.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void furnish_level(struct level *level);
static void furnish_maze(struct level *level);

static const struct style {
    int rim; /* its thickness */
    struct point usual_size;
    const char *(*entrance_fault)(const struct grid *grid, struct point at);
    void (*furnish)(struct level *blank);
} styles[PUZZLE_COUNT] = {
    [PUZZLE_PLATFORM] = {0, {20, 12}, NULL, furnish_level},
    [PUZZLE_MAZE] = {1, {21, 15}, maze_entrance_fault, furnish_maze},
};

static enum tile_role role_of(const struct puzzle *puzzle, char symbol)
{
    const struct tile *tile = puzzle_tile(puzzle, symbol);
    return tile ? tile->role : TILE_TERRAIN;
}

bool layout_is_marker(const struct puzzle *puzzle, char tile)
{
    return role_of(puzzle, tile) != TILE_TERRAIN;
}

bool layout_is_unique(const struct puzzle *puzzle, char tile)
{
    const enum tile_role role = role_of(puzzle, tile);
    return role == TILE_ACTOR || role == TILE_GOAL;
}

struct block layout_interior(const struct level *level)
{
    const int rim = styles[level->puzzle->id].rim;
    return (struct block){rim, rim, level->grid.width - 2 * rim, level->grid.height - 2 * rim};
}

char layout_blank(const struct level *level, struct point at)
{
    if (block_contains(layout_interior(level), at))
        return level->puzzle->clear;
    return level->puzzle->wall;
}

const char *layout_refusal(const struct level *level, struct point at, char tile)
{
    const enum tile_role role = role_of(level->puzzle, tile);
    if (role == TILE_ENTRANCE)
        return styles[level->puzzle->id].entrance_fault(&level->grid, at);
    if (tile == level->puzzle->wall || block_contains(layout_interior(level), at))
        return NULL;
    return role == TILE_GOAL ? "the goal must be inside the rim"
                             : "the rim stays closed; only an entrance opens it";
}

struct point layout_usual_size(const struct puzzle *puzzle)
{
    return styles[puzzle->id].usual_size;
}

static size_t count_unique(const struct puzzle *puzzle)
{
    size_t count = 0;
    for (size_t i = 0; i < puzzle->tile_count; i++)
        count += layout_is_unique(puzzle, puzzle->tiles[i].symbol);
    return count;
}

bool layout_check_size(const struct puzzle *puzzle, int width, int height, struct error *error)
{
    if (width < puzzle->min_side || height < puzzle->min_side || width > DOCUMENT_MAX_SIDE ||
        height > DOCUMENT_MAX_SIDE)
        return error_set(error, "each side must be from %d to %d", puzzle->min_side,
                         DOCUMENT_MAX_SIDE);
    if ((size_t)width * (size_t)height < count_unique(puzzle))
        return error_set(error, "a %s needs at least %zu cells", puzzle->noun,
                         count_unique(puzzle));
    return true;
}

/* Puts a marker in the clear cell nearest to `wish`; failing that, in place of other terrain. */
static void settle(struct level *level, char marker, struct point wish)
{
    enum { NOT_CLEAR = 2 * GRID_MAX_SIDE };
    const struct block inside = layout_interior(level);
    struct point best = wish = block_nearest(inside, wish);
    int least = grid_get(&level->grid, wish) == level->puzzle->clear ? 0 : INT_MAX;
    for (struct point at = block_corner(inside); least > 0 && at.y < inside.y + inside.height;
         at.y++) {
        for (at.x = inside.x; at.x < inside.x + inside.width; at.x++) {
            const char tile = grid_get(&level->grid, at);
            const int cost = abs(at.x - wish.x) + abs(at.y - wish.y) +
                             (tile == level->puzzle->clear ? 0 : NOT_CLEAR);
            if (cost < least && !layout_is_marker(level->puzzle, tile)) {
                least = cost;
                best = at;
            }
        }
    }
    grid_set(&level->grid, best, marker);
}

/* A floor, with the brothers at its left end and the goals at its right. */
static void furnish_level(struct level *level)
{
    const struct puzzle *puzzle = level->puzzle;
    const int width = level->grid.width, height = level->grid.height;
    if (height > 1)
        memset(grid_row(&level->grid, height - 1), puzzle->wall, (size_t)width);
    const int gap = width >= 14 ? 2 : 1;
    int actor_x = gap - 1, goal_x = width - 3 * gap;
    for (size_t i = 0; i < puzzle->tile_count; i++) {
        if (puzzle->tiles[i].role == TILE_TERRAIN)
            continue;
        int *x = puzzle->tiles[i].role == TILE_ACTOR ? &actor_x : &goal_x;
        settle(level, puzzle->tiles[i].symbol, (struct point){*x, height - 2});
        *x += gap;
    }
}

/* On odd cells, where the passages of most mazes run. */
static void furnish_maze(struct level *level)
{
    grid_set(&level->grid, (struct point){1, 0}, MAZE_ENTRANCE);
    settle(level, MAZE_GOAL, (struct point){level->grid.width / 2 | 1, level->grid.height / 2 | 1});
}

static bool create_blank(struct level *level, const struct puzzle *puzzle, int width, int height,
                         struct error *error)
{
    level->puzzle = puzzle;
    if (!layout_check_size(puzzle, width, height, error) ||
        !grid_create(&level->grid, width, height, puzzle->wall, error))
        return false;
    const struct block inside = layout_interior(level);
    for (int y = inside.y; y < inside.y + inside.height; y++)
        memset(grid_row(&level->grid, y) + inside.x, puzzle->clear, (size_t)inside.width);
    return true;
}

bool layout_create(struct level *level, const struct puzzle *puzzle, int width, int height,
                   struct error *error)
{
    if (!create_blank(level, puzzle, width, height, error))
        return false;
    styles[puzzle->id].furnish(level);
    return true;
}

struct point resize_offset(const struct resize *resize, const struct grid *old)
{
    return (struct point){(resize->width - old->width) * (int)resize->across / KEEP_END,
                          (resize->height - old->height) * (int)resize->down / KEEP_END};
}

static void carry_interior(struct level *resized, const struct level *old, struct point offset)
{
    const struct block from = layout_interior(old), to = layout_interior(resized);
    for (struct point at = block_corner(from); at.y < from.y + from.height; at.y++)
        for (at.x = from.x; at.x < from.x + from.width; at.x++)
            if (block_contains(to, point_add(at, offset)))
                grid_set(&resized->grid, point_add(at, offset), grid_get(&old->grid, at));
}

/* One coordinate of a cell of the rim: the ends stay ends, and the rest stays between them. */
static int along_rim(int at, int offset, int old_side, int new_side)
{
    if (at == 0 || at == old_side - 1)
        return at == 0 ? 0 : new_side - 1;
    return int_clamp(at + offset, 1, new_side - 2);
}

static void carry_entrances(struct level *resized, const struct grid *old, char tile,
                            struct point offset)
{
    struct grid *grid = &resized->grid;
    for (struct point at = grid_find(old, tile); at.x >= 0; at = grid_find_next(old, tile, at)) {
        const struct point to = {along_rim(at.x, offset.x, old->width, grid->width),
                                 along_rim(at.y, offset.y, old->height, grid->height)};
        if (!layout_refusal(resized, to, tile))
            grid_set(grid, to, tile);
    }
}

static void rescue_marker(struct level *resized, const struct grid *old, char tile,
                          struct point offset)
{
    const struct point was = grid_find(old, tile);
    if (was.x >= 0 && grid_find(&resized->grid, tile).x < 0)
        settle(resized, tile, point_add(was, offset));
}

bool layout_resize(struct level *resized, const struct level *old, const struct resize *resize,
                   struct error *error)
{
    if (!create_blank(resized, old->puzzle, resize->width, resize->height, error))
        return false;
    const struct point offset = resize_offset(resize, &old->grid);
    carry_interior(resized, old, offset);
    for (size_t i = 0; i < old->puzzle->tile_count; i++) {
        const struct tile *tile = &old->puzzle->tiles[i];
        if (tile->role == TILE_ENTRANCE)
            carry_entrances(resized, &old->grid, tile->symbol, offset);
        else if (tile->role != TILE_TERRAIN)
            rescue_marker(resized, &old->grid, tile->symbol, offset);
    }
    return true;
}
