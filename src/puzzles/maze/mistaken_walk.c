/* The walks of a program whose mistakes or habits no change to the rules can describe. */
#include "base/number.h"
#include "base/text.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/mistakes.h"

#include <stdlib.h>
#include <string.h>

struct mistaken_maze {
    const struct maze_rules *rules;
    const struct grid *real; /* gives the rim */
    const struct grid *read; /* as the program has it: perhaps wider, or with gaps in the rim */
    struct sight sight;
    /* For each cell, the last walk to visit it; FLOODED where the goal can be reached. */
    int *marks;
};

enum { FLOODED = -1 };

static bool has(const struct mistaken_maze *maze, mistake_set mistake)
{
    return maze->rules->search_mistakes & mistake;
}

/* The set with which it has the habit. */
static unsigned habit(const struct mistaken_maze *maze, enum maze_habit which)
{
    return maze->rules->habits.sets[which];
}

/* The sides of the rim that a cell is on. */
static unsigned sides_at(const struct grid *grid, struct point at)
{
    unsigned sides = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        sides |= (unsigned)!grid_contains(grid, point_step(at, side)) << side;
    return sides;
}

/* The set of places that an entrance is at. */
static unsigned places_at(const struct grid *grid, struct point at)
{
    const unsigned sides = sides_at(grid, at);
    const unsigned followed = sides & (sides >> 1 | sides << (DIRECTION_COUNT - 1));
    if (followed || !sides)
        return followed << PLACE_CORNER;
    const enum direction side = (enum direction)__builtin_ctz(sides);
    const bool is_last =
        maze_is_corner(grid, point_step(at, direction_turned(side, MAZE_TURN_RIGHT)));
    const bool is_first =
        maze_is_corner(grid, point_step(at, direction_turned(side, MAZE_TURN_LEFT)));
    return sides | (is_last ? sides << PLACE_LAST : 0) | (is_first ? sides << PLACE_FIRST : 0);
}

static bool is_open(const struct mistaken_maze *maze, struct point at)
{
    return grid_contains(maze->read, at) ? grid_get(maze->read, at) != MAZE_WALL
                                         : has(maze, MAZE_FORM_LEAVES_BY_GAPS);
}

static bool flood_from_goal(struct mistaken_maze *maze, struct error *error)
{
    const struct grid *grid = maze->read;
    struct point *waiting = malloc((grid_area(grid) + 1) * sizeof *waiting);
    if (!waiting)
        return error_no_memory(error);
    waiting[0] = maze->sight.goal;
    for (size_t count = maze->sight.goal.x >= 0; count > 0;) {
        const struct point from = waiting[--count];
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            const struct point at = point_step(from, way);
            if (!grid_contains(grid, at) || !is_open(maze, at) || maze->marks[grid_index(grid, at)])
                continue;
            maze->marks[grid_index(grid, at)] = FLOODED;
            waiting[count++] = at;
        }
    }
    free(waiting);
    return true;
}

/* Sight */

static bool looks(const struct mistaken_maze *maze, struct point at, enum direction way)
{
    const struct maze_rules *rules = maze->rules;
    const unsigned bit = 1U << way;
    const int sought = habit(maze, HABIT_TAKES_WALL_FOR_GOAL) & bit       ? MAZE_WALL
                       : habit(maze, HABIT_TAKES_ENTRANCE_FOR_GOAL) & bit ? MAZE_ENTRANCE
                       : habit(maze, HABIT_TAKES_OPEN_FOR_GOAL) & bit     ? MAZE_OPEN
                                                                          : MAZE_GOAL;
    const bool passes_walls =
        rules->sight == SIGHT_THROUGH_WALLS ||
        (habit(maze, HABIT_SEES_THROUGH_WALLS) | habit(maze, HABIT_OPENS_WALLS)) & bit;
    if (rules->sight == SIGHT_NONE || !(rules->sight_ways & bit))
        return false;
    for (int range = rules->sight_range; range > 0; range--) {
        at = point_step(at, way);
        const char tile = grid_get(maze->read, at);
        if (tile == sought)
            return true;
        if (tile == '\0' || (tile == MAZE_WALL && !passes_walls) ||
            (tile == MAZE_OPEN && habit(maze, HABIT_SEES_NEXT_CELL) & bit))
            break;
    }
    return false;
}

static bool sees(const struct mistaken_maze *maze, struct point at, enum direction heading)
{
    if (!maze->rules->habits.any)
        return sight_includes(&maze->sight, at);
    if (habit(maze, HABIT_BLIND_IN_ENTRANCE) && grid_get(maze->read, at) == MAZE_ENTRANCE)
        return false;
    for (int turn = 0; turn < DIRECTION_COUNT; turn++)
        if (!(habit(maze, HABIT_BLIND_TO) & 1U << turn) &&
            looks(maze, at, direction_turned(heading, turn)))
            return true;
    return grid_get(maze->read, at) == MAZE_GOAL;
}

/* Walks */

static bool can_enter(const struct mistaken_maze *maze, struct point at)
{
    for (unsigned ways = habit(maze, HABIT_OPENS_WALLS); ways != 0; ways &= ways - 1)
        if (!grid_on_rim(maze->real, at) && looks(maze, at, (enum direction)__builtin_ctz(ways)))
            return true;
    return is_open(maze, at);
}

static enum direction next_way(const struct mistaken_maze *maze, struct point at,
                               enum direction heading)
{
    const unsigned fatal = habit(maze, HABIT_ENDS_NEAR);
    for (int rank = 0; rank < maze->rules->turn_count; rank++) {
        const enum direction way = maze_turn(maze->rules, heading, rank);
        if (fatal && fatal & sides_at(maze->read, point_step(at, way)))
            break;
        if (can_enter(maze, point_step(at, way)))
            return way;
    }
    return MAZE_NO_WAY;
}

/* With no limit of his own, he is in a loop by then. */
static size_t most_steps(const struct mistaken_maze *maze)
{
    const struct grid *grid = maze->read;
    const unsigned limit = habit(maze, HABIT_COUNTS_STEPS);
    if (!limit)
        return DIRECTION_COUNT * grid_area(grid) + 1;
    return (limit & LIMIT_SUM ? (size_t)(grid->width + grid->height) : grid_area(grid)) -
           (limit & LIMIT_LESS_ONE ? 1 : 0);
}

/* `number` tells this walk from the others. */
static bool walk(struct mistaken_maze *maze, struct point entrance, int number)
{
    const struct grid *grid = maze->read;
    const bool steps_inward = has(maze, MAZE_FORM_STEPS_INWARD) ||
                              habit(maze, HABIT_STEPS_INWARD) || !maze_keeps_a_hand(maze->rules);
    const size_t most = most_steps(maze);
    enum direction heading = maze_inward(maze->real, entrance);
    struct point at = entrance;
    for (size_t steps = 0; !sees(maze, at, heading); steps++) {
        int *mark = &maze->marks[grid_index(grid, at)];
        if (steps == most || (maze->rules->stops_on_revisit && *mark == number) ||
            (habit(maze, HABIT_SHARES_VISITED) && *mark != 0))
            return false;
        *mark = number;
        if (steps > 0 || !steps_inward)
            heading = next_way(maze, at, heading);
        if (heading == MAZE_NO_WAY)
            return false;
        at = point_step(at, heading);
        if (!grid_contains(grid, at))
            return false;
        if (grid_get(grid, at) == MAZE_ENTRANCE &&
            (!habit(maze, HABIT_PASSES_EXITS) || point_equal(at, entrance)))
            return maze->rules->habits.any && sees(maze, at, heading);
    }
    return true;
}

/* Entrances */

static bool is_blocked(const struct mistaken_maze *maze, struct point at)
{
    return !can_enter(maze, point_step(at, maze_inward(maze->real, at))) ||
           (maze_is_corner(maze->real, at) && has(maze, MAZE_FORM_SHUNS_CORNERS));
}

/* `so_far` counts this entrance already. */
static bool finds_goal(struct mistaken_maze *maze, struct point at, struct maze_answer so_far)
{
    const unsigned sides = sides_at(maze->real, at);
    if (habit(maze, HABIT_NEVER_FINDS) || habit(maze, HABIT_FAILS_FROM) & sides ||
        (habit(maze, HABIT_FINDS_ONCE) && so_far.found > 0))
        return false;
    if (habit(maze, HABIT_ALWAYS_FINDS) || (habit(maze, HABIT_STAYS_FOUND) && so_far.found > 0))
        return true;
    if (has(maze, 1U << MISTAKE_FLOOD_FILL))
        return maze->marks[grid_index(maze->read, at)] == FLOODED;
    if (is_blocked(maze, at) || habit(maze, HABIT_STUCK_AT) & sides)
        return sees(maze, at, maze_inward(maze->real, at));
    return habit(maze, HABIT_EVERY_WALK_FINDS) || walk(maze, at, so_far.entrances);
}

static void try_entrances(struct mistaken_maze *maze, struct maze_answer *answer)
{
    const struct maze_rules *rules = maze->rules;
    bool has_stopped = false;
    for (struct point at = maze_entrance(maze->read, 0); at.x >= 0;
         at = grid_find_next(maze->read, MAZE_ENTRANCE, at)) {
        const unsigned place = places_at(maze->real, at);
        if (habit(maze, HABIT_SKIPS_ENTRANCES) & place)
            continue;
        if (!is_blocked(maze, at) || rules->counts_blocked_entrances) {
            const int times = habit(maze, HABIT_REPEATS_ENTRANCES) & place ? 2 : 1;
            answer->entrances +=
                maze_is_corner(maze->real, at) && rules->counts_corners_twice ? 2 : times;
            answer->found += !has_stopped && finds_goal(maze, at, *answer) ? times : 0;
        }
        has_stopped |= is_blocked(maze, at) && has(maze, 1U << MISTAKE_STOPS_AT_BLOCKED_ENTRANCE);
    }
    answer->found +=
        (int)habit(maze, HABIT_ONE_MORE_FOUND) - (int)habit(maze, HABIT_ONE_FEWER_FOUND);
    answer->entrances +=
        (int)habit(maze, HABIT_ONE_MORE_ENTRANCE) - (int)habit(maze, HABIT_ONE_FEWER_ENTRANCE);
}

bool maze_find_mistaken_answer(const struct maze_rules *rules, const struct grid *real,
                               const struct grid *read, struct maze_answer *answer,
                               struct error *error)
{
    struct mistaken_maze maze = {rules, real, read, maze_sight(rules, read),
                                 calloc(grid_area(read), sizeof *maze.marks)};
    *answer = (struct maze_answer){0};
    if (!maze.marks)
        return error_no_memory(error);
    const bool ok = !has(&maze, 1U << MISTAKE_FLOOD_FILL) || flood_from_goal(&maze, error);
    if (ok)
        try_entrances(&maze, answer);
    free(maze.marks);
    return ok;
}

/* Past the width, whatever is no wall or entrance is taken as open. */
static bool misread(const struct grid *real, const char *rows, mistake_set mistakes,
                    struct grid *read, struct error *error)
{
    int width = real->width;
    for (const char *row = rows; mistakes & 1U << MISTAKE_READS_PAST_WIDTH && *row;
         row = text_next_line(row))
        width = int_clamp((int)strcspn(row, "\n"), width, GRID_MAX_SIDE);
    if (!grid_create(read, width, real->height, MAZE_WALL, error))
        return false;
    for (int y = 0; y < real->height; y++, rows = text_next_line(rows)) {
        const int length = int_min((int)strcspn(rows, "\n"), width);
        char *cells = grid_row(read, y);
        if (mistakes & 1U << MISTAKE_SHORT_ROWS_ARE_OPEN)
            memset(cells, MAZE_OPEN, (size_t)real->width);
        memcpy(cells, rows, (size_t)length);
        for (int x = real->width; x < length; x++)
            if (cells[x] != MAZE_WALL && cells[x] != MAZE_ENTRANCE)
                cells[x] = MAZE_OPEN;
    }
    return true;
}

bool maze_answer_misread(const struct level *level, const char *rows, mistake_set mistakes,
                         struct buffer *out, struct error *error)
{
    if (!(mistakes & (1U << MISTAKE_SHORT_ROWS_ARE_OPEN | 1U << MISTAKE_READS_PAST_WIDTH)))
        return level_answer_mistaken(level, mistakes, out, error);
    struct maze_rules rules = maze_rules_mistaken(maze_rules_of(level), mistakes);
    rules.search_mistakes |= mistakes;
    struct grid read = {0};
    struct maze_answer answer;
    const bool ok = misread(&level->grid, rows, mistakes, &read, error) &&
                    maze_find_mistaken_answer(&rules, &level->grid, &read, &answer, error);
    if (ok)
        maze_write_answer(&answer, out);
    grid_free(&read);
    return ok && buffer_check(out, error);
}
