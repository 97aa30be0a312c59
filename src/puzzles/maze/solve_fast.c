/* Which way a walker turns is as good as random to a processor, so here a step has no branch: one
 * look at a chart of the walls around each cell, and one at a table of turns. Wherever a walk might
 * end, the plain walker takes over. */
#include "puzzles/maze/solve_fast.h"

#include "core/lanes.h"
#include "puzzles/maze/walk.h"

#include <stdlib.h>

/* A cell of the chart has a bit for each enum direction with a wall, and one for CAREFUL. */
enum { WALL_PATTERNS = 1 << DIRECTION_COUNT, CAREFUL = WALL_PATTERNS };

/* What a walker who faces this way does amid each pattern of walls. */
struct heading {
    ptrdiff_t step[WALL_PATTERNS]; /* to the next cell of the chart */
    const struct heading *next[WALL_PATTERNS];
};

struct course {
    uint8_t *chart;
    struct heading headings[DIRECTION_COUNT];
};

static ptrdiff_t step_in(const struct grid *grid, enum direction direction)
{
    const struct point offset = point_step((struct point){0, 0}, direction);
    return (ptrdiff_t)offset.y * grid->width + offset.x;
}

/* Asks the rule about every junction that there can be. */
static void learn_turns(struct course *course, const struct grid *grid)
{
    const struct point middle = {1, 1};
    char cells[3 * 3] = {0};
    struct grid junction = {3, 3, cells};
    for (int walls = 0; walls < WALL_PATTERNS; walls++) {
        for (enum direction side = 0; side < DIRECTION_COUNT; side++)
            grid_set(&junction, point_step(middle, side),
                     walls >> side & 1 ? MAZE_WALL : MAZE_OPEN);
        for (enum direction heading = 0; heading < DIRECTION_COUNT; heading++) {
            enum direction way = maze_next_way(&maze_contest_rules, &junction, middle, heading);
            if (way == MAZE_NO_WAY)
                way = heading; /* nobody gets into a cell with four walls */
            course->headings[heading].step[walls] = step_in(grid, way);
            course->headings[heading].next[walls] = &course->headings[way];
        }
    }
}

/* Leaves the first and last rows as they were, and the few cells that do not fill the lanes. */
static void chart_walls(uint8_t *chart, const struct grid *grid)
{
    const size_t width = (size_t)grid->width;
    for (size_t i = width; i + LANE_COUNT + width <= grid_area(grid); i += LANE_COUNT) {
        const char *cells = grid->cells + i;
        const lanes charted = (lanes_matching(cells, MAZE_ENTRANCE) & CAREFUL) |
                              (lanes_matching(cells - width, MAZE_WALL) & 1 << DIRECTION_UP) |
                              (lanes_matching(cells + 1, MAZE_WALL) & 1 << DIRECTION_RIGHT) |
                              (lanes_matching(cells + width, MAZE_WALL) & 1 << DIRECTION_DOWN) |
                              (lanes_matching(cells - 1, MAZE_WALL) & 1 << DIRECTION_LEFT);
        memcpy(chart + i, &charted, sizeof charted);
    }
}

/* Marks the rim and the cells that see the goal. */
static void chart_endings(uint8_t *chart, const struct grid *grid, const struct sight *sight)
{
    for (int y = 0; y < grid->height; y++) {
        chart[grid_index(grid, (struct point){0, y})] = CAREFUL;
        chart[grid_index(grid, (struct point){grid->width - 1, y})] = CAREFUL;
    }
    for (int x = sight->left; x <= sight->right; x++)
        chart[grid_index(grid, (struct point){x, sight->goal.y})] = CAREFUL;
    for (int y = sight->top; y <= sight->bottom; y++)
        chart[grid_index(grid, (struct point){sight->goal.x, y})] = CAREFUL;
}

/* Moves the walker on until he has stepped into a CAREFUL cell. */
static void sprint(struct walker *walker, const struct course *course)
{
    const uint8_t *at = course->chart + grid_index(walker->grid, walker->at);
    const struct heading *heading = &course->headings[walker->heading];
    if (*at & CAREFUL)
        return;
    do {
        const size_t walls = *at;
        at += heading->step[walls];
        heading = heading->next[walls];
    } while (!(*at & CAREFUL));
    const enum direction way = (enum direction)(heading - course->headings);
    at -= step_in(walker->grid, way);
    walker->at = grid_point(walker->grid, (size_t)(at - course->chart));
    walker_go(walker, way);
}

static bool finds_goal(struct walker walker, const struct course *course)
{
    while (walker_advance(&walker))
        sprint(&walker, course);
    return walker.outcome == OUTCOME_REACHED;
}

bool maze_sprint_answer(const struct grid *grid, struct maze_answer *answer, struct error *error)
{
    struct course course = {.chart = malloc(grid_area(grid))};
    if (!course.chart)
        return error_no_memory(error);
    const struct sight sight = maze_sight(&maze_contest_rules, grid);
    learn_turns(&course, grid);
    memset(course.chart, CAREFUL, grid_area(grid));
    chart_walls(course.chart, grid);
    chart_endings(course.chart, grid, &sight);
    *answer = (struct maze_answer){0};
    for (struct point at = maze_entrance(grid, 0); at.x >= 0;
         at = grid_find_next(grid, MAZE_ENTRANCE, at)) {
        answer->entrances++;
        answer->found += finds_goal(walker_enter(&maze_contest_rules, grid, &sight, at), &course);
    }
    free(course.chart);
    return true;
}
