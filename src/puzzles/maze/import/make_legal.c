/* From a sketch to a legal maze: a whole rim, entrances for its gaps and starts, and one goal. */
#include "base/array.h"
#include "base/number.h"
#include "base/text.h"
#include "core/words.h"
#include "os/job.h"
#include "puzzles/maze/import/sketch.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The open cell inside the rim that is closest to `to`, or NOWHERE. */
static struct point nearest_open(const struct grid *grid, struct point to)
{
    struct point nearest = NOWHERE;
    int least = INT_MAX;
    for (struct point at = {1, 1}; at.y < grid->height - 1; at.y++) {
        job_report_again();
        for (at.x = 1; at.x < grid->width - 1; at.x++) {
            const int distance = point_distance(at, to);
            if (distance < least && grid_get(grid, at) == MAZE_OPEN) {
                nearest = at;
                least = distance;
            }
        }
    }
    return nearest;
}

/* 'E' is an entrance beside a goal, as in the contest, and otherwise the end. */
static void interpret_letter_e(struct grid *grid)
{
    const char meaning = grid_find(grid, MAZE_GOAL).x >= 0 ? SKETCH_START : MAZE_GOAL;
    for (struct point at = grid_find(grid, MAZE_ENTRANCE); at.x >= 0;
         at = grid_find_next(grid, MAZE_ENTRANCE, at))
        grid_set(grid, at, meaning);
}

/* What one side of the rim is like. */
struct rim_side {
    int percent_walled;
    bool
        has_corridor; /* a gap in it leads from one place to another, which closing it would part */
};

static struct rim_side survey_side(const struct grid *grid, enum direction side)
{
    const bool across = side == DIRECTION_UP || side == DIRECTION_DOWN;
    const int length = across ? grid->width : grid->height;
    struct point at = {side == DIRECTION_RIGHT ? grid->width - 1 : 0,
                       side == DIRECTION_DOWN ? grid->height - 1 : 0};
    int walls = 0, last_way = -1; /* in this gap */
    bool has_corridor = false;
    for (int i = 0; i < length;
         i++, at = point_step(at, across ? DIRECTION_RIGHT : DIRECTION_DOWN)) {
        if (grid_get(grid, at) == MAZE_WALL) {
            walls++;
            last_way = -1;
        } else if (grid_get(grid, point_step(at, direction_turned(side, 2))) != MAZE_WALL) {
            has_corridor |= last_way >= 0 && last_way < i - 1;
            last_way = i;
        }
    }
    return (struct rim_side){100 * walls / length, has_corridor};
}

/* With one side open the drawing may have no rim at all, so the others must be more solid. */
static int find_open_sides(const struct grid *grid, bool open[DIRECTION_COUNT])
{
    const bool too_small = grid->width < MAZE_MIN_SIDE || grid->height < MAZE_MIN_SIDE;
    bool any = too_small;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        any |= survey_side(grid, side).percent_walled < 50;
    int count = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const struct rim_side rim = survey_side(grid, side);
        open[side] = too_small || rim.has_corridor || (any && rim.percent_walled < 80);
        count += open[side];
    }
    return count;
}

static bool add_rim(struct import *import, struct error *error)
{
    struct grid *grid = &import->level.grid, larger;
    bool open[DIRECTION_COUNT];
    const int sides = find_open_sides(grid, open);
    if (sides == 0)
        return true;
    const int left = open[DIRECTION_LEFT], top = open[DIRECTION_UP];
    if (!grid_create(&larger, left + grid->width + open[DIRECTION_RIGHT],
                     top + grid->height + open[DIRECTION_DOWN], MAZE_WALL, error))
        return false;
    for (int y = 0; y < grid->height; y++)
        memcpy(grid_row(&larger, top + y) + left, grid_row(grid, y), (size_t)grid->width);
    import_note(import, "added a rim on %d open side%s, so the maze is %d x %d, not %d x %d", sides,
                text_plural((size_t)sides), larger.width, larger.height, grid->width, grid->height);
    grid_free(grid);
    *grid = larger;
    import->rulers[ACROSS].first -= left;
    import->rulers[DOWN].first -= top;
    return true;
}

/* Keeps the first goal inside the rim, or else the first on it. */
static struct point keep_one_goal(struct grid *grid, size_t *count)
{
    struct point kept = NOWHERE;
    for (struct point at = grid_find(grid, MAZE_GOAL); at.x >= 0;
         at = grid_find_next(grid, MAZE_GOAL, at)) {
        if ((*count)++ == 0 || (grid_on_rim(grid, kept) && !grid_on_rim(grid, at)))
            kept = at;
        grid_set(grid, at, MAZE_OPEN);
    }
    if (kept.x >= 0)
        grid_set(grid, kept, MAZE_GOAL);
    return kept;
}

/* A goal on the rim stays for now, so that make_doors() knows its gap for the way out. */
static void settle_goal(struct import *import)
{
    struct grid *grid = &import->level.grid;
    size_t count = 0;
    const struct point goal = keep_one_goal(grid, &count);
    if (count > 1)
        import_note(import, "found %zu goals; kept the one at %s", count, words_cell(goal).text);
    if (count == 0 || !grid_on_rim(grid, goal))
        return;
    const struct point inside = nearest_open(grid, goal);
    if (inside.x < 0) {
        import_note(import, "dropped the goal at %s: it is on the rim", words_cell(goal).text);
        return;
    }
    grid_set(grid, inside, MAZE_GOAL);
    import_note(import, "moved the goal off the rim, from %s to %s", words_cell(goal).text,
                words_cell(inside).text);
}

/* Entrances. */

/* Clockwise from the top left, going round as often as need be. */
static struct point rim_cell(const struct grid *grid, int index)
{
    const int right = grid->width - 1, bottom = grid->height - 1, half = right + bottom;
    const int along = index % half;
    const struct point at = {int_min(along, right), int_max(0, along - right)};
    return index / half % 2 == 0 ? at : (struct point){right - at.x, bottom - at.y};
}

/* A stretch of the rim with no wall: its cells from `first` up to `end`. */
struct rim_gap {
    int first, end;
};

struct gap_counts {
    size_t narrowed, closed;
};

static struct point find_in_gap(const struct grid *grid, struct rim_gap gap, char tile)
{
    for (int i = gap.first; i < gap.end; i++)
        if (grid_get(grid, rim_cell(grid, i)) == tile)
            return rim_cell(grid, i);
    return NOWHERE;
}

/* Best is a cell with a way in, then the start, then the middle. NOWHERE for a lone corner. */
static struct point choose_door(const struct grid *grid, struct rim_gap gap)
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
        import_note(import, "moved the start from %s to the entrance at %s", words_cell(start).text,
                    words_cell(door).text);
    const struct point inside = door.x < 0 ? nearest_open(grid, start) : NOWHERE;
    if (inside.x >= 0)
        grid_set(grid, inside, SKETCH_START);
}

static void close_gap(struct import *import, struct rim_gap gap, struct gap_counts *tally)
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
    struct gap_counts tally = {0};
    int wall = 0; /* every side has one by now */
    while (grid_get(grid, rim_cell(grid, wall)) != MAZE_WALL)
        wall++;
    for (int i = wall + 1, first = i; i <= wall + grid_rim_length(grid); i++) {
        if (grid_get(grid, rim_cell(grid, i)) != MAZE_WALL)
            continue;
        if (first < i)
            close_gap(import, (struct rim_gap){first, i}, &tally);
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
struct open_walk {
    struct grid unseen; /* the maze, with a wall on each cell that has been queued */
    uint32_t *queue;
    size_t queued, capacity;
};

static bool visit(struct open_walk *walk, struct point at)
{
    if (grid_get(&walk->unseen, at) == MAZE_WALL || grid_on_rim(&walk->unseen, at))
        return true;
    uint32_t *queue = array_grow(walk->queue, &walk->capacity, walk->queued + 1, sizeof *queue);
    if (!queue)
        return false;
    walk->queue = queue;
    queue[walk->queued++] = (uint32_t)grid_index(&walk->unseen, at);
    grid_set(&walk->unseen, at, MAZE_WALL);
    return true;
}

/* The way through the fewest walls, and among those the shortest walk from the start. */
static bool find_way_out(const struct grid *grid, struct point start, struct way_out *way,
                         struct error *error)
{
    struct open_walk walk = {0};
    *way = (struct way_out){.door = NOWHERE, .walls = INT_MAX};
    bool ok = grid_copy(&walk.unseen, grid, error) && visit(&walk, start);
    for (size_t next = 0; ok && next < walk.queued && way->walls > 1; next++) {
        job_give_way(next);
        const struct point at = grid_point(grid, walk.queue[next]);
        consider_ways_out(grid, at, way);
        for (enum direction side = 0; ok && side < DIRECTION_COUNT; side++)
            ok = visit(&walk, point_step(at, side));
    }
    grid_free(&walk.unseen);
    free(walk.queue);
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
        import_note(import, "dropped the start at %s: the rim has no room for its door",
                    words_cell(start).text);
        return true;
    }
    const size_t dug = dig(&import->level.grid, &way);
    import_note(import, "the start at %s is inside the maze; gave it the nearest door, at %s",
                words_cell(start).text, words_cell(way.door).text);
    if (dug > 0)
        import_note(import, "opened %zu wall%s on the way to that door", dug, text_plural(dug));
    return true;
}

/* Closes the rim but for one entrance in each gap, and gives a start inside the maze a door. */
static bool make_doors(struct import *import, struct error *error)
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

/* What the user asks for. */

static bool check_inside(const struct grid *grid, const char *what, struct point at,
                         struct error *error)
{
    return grid_contains(grid, at) ||
           error_set(error, "%s at %s is outside the maze; expected (0,0) to %s", what,
                     words_cell(at).text,
                     words_cell((struct point){grid->width - 1, grid->height - 1}).text);
}

static bool place_goal(struct grid *grid, struct point at, struct error *error)
{
    if (!check_inside(grid, "the goal", at, error))
        return false;
    const struct point old = grid_find(grid, MAZE_GOAL);
    if (old.x >= 0)
        grid_set(grid, old, MAZE_OPEN);
    const struct point nearest = nearest_open(grid, at);
    if (nearest.x < 0)
        return error_set(error, "the maze has no open cell for a goal");
    if (!point_equal(nearest, at))
        return error_set(error, "the goal at %s is %s; the nearest open cell is %s",
                         words_cell(at).text, grid_on_rim(grid, at) ? "on the rim" : "in a wall",
                         words_cell(nearest).text);
    grid_set(grid, at, MAZE_GOAL);
    return true;
}

static bool place_entrance(struct import *import, struct point at, struct error *error)
{
    struct grid *grid = &import->level.grid;
    if (!check_inside(grid, "the entrance", at, error))
        return false;
    const char *fault = maze_entrance_fault(grid, at);
    if (fault)
        return error_set(error, "cannot put an entrance at %s of this %d x %d maze: %s",
                         words_cell(at).text, grid->width, grid->height, fault);
    if (maze_is_blocked(grid, at))
        import_note(import, "the entrance at %s has no way in", words_cell(at).text);
    grid_set(grid, at, MAZE_ENTRANCE);
    return true;
}

static bool apply_options(struct import *import, const struct import_options *options,
                          struct error *error)
{
    if (options->goal && !place_goal(&import->level.grid, *options->goal, error))
        return false;
    for (size_t i = 0; i < options->start_count; i++)
        if (!place_entrance(import, options->starts[i], error))
            return false;
    return true;
}

static void note_if_missing(struct import *import, char tile, const char *name, bool has_options)
{
    if (grid_find(&import->level.grid, tile).x >= 0)
        return;
    import->is_draft = true;
    if (has_options)
        import_note(import, "this is a draft with no %s; add --%s X,Y, or place one in the window",
                    name, name);
    else
        import_note(import,
                    "this is a draft with no %s; choose the %s tile in Edit and click a cell", name,
                    name);
}

bool sketch_make_legal(struct import *import, const struct import_options *options,
                       struct error *error)
{
    interpret_letter_e(&import->level.grid);
    if (!add_rim(import, error))
        return false;
    settle_goal(import);
    if (!make_doors(import, error) || !apply_options(import, options, error))
        return false;
    note_if_missing(import, MAZE_GOAL, "goal", !options->in_window);
    note_if_missing(import, MAZE_ENTRANCE, "entrance", !options->in_window);
    return true;
}
