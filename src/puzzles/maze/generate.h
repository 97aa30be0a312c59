/* What generating and judging mazes share. */
#pragma once

#include "base/rng.h"
#include "puzzles/maze/rules.h"

struct hedge_plan {
    bool moat;   /* a ring of path cuts the goal's part of the maze off from the outer hedge */
    int avenues; /* 0 to 100: how far the goal is seen, and how many corridors branch off there */
    int ribs;    /* 0 to 100: the share of places where a straight path runs from avenue to rim */
    int loops;   /* 0 to 100: the share of dead ends that are opened */
};

/* Draws over all of `grid`: winding corridors with loops, courts and islands, the goal, and a rim
 * of unbroken hedge. */
bool hedges_plant(const struct maze_rules *rules, struct grid *grid, const struct hedge_plan *plan,
                  struct rng *rng, struct error *error);

struct point maze_random_rim_cell(struct rng *rng, const struct grid *grid);
