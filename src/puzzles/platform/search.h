/* The plain solver: everywhere that one brother can get to, and the best way to each cell. */
#pragma once

#include "hedgehop/puzzle.h"
#include "puzzles/platform/rules.h"

struct reach {
    const struct platform_rules *rules; /* borrowed, like the grid */
    const struct grid *grid;
    int brother;
    struct point start;
    int32_t *distance; /* for each cell: the fewest moves, or DISTANCE_NONE */
    uint8_t *via;      /* for each cell reached: the move that ends there */
    uint32_t *order;   /* the grid_index() of each cell reached, in the order taken */
    size_t count;      /* of those cells */
};

/* Searches from `start`, a free cell or NOWHERE. After a failure there is nothing to free. */
bool reach_search(struct reach *reach, const struct platform_rules *rules, const struct grid *grid,
                  int brother, struct point start, struct error *error);
void reach_free(struct reach *reach);

/* False too for NOWHERE and other cells outside the grid. */
bool reach_includes(const struct reach *reach, struct point at);
/* Whether a goal at this position is collected. */
bool reach_collects(const struct reach *reach, struct point at);

/* Fills `run` with the shortest, plainest route to `target`, or with OUTCOME_UNREACHED. */
bool reach_route(const struct reach *reach, struct point target, struct run *run,
                 struct error *error);
