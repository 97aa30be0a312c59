#include "generate/scatter.h"

#include "generate/cases.h"
#include "puzzles/maze/rules.h"
#include "puzzles/platform/rules.h"

struct point scatter_point(struct rng *rng, const struct grid *grid)
{
    return grid_point(grid, (size_t)rng_below(rng, (int)grid_area(grid)));
}

void scatter_order(struct rng *rng, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        const int other = rng_below(rng, i + 1);
        order[i] = other < i ? order[other] : i;
        order[other] = i;
    }
}

bool tile_is_terrain(const struct puzzle *puzzle, char symbol)
{
    return puzzle_tile(puzzle, symbol)->role == TILE_TERRAIN;
}

/* Looks a few times for a clear cell with a floor, if one is wanted; then takes any terrain. */
static struct point find_place(const struct puzzle *puzzle, struct rng *rng,
                               const struct grid *grid, bool on_floor)
{
    for (int looks = on_floor ? 12 : 0;; looks--) {
        const struct point at = scatter_point(rng, grid);
        const char tile = grid_get(grid, at);
        if (looks > 0
                ? tile == PLATFORM_CLEAR && platform_is_held(&platform_contest_rules, grid, at)
                : tile_is_terrain(puzzle, tile))
            return at;
    }
}

static void scatter_level(const struct puzzle *puzzle, struct rng *rng, struct grid *grid)
{
    const int solid = rng_between(rng, 10, 50), ladders = rng_below(rng, 25);
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        const int roll = rng_below(rng, 100);
        const int tile = roll < solid             ? PLATFORM_SOLID
                         : roll < solid + ladders ? PLATFORM_LADDER
                                                  : PLATFORM_CLEAR;
        grid->cells[cell] = (char)tile;
    }
    for (size_t i = 0; i < puzzle->tile_count; i++) {
        const struct tile *tile = &puzzle->tiles[i];
        if (tile->role == TILE_TERRAIN)
            continue;
        const bool on_floor = rng_chance(rng, tile->role == TILE_ACTOR ? 80 : 30);
        grid_set(grid, find_place(puzzle, rng, grid, on_floor), tile->symbol);
    }
}

static struct point scatter_rim_point(struct rng *rng, const struct grid *grid)
{
    struct point at = scatter_point(rng, grid);
    if (rng_chance(rng, 50))
        at.x = rng_chance(rng, 50) ? 0 : grid->width - 1;
    else
        at.y = rng_chance(rng, 50) ? 0 : grid->height - 1;
    return at;
}

static void scatter_maze(struct rng *rng, struct grid *grid)
{
    const int walls = rng_between(rng, 5, 45);
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        const bool wall = grid_on_rim(grid, grid_point(grid, cell)) || rng_chance(rng, walls);
        grid->cells[cell] = wall ? MAZE_WALL : MAZE_OPEN;
    }
    const int x = rng_between(rng, 1, grid->width - 2), y = rng_between(rng, 1, grid->height - 2);
    grid_set(grid, (struct point){x, y}, MAZE_GOAL);
    const int most = rng_chance(rng, 70) ? 3 : grid->width + grid->height;
    for (int doors = rng_between(rng, 1, most); doors > 0; doors--) {
        const struct point at = scatter_rim_point(rng, grid);
        if (!maze_entrance_fault(grid, at))
            grid_set(grid, at, MAZE_ENTRANCE);
    }
}

void scatter_case(const struct puzzle *puzzle, struct rng *rng, struct grid *grid)
{
    if (puzzle->id == PUZZLE_PLATFORM)
        scatter_level(puzzle, rng, grid);
    else
        scatter_maze(rng, grid);
}

bool scatter_small_case(const struct puzzle *puzzle, struct rng *rng, struct grid *grid,
                        struct error *error)
{
    const int height =
        rng_chance(rng, 90) ? rng_between(rng, 4, 7) : rng_between(rng, puzzle->min_side, 9);
    const int width = SMALL_CASE_CELLS / height - rng_chance(rng, 25);
    if (!grid_create(grid, width, height, puzzle->clear, error))
        return false;
    scatter_case(puzzle, rng, grid);
    return true;
}

static void swap_cells(struct grid *grid, struct point a, struct point b)
{
    const char tile = grid_get(grid, a);
    grid_set(grid, a, grid_get(grid, b));
    grid_set(grid, b, tile);
}

static void nudge_entrance(struct rng *rng, struct grid *grid)
{
    const struct point at = scatter_rim_point(rng, grid);
    if (rng_chance(rng, 30)) {
        grid_set(grid, at, grid_get(grid, at) == MAZE_WALL ? MAZE_ENTRANCE : MAZE_WALL);
        return;
    }
    const struct point beside = point_step(at, (enum direction)rng_below(rng, DIRECTION_COUNT));
    const bool slides = grid_contains(grid, beside) && grid_on_rim(grid, beside);
    swap_cells(grid, at, slides ? beside : scatter_rim_point(rng, grid));
}

void scatter_nudge(const struct puzzle *puzzle, struct rng *rng, struct grid *grid)
{
    const struct tile *tile = &puzzle->tiles[rng_below(rng, (int)puzzle->tile_count)];
    const struct point at = scatter_point(rng, grid);
    if (tile->role == TILE_ENTRANCE)
        nudge_entrance(rng, grid);
    else if (tile->role == TILE_TERRAIN)
        grid_set(grid, at, tile->symbol);
    else
        swap_cells(grid, grid_find(grid, tile->symbol), at);
}
