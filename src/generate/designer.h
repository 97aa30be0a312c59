/* What the generator needs from each puzzle. */
#pragma once

#include "generate/generate.h"

enum { ATTEMPTS_TO_FULL_EFFORT = 36 };

struct designer {
    int width, height; /* the usual size */
    /* Refuses a request that no case can meet. */
    bool (*check)(const struct generate_request *request, struct error *error);
    /* Draws over all of `grid` a legal case that aims at the request. The higher `attempt` is, the
     * more looks are given up for that. `pleasing` says whether it is good enough to stop at. */
    bool (*draft)(const struct generate_request *request, int attempt, struct rng *rng,
                  struct grid *grid, bool *pleasing, struct error *error);
    /* How far a legal case's answer is from the request; 0 when it is met. */
    bool (*miss)(const struct generate_request *request, const struct grid *grid, int *miss,
                 struct error *error);
};

extern const struct designer level_designer, maze_designer;
