/* How a maze is laid out in the editor. */
#include "core/layout.h"

#include "puzzles/maze/maze.h"

static const char *refusal(const struct level *level, struct point at, char tile)
{
    if (tile == MAZE_ENTRANCE)
        return maze_entrance_fault(&level->grid, at);
    if (tile == MAZE_WALL || !grid_on_rim(&level->grid, at))
        return NULL;
    return tile == MAZE_GOAL ? "the goal must be inside the rim"
                             : "the rim stays closed; only an entrance opens it";
}

/* On odd cells, where the passages of most mazes run. */
static void furnish(struct level *level)
{
    grid_set(&level->grid, (struct point){1, 0}, MAZE_ENTRANCE);
    layout_place_near(level, MAZE_GOAL,
                      (struct point){level->grid.width / 2 | 1, level->grid.height / 2 | 1});
}

const struct layout maze_layout = {
    .has_rim = true,
    .usual_size = {21, 15},
    .refusal = refusal,
    .furnish = furnish,
};
