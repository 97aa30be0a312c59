/* What each puzzle knows about a run that fails. For this folder only. */
#pragma once

#include "base/progress.h"
#include "explain/explanation.h"
#include "explain/flood.h"

/* These fill in an empty explanation of a run whose actor and goal are both there. */
bool explain_route(struct explanation *explanation, const struct question *question,
                   struct error *error);
bool explain_walk(struct explanation *explanation, const struct question *question,
                  struct error *error);

enum search_result {
    SEARCH_FOUND,
    SEARCH_EXHAUSTED,
    SEARCH_FAILED, /* out of memory, or cancelled: see the error */
};

/* These change `grid`, a copy of the run's case, so that the run succeeds: by one tile whenever one
 * is enough. Without SEARCH_FOUND the grid is good for nothing but freeing. */
enum search_result repair_route(struct grid *grid, const struct run *run,
                                const struct progress *progress, struct error *error);
enum search_result repair_walk(struct grid *grid, const struct run *run,
                               const struct progress *progress, struct error *error);

/* Whether the first step in from an entrance, not a corner, has another entrance on its right. */
bool exit_follows_entrance(const struct grid *grid, struct point entrance);

/* The goal that the run is after, or NOWHERE. */
struct point question_goal(const struct question *question);

static inline int squared_distance(struct point a, struct point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}
