#include "speed/workloads.h"

#include "base/array.h"
#include "hedgehop/puzzles.h"
#include "hedgehop/writer.h"
#include "puzzles/maze/rules.h"
#include "support/contest.h"
#include "support/disk.h"
#include "support/grids.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <unistd.h>

static struct grid square(int side, char fill)
{
    struct grid grid;
    struct error error;
    cr_assert(grid_create(&grid, side, side, fill, &error), "%s", error.message);
    return grid;
}

static struct point anywhere(struct rng *rng, const struct grid *grid)
{
    return grid_point(grid, (size_t)rng_below(rng, (int)grid_area(grid)));
}

static void draw_line(struct grid *grid, struct point at, enum direction along, int length,
                      char tile)
{
    for (; length > 0 && grid_contains(grid, at); length--, at = point_step(at, along))
        grid_set(grid, at, tile);
}

static void strew_markers(struct rng *rng, struct grid *grid)
{
    for (const char *marker = "hsjCFT"; *marker;) {
        const struct point at = anywhere(rng, grid);
        if (grid_get(grid, at) == PLATFORM_CLEAR)
            grid_set(grid, at, *marker++);
    }
}

static struct grid make_ledges(struct rng *rng, int side)
{
    struct grid grid = square(side, PLATFORM_CLEAR);
    for (size_t left = grid_area(&grid) / 30; left > 0; left--) {
        const struct point at = anywhere(rng, &grid);
        draw_line(&grid, at, DIRECTION_RIGHT, rng_between(rng, 1, 4), PLATFORM_SOLID);
        if (rng_chance(rng, 25))
            draw_line(&grid, at, DIRECTION_UP, rng_between(rng, 2, 16), PLATFORM_LADDER);
    }
    strew_markers(rng, &grid);
    return grid;
}

static struct grid make_floors(struct rng *rng, int side)
{
    enum { HEADROOM = 3 };
    struct grid grid = square(side, PLATFORM_CLEAR);
    draw_line(&grid, (struct point){0, side - 1}, DIRECTION_RIGHT, side, PLATFORM_SOLID);
    for (int y = side - 2 - HEADROOM; y > 0; y -= HEADROOM + 1) {
        for (int x = 0; x < side; x += rng_between(rng, 7, 14))
            draw_line(&grid, (struct point){x, y}, DIRECTION_RIGHT, 10, PLATFORM_SOLID);
        for (int x = rng_below(rng, 10); x < side; x += rng_between(rng, 10, 40))
            draw_line(&grid, (struct point){x, y}, DIRECTION_DOWN, HEADROOM + 1, PLATFORM_LADDER);
    }
    strew_markers(rng, &grid);
    return grid;
}

static struct grid make_rubble(struct rng *rng, int side)
{
    return random_level(rng, side, side);
}

static struct grid make_serpent(struct rng *rng, int side)
{
    struct grid grid = square(side, PLATFORM_SOLID);
    const int last = (side - 2) / 2 * 2;
    for (int x = 0; x <= last; x += 2) {
        draw_line(&grid, (struct point){x, 0}, DIRECTION_DOWN, side - 1, PLATFORM_LADDER);
        grid_set(&grid, (struct point){x + 1, x % 4 == 0 ? side - 2 : 0}, PLATFORM_LADDER);
    }
    /* The goals are in niches beside its last stretch. */
    const int top = rng_between(rng, 2, side - 8);
    for (int i = 0; i < BROTHER_COUNT; i++) {
        grid_set(&grid, (struct point){0, i}, platform_contest_rules.base.actors[i].symbol);
        grid_set(&grid, (struct point){last + 1, top + 2 * i},
                 platform_contest_rules.base.goals[i].symbol);
    }
    return grid;
}

/* A way from this room to one that is still all wall, or DIRECTION_COUNT. */
static enum direction way_to_dig(struct rng *rng, const struct grid *grid, struct point room)
{
    const enum direction first = (enum direction)rng_below(rng, DIRECTION_COUNT);
    for (int turns = 0; turns < DIRECTION_COUNT; turns++) {
        const enum direction way = direction_turned(first, turns);
        if (grid_get(grid, point_step(point_step(room, way), way)) == MAZE_WALL)
            return way;
    }
    return DIRECTION_COUNT;
}

static struct grid make_labyrinth(struct rng *rng, int side)
{
    struct grid grid = square(side | 1, MAZE_WALL);
    struct point *trail = malloc(grid_area(&grid) / 4 * sizeof *trail);
    if (!trail)
        abort();
    trail[0] = (struct point){1, 1};
    for (int last = 0; last >= 0;) {
        const struct point room = trail[last];
        const enum direction way = way_to_dig(rng, &grid, room);
        if (way == DIRECTION_COUNT) {
            last--;
        } else {
            draw_line(&grid, room, way, 3, MAZE_OPEN);
            trail[++last] = point_step(point_step(room, way), way);
        }
    }
    free(trail);
    for (int door = 0; door < 16; door++)
        grid_set(&grid, (struct point){rng_below(rng, side - 1) | 1, door % 2 * (grid.height - 1)},
                 MAZE_ENTRANCE);
    grid_set(&grid, (struct point){side / 2 | 1, side / 2 | 1}, MAZE_GOAL);
    return grid;
}

const struct workload ledges = {"ledges", &platform_puzzle, make_ledges};
const struct workload floors = {"floors", &platform_puzzle, make_floors};
const struct workload rubble = {"rubble", &platform_puzzle, make_rubble};
const struct workload serpent = {"serpent", &platform_puzzle, make_serpent};
const struct workload labyrinth = {"labyrinth", &maze_puzzle, make_labyrinth};

static void append_case(struct buffer *text, const struct workload *workload, struct rng *rng,
                        int side)
{
    struct grid grid = workload->make(rng, side);
    writer_append_case(text, &grid);
    grid_free(&grid);
}

static const char *finish_file(struct buffer *text, const struct workload *workload)
{
    writer_append_end(text, workload->puzzle);
    cr_assert_not(text->failed);
    const char *path = scratch_file(textf("%s.in", workload->name), text->data);
    buffer_free(text);
    return path;
}

const char *workload_file(const struct workload *workload, int side, int count)
{
    struct rng rng = {1};
    struct buffer text = {0};
    for (int i = 0; i < count; i++)
        append_case(&text, workload, &rng, side);
    return finish_file(&text, workload);
}

const char *workload_contest_file(void)
{
    static const int sides[] = {10, 20, 20, 50, 50, 50, 100, 100, 200, 200};
    struct rng rng = {1};
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        append_case(&text, &ledges, &rng, sides[i]);
    return finish_file(&text, &ledges);
}

const char *workload_of_reference(const char *name)
{
    const char *path = scratch_path(name);
    if (access(path, R_OK) != 0) {
        const struct shell_result made = shell("'%s' .", shared_path("make-workloads"));
        cr_assert_eq(made.status, 0, "%s", made.err);
    }
    return path;
}
