#include "puzzles/maze/place_entrances.h"

#include "puzzles/maze/walk.h"

#include <stdlib.h>

/* A walker follows the outer hedge from his door to the next one anticlockwise. So the places for
 * doors cut that hedge into stretches, each of which has a view of the goal or not, and a walker
 * finds the goal if any stretch between his door and the next open one does. */
struct door {
    struct point at;
    bool has_view, open;
};

struct rim {
    struct door *doors; /* anticlockwise */
    int count;
};

static struct point next_on_rim(const struct grid *grid, struct point at)
{
    if (at.x == 0 && at.y < grid->height - 1)
        return point_step(at, DIRECTION_DOWN);
    if (at.y == grid->height - 1 && at.x < grid->width - 1)
        return point_step(at, DIRECTION_RIGHT);
    return point_step(at, at.y > 0 ? DIRECTION_UP : DIRECTION_LEFT);
}

/* Opens every door that it can, to see how each walk ends, and leaves them so. */
static void survey(struct grid *grid, struct rim *rim)
{
    struct point at = {0, 0};
    for (int i = 0; i < grid_rim_length(grid); i++, at = next_on_rim(grid, at)) {
        if (!maze_is_blocked(grid, at) && !maze_entrance_fault(grid, at)) {
            grid_set(grid, at, MAZE_ENTRANCE);
            rim->doors[rim->count++] = (struct door){.at = at};
        }
    }
    const struct sight sight = maze_sight(&maze_contest_rules, grid);
    for (int i = 0; i < rim->count; i++)
        rim->doors[i].has_view =
            walker_finds_goal(walker_enter(&maze_contest_rules, grid, &sight, rim->doors[i].at));
}

/* Whether a stretch between this door and the nearest open one, ahead or behind, has a view. */
static bool has_view(const struct rim *rim, int door, bool ahead)
{
    for (int i = 0; i < rim->count; i++) {
        const struct door *other =
            &rim->doors[(door + (ahead ? i : rim->count - 1 - i)) % rim->count];
        if (ahead && other->open)
            return false;
        if (other->has_view || other->open)
            return other->has_view;
    }
    return false;
}

/* A new door splits a walk in two, and adds to the finders only if both parts have a view. */
static bool adds_finder(const struct rim *rim, int door, int opened)
{
    return has_view(rim, door, true) && (opened == 0 || has_view(rim, door, false));
}

/* Lists the doors so that each is far from those before it: opposite, then at the quarters, and so
 * on. That is counting with the bits reversed. */
static void spread_order(int first, int *order, int count)
{
    int span = 1;
    while (span < count)
        span *= 2;
    for (int listed = 0, place = 0; listed < count;) {
        const int door = place * count / span;
        if ((place + 1) * count / span > door)
            order[listed++] = (first + door) % count;
        int bit = span / 2;
        for (; place & bit; bit /= 2)
            place ^= bit;
        place |= bit;
    }
}

/* First the finders, then doors that leave their number as it is. */
static int choose_doors(struct rim *rim, const int *order, struct maze_answer wanted)
{
    int opened = 0;
    for (int i = 0; i < 2 * rim->count && opened < wanted.entrances; i++) {
        const int door = order[i % rim->count];
        if (rim->doors[door].open)
            continue;
        const bool needs_finder = i < rim->count && opened < wanted.found;
        if (wanted.found < 0 || adds_finder(rim, door, opened) == needs_finder) {
            rim->doors[door].open = true;
            opened++;
        }
    }
    return opened;
}

/* Puts entrances that lead nowhere wherever there is room. */
static int add_blocked(struct grid *grid, int wanted)
{
    int added = 0;
    struct point at = {0, 0};
    for (int i = 0; i < grid_rim_length(grid) && added < wanted; i++, at = next_on_rim(grid, at)) {
        if (maze_is_blocked(grid, at) && !maze_entrance_fault(grid, at)) {
            grid_set(grid, at, MAZE_ENTRANCE);
            added++;
        }
    }
    return added;
}

bool doors_open(struct grid *grid, struct maze_answer wanted, struct rng *rng, int *blocked,
                struct error *error)
{
    struct rim rim = {calloc((size_t)grid_rim_length(grid), sizeof *rim.doors), 0};
    int *order = calloc((size_t)grid_rim_length(grid), sizeof *order);
    const bool ok = rim.doors && order;
    if (ok) {
        survey(grid, &rim);
        spread_order(rng_below(rng, grid_rim_length(grid)), order, rim.count);
        const int opened = choose_doors(&rim, order, wanted);
        for (int i = 0; i < rim.count; i++)
            grid_set(grid, rim.doors[i].at, rim.doors[i].open ? MAZE_ENTRANCE : MAZE_WALL);
        *blocked = add_blocked(grid, wanted.entrances - opened);
    }
    free(rim.doors);
    free(order);
    return ok || error_no_memory(error);
}
