/* The plain solver: one walker, a step at a time.
 *
 * Every walk ends. A walker who goes round for ever finds out by Brent's method: he drops a marker
 * after 1, 2, 4... steps, and is in a loop when he comes to it facing as he did. */
#pragma once

#include "hedgehop/run.h"
#include "puzzles/maze/rules.h"

struct walker {
    const struct grid *grid; /* borrowed, like the sight */
    const struct sight *sight;
    struct point at;
    enum direction heading;
    enum outcome outcome; /* OUTCOME_UNREACHED while he walks on */
    const struct maze_rules *rules;
    size_t steps;       /* by the rule */
    struct step marker; /* the step at which he last dropped it */
};

struct walker walker_enter(const struct maze_rules *rules, const struct grid *grid,
                           const struct sight *sight, struct point entrance);

/* Takes the next step by the rule. False when the walk is over and he has not moved. He may go
 * round a loop more than once before he stops. */
bool walker_advance(struct walker *walker);
/* Takes a step in a direction where there is no wall. False when that leaves the grid. */
bool walker_go(struct walker *walker, enum direction direction);
/* Follows the rule to the end of the walk. */
bool walker_finds_goal(struct walker walker);

/* Fills `run` with the whole walk, all but its `actor` and `exit`. A loop is in it once. */
bool walk_record(const struct maze_rules *rules, const struct grid *grid, const struct sight *sight,
                 struct point entrance, struct run *run, struct error *error);
