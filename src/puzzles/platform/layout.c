/* How a level is laid out in the editor. */
#include "core/layout.h"

#include "puzzles/platform/platform.h"

#include <string.h>

/* A floor, with the brothers at its left end and the goals at its right. */
static void furnish(struct level *level)
{
    const struct rules *rules = level_rules(level);
    const int width = level->grid.width, height = level->grid.height;
    if (height > 1)
        memset(grid_row(&level->grid, height - 1), PLATFORM_SOLID, (size_t)width);
    const int gap = width >= 2 * (rules->actor_count + rules->goal_count + 1) ? 2 : 1;
    for (int i = 0; i < rules->actor_count; i++)
        layout_place_near(level, rules->actors[i].symbol,
                          (struct point){(i + 1) * gap - 1, height - 2});
    for (int i = 0; i < rules->goal_count; i++)
        layout_place_near(level, rules->goals[i].symbol,
                          (struct point){width - (rules->goal_count - i) * gap, height - 2});
}

const struct layout platform_layout = {
    .usual_size = {20, 12},
    .usual_keep = KEEP_END, /* a level stands on its floor */
    .furnish = furnish,
};
