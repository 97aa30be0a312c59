/* The walks of a program whose mistakes no change to the rules can describe. */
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

static enum direction next_way(const struct mistaken_maze *maze, struct point at,
                               enum direction heading)
{
    for (int rank = 0; rank < maze->rules->turn_count; rank++) {
        const enum direction way = maze_turn(maze->rules, heading, rank);
        if (is_open(maze, point_step(at, way)))
            return way;
    }
    return MAZE_NO_WAY;
}

/* `number` tells this walk from the others. */
static bool walk(struct mistaken_maze *maze, struct point at, int number)
{
    const struct grid *grid = maze->read;
    const bool steps_inward = has(maze, MAZE_FORM_STEPS_INWARD) || !maze_keeps_a_hand(maze->rules);
    enum direction heading = maze_inward(maze->real, at);
    for (size_t steps = 0; !sight_includes(&maze->sight, at); steps++) {
        int *mark = &maze->marks[grid_index(grid, at)];
        if (steps > DIRECTION_COUNT * grid_area(grid) ||
            (maze->rules->stops_on_revisit && *mark == number))
            return false;
        *mark = number;
        if (steps > 0 || !steps_inward)
            heading = next_way(maze, at, heading);
        if (heading == MAZE_NO_WAY)
            return false;
        at = point_step(at, heading);
        if (!grid_contains(grid, at) || grid_get(grid, at) == MAZE_ENTRANCE)
            return false;
    }
    return true;
}

static void try_entrances(struct mistaken_maze *maze, struct maze_answer *answer)
{
    const struct maze_rules *rules = maze->rules;
    bool has_stopped = false;
    for (struct point at = maze_entrance(maze->read, 0); at.x >= 0;
         at = grid_find_next(maze->read, MAZE_ENTRANCE, at)) {
        const bool is_corner = maze_is_corner(maze->real, at);
        const bool is_blocked = !is_open(maze, point_step(at, maze_inward(maze->real, at))) ||
                                (is_corner && has(maze, MAZE_FORM_SHUNS_CORNERS));
        if (!is_blocked || rules->counts_blocked_entrances) {
            answer->entrances += is_corner && rules->counts_corners_twice ? 2 : 1;
            if (has(maze, 1U << MISTAKE_FLOOD_FILL))
                answer->found += !has_stopped && maze->marks[grid_index(maze->read, at)] == FLOODED;
            else if (is_blocked)
                answer->found += !has_stopped && rules->sight == SIGHT_THROUGH_WALLS &&
                                 sight_includes(&maze->sight, at);
            else
                answer->found += !has_stopped && walk(maze, at, answer->entrances);
        }
        has_stopped |= is_blocked && has(maze, 1U << MISTAKE_STOPS_AT_BLOCKED_ENTRANCE);
    }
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
