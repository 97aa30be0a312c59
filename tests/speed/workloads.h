/* The benchmarks' inputs, the same on every machine. */
#pragma once

#include "base/rng.h"
#include "hedgehop/puzzle.h"

struct workload {
    const char *name;
    const struct puzzle *puzzle;
    struct grid (*make)(struct rng *rng, int side); /* the side is at least 10 */
};

/* Mostly air, like the contest's levels. */
extern const struct workload ledges;
/* Long floors joined by ladders, where nearly every cell is reached. */
extern const struct workload floors;
/* Platforms and ladders at random, so that the search has a ragged front. */
extern const struct workload rubble;
/* One ladder that winds through the whole level: the search advances a cell at a time. */
extern const struct workload serpent;
/* A maze with no loops, and doors along the top and bottom. An even side is made odd. */
extern const struct workload labyrinth;

/* Writes `count` cases to a scratch file, and returns its path. */
const char *workload_file(const struct workload *workload, int side, int count);
/* Ten levels of the sizes that a contest file has. */
const char *workload_contest_file(void);

/* An input that the reference data's generator makes. Skips the benchmark without that data. */
const char *workload_of_reference(const char *name);
