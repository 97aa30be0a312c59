/* A search of the open cells, to set beside the hand on the hedge. */
#include "explain/search/searcher.h"
#include "puzzles/maze/maze.h"

static struct point start(const struct level *level, int entrance)
{
    return maze_entrance(&level->grid, entrance);
}

/* Another entrance is a way out, so the search goes no further from there. */
static size_t moves(const struct level *level, int entrance, struct point at,
                    struct step steps[RULES_MOST_MOVES])
{
    const struct grid *grid = &level->grid;
    if (grid_get(grid, at) == MAZE_ENTRANCE && !point_equal(at, start(level, entrance)))
        return 0;
    size_t count = 0;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct point next = point_step(at, way);
        if (grid_contains(grid, next) && grid_get(grid, next) != MAZE_WALL)
            steps[count++] = (struct step){next, (int)way};
    }
    return count;
}

const struct searcher maze_searcher = {
    .start = start,
    .moves = moves,
    .rule_name = "Hand on the hedge",
    .rule_short_name = "Hand",
};
