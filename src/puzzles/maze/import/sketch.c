#include "puzzles/maze/import/sketch.h"

#include "base/text.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void import_note(struct import *import, const char *format, ...)
{
    if (import->note_count == IMPORT_MOST_NOTES)
        return;
    struct error *note = &import->notes[import->note_count++];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note->message, sizeof note->message, format, arguments);
    va_end(arguments);
}

char sketch_marker(char letter)
{
    switch (toupper((unsigned char)letter)) {
    case 'S':
    case 'A':
        return SKETCH_START;
    case 'G':
    case 'B':
        return MAZE_GOAL;
    case 'E':
        return MAZE_ENTRANCE;
    default:
        return '\0';
    }
}

struct point sketch_nearest_open(const struct grid *grid, struct point to)
{
    struct point nearest = NOWHERE;
    int least = INT_MAX;
    for (struct point at = {1, 1}; at.y < grid->height - 1; at.y++) {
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

static int percent_walled(const struct grid *grid, enum direction side)
{
    const bool across = side == DIRECTION_UP || side == DIRECTION_DOWN;
    const int length = across ? grid->width : grid->height;
    struct point at = {side == DIRECTION_RIGHT ? grid->width - 1 : 0,
                       side == DIRECTION_DOWN ? grid->height - 1 : 0};
    int walls = 0;
    for (int i = 0; i < length; i++, at = point_step(at, across ? DIRECTION_RIGHT : DIRECTION_DOWN))
        walls += grid_get(grid, at) == MAZE_WALL;
    return 100 * walls / length;
}

/* With one side open the drawing may have no rim at all, so the others must be more solid. */
static int find_open_sides(const struct grid *grid, bool open[DIRECTION_COUNT])
{
    const bool too_small = grid->width < MAZE_MIN_SIDE || grid->height < MAZE_MIN_SIDE;
    bool any = too_small;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        any |= percent_walled(grid, side) < 50;
    int count = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        open[side] = too_small || (any && percent_walled(grid, side) < 80);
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

/* A goal on the rim stays for now, so that doors_make() knows its gap for the way out. */
static void settle_goal(struct import *import)
{
    struct grid *grid = &import->level.grid;
    size_t count = 0;
    const struct point goal = keep_one_goal(grid, &count);
    if (count > 1)
        import_note(import, "found %zu goals; kept the one at %d,%d", count, goal.x, goal.y);
    if (count == 0 || !grid_on_rim(grid, goal))
        return;
    const struct point inside = sketch_nearest_open(grid, goal);
    if (inside.x < 0) {
        import_note(import, "dropped the goal at %d,%d: it is on the rim", goal.x, goal.y);
        return;
    }
    grid_set(grid, inside, MAZE_GOAL);
    import_note(import, "moved the goal off the rim, from %d,%d to %d,%d", goal.x, goal.y, inside.x,
                inside.y);
}

static bool check_inside(const struct grid *grid, const char *what, struct point at,
                         struct error *error)
{
    return grid_contains(grid, at) ||
           error_set(error, "%s at %d,%d is outside the maze; expected 0,0 to %d,%d", what, at.x,
                     at.y, grid->width - 1, grid->height - 1);
}

static bool place_goal(struct grid *grid, struct point at, struct error *error)
{
    if (!check_inside(grid, "the goal", at, error))
        return false;
    const struct point old = grid_find(grid, MAZE_GOAL);
    if (old.x >= 0)
        grid_set(grid, old, MAZE_OPEN);
    const struct point nearest = sketch_nearest_open(grid, at);
    if (nearest.x < 0)
        return error_set(error, "the maze has no open cell for a goal");
    if (!point_equal(nearest, at))
        return error_set(error, "the goal at %d,%d is %s; the nearest open cell is %d,%d", at.x,
                         at.y, grid_on_rim(grid, at) ? "on the rim" : "in a wall", nearest.x,
                         nearest.y);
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
        return error_set(error, "cannot put an entrance at %d,%d of this %d x %d maze: %s", at.x,
                         at.y, grid->width, grid->height, fault);
    if (maze_is_blocked(grid, at))
        import_note(import, "the entrance at %d,%d has no way in", at.x, at.y);
    grid_set(grid, at, MAZE_ENTRANCE);
    return true;
}

static bool apply_options(struct import *import, const struct import_options *options,
                          struct error *error)
{
    if (options->goal && !place_goal(&import->level.grid, *options->goal, error))
        return false;
    for (size_t i = 0; i < options->entrance_count; i++)
        if (!place_entrance(import, options->entrances[i], error))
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

bool sketch_finish(struct import *import, const struct import_options *options, struct error *error)
{
    interpret_letter_e(&import->level.grid);
    if (!add_rim(import, error))
        return false;
    settle_goal(import);
    if (!doors_make(import, error) || (options && !apply_options(import, options, error)))
        return false;
    note_if_missing(import, MAZE_GOAL, "goal", options != NULL);
    note_if_missing(import, MAZE_ENTRANCE, "entrance", options != NULL);
    return true;
}
