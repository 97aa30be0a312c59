/* A search for the way that changes the fewest tiles.
 *
 * It settles spots in order of the changes that they cost. While a spot is expanded, the grid shows
 * the latest changes on the way to it, so the puzzle's own rules can say what is possible there.
 * Older changes are forgotten, and one way to a spot stands for all that cost the same: the result
 * is a plan, which has to be checked. */
#pragma once

#include "explain/explainer.h"

enum { SPOT_VARIANTS = 4, PLANNER_MOST_CHANGES = 4 };

/* A cell, and whatever else decides what can be done from it. */
struct spot {
    struct point at;
    unsigned variant; /* below SPOT_VARIANTS */
};

struct planner;

/* Offers each way on from a spot. Returns true instead if the spot ends the search. */
typedef bool planner_expand(struct planner *planner, struct spot spot, const void *context);

/* With SEARCH_FOUND, leaves the plan's changes in `grid`; otherwise leaves it as it was. */
enum search_result planner_search(struct grid *grid, struct spot start, planner_expand *expand,
                                  const void *context, const struct progress *progress,
                                  struct error *error);

/* For use while expanding. */

/* Changes a tile of the grid for now. No more than PLANNER_MOST_CHANGES stand at once. */
void planner_change(struct planner *planner, struct point at, char tile);
/* Takes back the last of those changes. Any that are left are taken back after expanding. */
void planner_take_back(struct planner *planner);
/* Says that with the changes that stand he can get to this spot. */
void planner_offer(struct planner *planner, struct spot spot);
