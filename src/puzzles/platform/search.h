/* The plain solver: everywhere that one brother can get to, and the best way to each cell. */
#pragma once

#include "hedgehop/puzzle.h"
#include "puzzles/platform/rules.h"

struct reach {
    const struct platform_rules *rules; /* borrowed, like the grid */
    const struct grid *grid;
    enum brother brother;
    struct point start;
    int32_t *distance; /* for each cell: the fewest moves, or DISTANCE_NONE */
    uint8_t *via;      /* for each cell reached: the enum platform_move that ends there */
};

/* Searches from `start`, a free cell or NOWHERE. After a failure there is nothing to free. */
bool reach_search(struct reach *reach, const struct platform_rules *rules, const struct grid *grid,
                  enum brother brother, struct point start, struct error *error);
void reach_free(struct reach *reach);

/* False too for NOWHERE and other cells outside the grid. */
bool reach_includes(const struct reach *reach, struct point at);
/* Whether a goal at this position is collected. */
bool reach_collects(const struct reach *reach, struct point at);

/* Fills `run` with the shortest, plainest route to `target`, or with OUTCOME_UNREACHED. */
bool reach_route(const struct reach *reach, struct point target, struct run *run,
                 struct error *error);
