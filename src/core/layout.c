#include "core/layout.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

static void furnish_corners(struct level *level)
{
    const struct rules *rules = level_rules(level);
    const struct point last = {level->grid.width - 1, level->grid.height - 1};
    for (int i = 0; i < rules->tile_count; i++) {
        const struct tile *tile = &rules->tiles[i];
        if (tile->role != TILE_TERRAIN)
            layout_place_near(level, tile->symbol,
                              tile->role == TILE_GOAL ? last : (struct point){0, 0});
    }
}

struct layout layout_of(const struct puzzle *puzzle)
{
    struct layout layout = puzzle->layout ? *puzzle->layout : (struct layout){0};
    if (layout.usual_size.x == 0)
        layout.usual_size.x = layout.usual_size.y = int_max(8, puzzle->min_side);
    if (!layout.furnish)
        layout.furnish = furnish_corners;
    return layout;
}

static enum tile_role role_of(const struct rules *rules, char symbol)
{
    const struct tile *tile = rules_tile(rules, symbol);
    return tile ? tile->role : TILE_TERRAIN;
}

bool layout_is_marker(const struct rules *rules, char tile)
{
    return role_of(rules, tile) != TILE_TERRAIN;
}

bool layout_is_unique(const struct rules *rules, char tile)
{
    const enum tile_role role = role_of(rules, tile);
    return role == TILE_ACTOR || role == TILE_GOAL;
}

static struct block interior_of(const struct puzzle *puzzle, int width, int height)
{
    const int rim = puzzle->layout && puzzle->layout->has_rim;
    return (struct block){rim, rim, width - 2 * rim, height - 2 * rim};
}

struct block layout_interior(const struct level *level)
{
    return interior_of(level->puzzle, level->grid.width, level->grid.height);
}

char layout_blank(const struct level *level, struct point at)
{
    if (block_contains(layout_interior(level), at))
        return level->puzzle->clear;
    return level->puzzle->wall;
}

const char *layout_refusal(const struct level *level, struct point at, char tile)
{
    const struct layout *layout = level->puzzle->layout;
    if (layout && layout->refusal)
        return layout->refusal(level, at, tile);
    if (tile == level->puzzle->wall || block_contains(layout_interior(level), at))
        return NULL;
    return "the rim stays closed";
}

void layout_place_near(struct level *level, char marker, struct point wish)
{
    enum { NOT_CLEAR = 2 * GRID_MAX_SIDE };
    const struct block inside = layout_interior(level);
    struct point best = wish = block_nearest(inside, wish);
    int least = grid_get(&level->grid, wish) == level->puzzle->clear ? 0 : INT_MAX;
    for (struct point at = block_corner(inside); least > 0 && at.y < inside.y + inside.height;
         at.y++) {
        for (at.x = inside.x; at.x < inside.x + inside.width; at.x++) {
            const char tile = grid_get(&level->grid, at);
            const int cost =
                point_distance(at, wish) + (tile == level->puzzle->clear ? 0 : NOT_CLEAR);
            if (cost < least && !layout_is_marker(level_rules(level), tile)) {
                least = cost;
                best = at;
            }
        }
    }
    grid_set(&level->grid, best, marker);
}

bool layout_check_size(const struct rules *rules, int width, int height, struct error *error)
{
    const struct puzzle *puzzle = rules->puzzle;
    if (int_min(width, height) < puzzle->min_side || int_max(width, height) > LAYOUT_MAX_SIDE)
        return error_set(error, "each side must be from %d to %d", puzzle->min_side,
                         LAYOUT_MAX_SIDE);
    const struct block inside = interior_of(puzzle, width, height);
    const int markers = rules->actor_count + rules->goal_count;
    assert(!block_is_empty(inside));
    if (inside.width * inside.height < markers)
        return error_set(error, "a %s needs at least %d cells", puzzle->noun, markers);
    return true;
}

static bool create_blank(struct level *level, const struct rules *rules, int width, int height,
                         struct error *error)
{
    const struct puzzle *puzzle = rules->puzzle;
    *level = level_under(rules, (struct grid){0});
    if (!layout_check_size(rules, width, height, error) ||
        !grid_create(&level->grid, width, height, puzzle->wall, error))
        return false;
    const struct block inside = layout_interior(level);
    for (int y = inside.y; y < inside.y + inside.height; y++)
        memset(grid_row(&level->grid, y) + inside.x, puzzle->clear, (size_t)inside.width);
    return true;
}

bool layout_create(struct level *level, const struct rules *rules, int width, int height,
                   struct error *error)
{
    if (!create_blank(level, rules, width, height, error))
        return false;
    layout_of(rules->puzzle).furnish(level);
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

static void carry_rim_markers(struct level *resized, const struct grid *old, char tile,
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
        layout_place_near(resized, tile, point_add(was, offset));
}

bool layout_resize(struct level *resized, const struct level *old, const struct resize *resize,
                   struct error *error)
{
    const struct rules *rules = level_rules(old);
    if (!create_blank(resized, rules, resize->width, resize->height, error))
        return false;
    const struct point offset = resize_offset(resize, &old->grid);
    carry_interior(resized, old, offset);
    for (int i = 0; i < rules->tile_count; i++) {
        const char tile = rules->tiles[i].symbol;
        if (layout_is_unique(rules, tile))
            rescue_marker(resized, &old->grid, tile, offset);
        else if (layout_is_marker(rules, tile) && layout_of(old->puzzle).has_rim)
            carry_rim_markers(resized, &old->grid, tile, offset);
    }
    return true;
}
