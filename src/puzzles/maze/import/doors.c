/* From the gaps and starts of a sketch to entrances. */
#include "puzzles/maze/import/sketch.h"

#include "base/array.h"
#include "base/number.h"
#include "base/text.h"

#include <limits.h>
#include <stdlib.h>

/* Clockwise from the top left, going round as often as need be. */
static struct point rim_cell(const struct grid *grid, int index)
{
    const int right = grid->width - 1, bottom = grid->height - 1, half = right + bottom;
    const int along = index % half;
    const struct point at = {int_min(along, right), int_max(0, along - right)};
    return index / half % 2 == 0 ? at : (struct point){right - at.x, bottom - at.y};
}

/* A stretch of the rim with no wall: its cells from `first` up to `end`. */
struct gap {
    int first, end;
};

struct tally {
    size_t narrowed, closed;
};

static struct point find_in_gap(const struct grid *grid, struct gap gap, char tile)
{
    for (int i = gap.first; i < gap.end; i++)
        if (grid_get(grid, rim_cell(grid, i)) == tile)
            return rim_cell(grid, i);
    return NOWHERE;
}

/* Best is a cell with a way in, then the start, then the middle. NOWHERE for a lone corner. */
static struct point choose_door(const struct grid *grid, struct gap gap)
{
    struct point door = NOWHERE;
    int least = INT_MAX;
    for (int i = gap.first; i < gap.end; i++) {
        const struct point at = rim_cell(grid, i);
        const int flaws = 2 * maze_is_blocked(grid, at) + (grid_get(grid, at) != SKETCH_START);
        const int cost = flaws * grid_rim_length(grid) + abs(2 * i + 1 - gap.first - gap.end);
        if (cost < least && !maze_is_corner(grid, at)) {
            door = at;
            least = cost;
        }
    }
    return door;
}

/* A start that gets no door here moves inside, where it is given one later. */
static void settle_start(struct import *import, struct point start, struct point door)
{
    struct grid *grid = &import->level.grid;
    if (door.x >= 0 && !point_equal(start, door))
        import_note(import, "moved the start from %d,%d to the entrance at %d,%d", start.x, start.y,
                    door.x, door.y);
    const struct point inside = door.x < 0 ? sketch_nearest_open(grid, start) : NOWHERE;
    if (inside.x >= 0)
        grid_set(grid, inside, SKETCH_START);
}

static void close_gap(struct import *import, struct gap gap, struct tally *tally)
{
    struct grid *grid = &import->level.grid;
    const struct point start = find_in_gap(grid, gap, SKETCH_START);
    const bool is_way_out = start.x < 0 && find_in_gap(grid, gap, MAZE_GOAL).x >= 0;
    const struct point door = is_way_out ? NOWHERE : choose_door(grid, gap);
    for (int i = gap.first; i < gap.end; i++)
        grid_set(grid, rim_cell(grid, i), MAZE_WALL);
    if (door.x >= 0)
        grid_set(grid, door, MAZE_ENTRANCE);
    /* Most of the notes are kept for what comes later, however many starts there are. */
    if (start.x >= 0 && (door.x < 0 || import->note_count < IMPORT_MOST_NOTES / 4))
        settle_start(import, start, door);
    tally->narrowed += door.x >= 0 && gap.end - gap.first > 1;
    tally->closed += door.x < 0 && !is_way_out;
}

static void close_gaps(struct import *import)
{
    const struct grid *grid = &import->level.grid;
    struct tally tally = {0};
    int wall = 0; /* every side has one by now */
    while (grid_get(grid, rim_cell(grid, wall)) != MAZE_WALL)
        wall++;
    for (int i = wall + 1, first = i; i <= wall + grid_rim_length(grid); i++) {
        if (grid_get(grid, rim_cell(grid, i)) != MAZE_WALL)
            continue;
        if (first < i)
            close_gap(import, (struct gap){first, i}, &tally);
        first = i + 1;
    }
    if (tally.narrowed > 0)
        import_note(import, "narrowed %zu wide gap%s in the rim to one entrance", tally.narrowed,
                    text_plural(tally.narrowed));
    if (tally.closed > 0)
        import_note(import, "closed %zu open corner%s of the rim", tally.closed,
                    text_plural(tally.closed));
}

/* A straight way from an open cell out to the rim. */
struct way_out {
    struct point from, door;
    enum direction direction;
    int walls; /* at most this many stand in it, the rim included */
};

static void consider_ways_out(const struct grid *grid, struct point from, struct way_out *best)
{
    const struct point doors[DIRECTION_COUNT] = {
        {from.x, 0}, {grid->width - 1, from.y}, {from.x, grid->height - 1}, {0, from.y}};
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const struct point door = doors[direction];
        const int walls = point_distance(door, from);
        const bool is_there = walls == 1 && grid_get(grid, door) == MAZE_ENTRANCE;
        if (walls - is_there < best->walls && !maze_entrance_fault(grid, door))
            *best = (struct way_out){from, door, direction, walls - is_there};
    }
}

/* A breadth-first walk over the open cells inside the rim. */
struct stroll {
    struct grid unseen; /* the maze, with a wall on each cell that has been queued */
    uint32_t *queue;
    size_t queued, capacity;
};

static bool visit(struct stroll *stroll, struct point at)
{
    if (grid_get(&stroll->unseen, at) == MAZE_WALL || grid_on_rim(&stroll->unseen, at))
        return true;
    uint32_t *queue =
        array_grow(stroll->queue, &stroll->capacity, stroll->queued + 1, sizeof *queue);
    if (!queue)
        return false;
    stroll->queue = queue;
    queue[stroll->queued++] = (uint32_t)grid_index(&stroll->unseen, at);
    grid_set(&stroll->unseen, at, MAZE_WALL);
    return true;
}

/* The way through the fewest walls, and among those the shortest walk from the start. */
static bool find_way_out(const struct grid *grid, struct point start, struct way_out *way,
                         struct error *error)
{
    struct stroll stroll = {0};
    *way = (struct way_out){.door = NOWHERE, .walls = INT_MAX};
    bool ok = grid_copy(&stroll.unseen, grid, error) && visit(&stroll, start);
    for (size_t next = 0; ok && next < stroll.queued && way->walls > 1; next++) {
        const struct point at = grid_point(grid, stroll.queue[next]);
        consider_ways_out(grid, at, way);
        for (enum direction side = 0; ok && side < DIRECTION_COUNT; side++)
            ok = visit(&stroll, point_step(at, side));
    }
    grid_free(&stroll.unseen);
    free(stroll.queue);
    return ok || error_no_memory(error);
}

static size_t dig(struct grid *grid, const struct way_out *way)
{
    size_t dug = 0;
    for (struct point at = way->from; !point_equal(at, way->door);
         at = point_step(at, way->direction)) {
        if (grid_get(grid, at) == MAZE_WALL) {
            grid_set(grid, at, MAZE_OPEN);
            dug++;
        }
    }
    grid_set(grid, way->door, MAZE_ENTRANCE);
    return dug;
}

static bool give_door(struct import *import, struct point start, struct error *error)
{
    struct way_out way;
    if (!find_way_out(&import->level.grid, start, &way, error))
        return false;
    if (way.door.x < 0) {
        import_note(import, "dropped the start at %d,%d: the rim has no room for its door", start.x,
                    start.y);
        return true;
    }
    const size_t dug = dig(&import->level.grid, &way);
    import_note(import, "the start at %d,%d is inside the maze; gave it the nearest door, at %d,%d",
                start.x, start.y, way.door.x, way.door.y);
    if (dug > 0)
        import_note(import, "opened %zu wall%s on the way to that door", dug, text_plural(dug));
    return true;
}

bool doors_make(struct import *import, struct error *error)
{
    enum { MOST_STARTS = 4 }; /* each costs a search of the maze, and two notes */
    struct grid *grid = &import->level.grid;
    close_gaps(import);
    size_t starts = 0;
    for (struct point at = grid_find(grid, SKETCH_START); at.x >= 0;
         at = grid_find_next(grid, SKETCH_START, at)) {
        grid_set(grid, at, MAZE_OPEN);
        if (starts++ < MOST_STARTS && !give_door(import, at, error))
            return false;
    }
    if (starts > MOST_STARTS)
        import_note(import, "found %zu starts inside the maze; only the first %d have doors",
                    starts, MOST_STARTS);
    return true;
}
