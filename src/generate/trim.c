#include "generate/trim.h"

#include "base/number.h"
#include "generate/cases.h"
#include "generate/scatter.h"
#include "puzzles/maze/rules.h"

#include <limits.h>
#include <stdlib.h>

/* A marker would rather go this much further than take the place of a wall or a ladder. */
enum { DETOUR = 3 };

static bool is_in_band(struct band band, struct point at)
{
    const int line = band.of_rows ? at.y : at.x;
    return line >= band.first && line < band.first + band.count;
}

/* Where a cell is once the band has gone; for a cell of the band, the nearest that is left. */
static struct point after_cut(struct band band, const struct grid *smaller, struct point at)
{
    int *line = band.of_rows ? &at.y : &at.x;
    if (*line >= band.first)
        *line = int_max(*line - band.count, band.first);
    return (struct point){int_min(at.x, smaller->width - 1), int_min(at.y, smaller->height - 1)};
}

static bool is_hedged(const struct puzzle *puzzle, const struct grid *grid, struct point at)
{
    return puzzle->id == PUZZLE_MAZE && grid_on_rim(grid, at);
}

static void put_near(const struct puzzle *puzzle, struct grid *grid, char marker, struct point near)
{
    struct point best = NOWHERE;
    int least = INT_MAX;
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        const struct point at = grid_point(grid, cell);
        const int cost =
            point_distance(at, near) + (grid->cells[cell] == puzzle->clear ? 0 : DETOUR);
        if (cost < least && tile_is_terrain(puzzle, grid->cells[cell]) &&
            !is_hedged(puzzle, grid, at)) {
            least = cost;
            best = at;
        }
    }
    if (best.x >= 0)
        grid_set(grid, best, marker);
}

static void mend_rim(const struct grid *grid, struct band band, struct grid *smaller)
{
    for (size_t cell = 0; cell < grid_area(smaller); cell++)
        if (grid_on_rim(smaller, grid_point(smaller, cell)))
            smaller->cells[cell] = MAZE_WALL;
    for (struct point door = grid_find(grid, MAZE_ENTRANCE); door.x >= 0;
         door = grid_find_next(grid, MAZE_ENTRANCE, door)) {
        const struct point at = after_cut(band, smaller, door);
        if (!maze_entrance_fault(smaller, at))
            grid_set(smaller, at, MAZE_ENTRANCE);
    }
}

static void mend(const struct puzzle *puzzle, const struct grid *grid, struct band band,
                 struct grid *smaller)
{
    if (puzzle->id == PUZZLE_MAZE)
        mend_rim(grid, band, smaller);
    for (size_t i = 0; i < puzzle->tile_count; i++) {
        const struct tile *tile = &puzzle->tiles[i];
        const bool is_single = tile->role == TILE_ACTOR || tile->role == TILE_GOAL;
        if (is_single && grid_find(smaller, tile->symbol).x < 0)
            put_near(puzzle, smaller, tile->symbol,
                     after_cut(band, smaller, grid_find(grid, tile->symbol)));
    }
}

bool trim_band(const struct puzzle *puzzle, const struct grid *grid, struct band band,
               struct grid *smaller, struct error *error)
{
    if (!grid_create(smaller, grid->width - (band.of_rows ? 0 : band.count),
                     grid->height - (band.of_rows ? band.count : 0), puzzle->clear, error))
        return false;
    char *next = smaller->cells;
    for (struct point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            if (!is_in_band(band, at))
                *next++ = grid_get(grid, at);
    if (!case_is_legal(puzzle, smaller))
        mend(puzzle, grid, band, smaller);
    return true;
}

void trim_tiles(const struct puzzle *puzzle, struct grid *grid, struct point corner, int side,
                bool filling)
{
    const int right = int_min(corner.x + side, grid->width);
    const int bottom = int_min(corner.y + side, grid->height);
    for (struct point at = corner; at.y < bottom; at.y++) {
        for (at.x = corner.x; at.x < right; at.x++) {
            const char tile = grid_get(grid, at);
            const bool hedged = is_hedged(puzzle, grid, at);
            if (tile == puzzle->clear || !(hedged || tile_is_terrain(puzzle, tile)))
                continue;
            if (filling)
                grid_set(grid, at, puzzle->wall);
            else if (!hedged)
                grid_set(grid, at, puzzle->clear);
        }
    }
}
