/* The plain solver: one walker, a step at a time.
 *
 * Every walk ends. Each step is undone by exactly one step of an other-handed walker, so he cannot
 * enter a loop that does not pass through the entrance where he began. */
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
};

struct walker walker_enter(const struct maze_rules *rules, const struct grid *grid,
                           const struct sight *sight, struct point entrance);

/* Takes the next step by the rule. False when the walk is over and he has not moved. */
bool walker_advance(struct walker *walker);
/* Takes a step in a direction where there is no wall. False when that leaves the grid. */
bool walker_go(struct walker *walker, enum direction direction);
/* Follows the rule to the end of the walk. */
bool walker_finds_goal(struct walker walker);

/* Fills `run` with the whole walk, all but its `actor` and `exit`. */
bool walk_record(const struct maze_rules *rules, const struct grid *grid, const struct sight *sight,
                 struct point entrance, struct run *run, struct error *error);
