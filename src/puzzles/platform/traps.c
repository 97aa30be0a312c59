#include "puzzles/platform/traps.h"

#include "explain/reverse_search.h"

#include <stdlib.h>

static bool mark_traps(bool *traps, const struct level *level, const struct run *run,
                       struct error *error)
{
    const struct grid *grid = &level->grid;
    const struct point goal = grid_find(grid, platform_goals[run->goal].symbol);
    int32_t *distance = level->puzzle->distances(grid, run->actor, error);
    int32_t *leads =
        distance ? leads_to_cell(grid, (enum brother)run->actor, goal, NULL, error) : NULL;
    const bool ok = leads != NULL;
    for (size_t i = 0; ok && i < grid_area(grid); i++)
        traps[i] = distance[i] != DISTANCE_NONE && leads[i] == DISTANCE_NONE;
    free(distance);
    free(leads);
    return ok;
}

bool *traps_find(const struct level *level, const struct run *run, struct error *error)
{
    bool *traps = calloc(grid_area(&level->grid), sizeof *traps);
    if (!traps) {
        error_no_memory(error);
    } else if (level->puzzle->id == PUZZLE_PLATFORM && !mark_traps(traps, level, run, error)) {
        free(traps);
        return NULL;
    }
    return traps;
}
