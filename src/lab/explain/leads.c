#include "lab/explain/leads.h"

#include <stdint.h>
#include <stdlib.h>

static void spread(const struct grid *grid, enum brother brother, struct point target, bool *leads,
                   uint32_t *stack)
{
    const struct platform_rules *rules = &platform_contest_rules;
    size_t count = 0;
    leads[grid_index(grid, target)] = true;
    stack[count++] = (uint32_t)grid_index(grid, target);
    while (count > 0) {
        const struct point to = grid_point(grid, stack[--count]);
        for (enum platform_move move = 0; move < MOVE_COUNT; move++) {
            const struct point from = point_subtract(to, move_offset(&rules->moves[move]));
            if (platform_is_free(grid, from) && !leads[grid_index(grid, from)] &&
                platform_try_move(rules, grid, brother, from, move).refusal == REFUSAL_NONE) {
                leads[grid_index(grid, from)] = true;
                stack[count++] = (uint32_t)grid_index(grid, from);
            }
        }
    }
}

bool *leads_find(const struct grid *grid, enum brother brother, struct point target,
                 struct error *error)
{
    bool *leads = calloc(grid_area(grid), sizeof *leads);
    uint32_t *stack = malloc(grid_area(grid) * sizeof *stack);
    if (!leads || !stack) {
        error_no_memory(error);
        free(leads);
        leads = NULL;
    } else if (grid_contains(grid, target)) {
        spread(grid, brother, target, leads, stack);
    }
    free(stack);
    return leads;
}
