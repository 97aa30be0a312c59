/* The generated cases that a program is tried on, in stages from the smallest to the largest. */
#pragma once

#include "base/rng.h"
#include "generate/cases.h"

struct battery_stage {
    const char *activity;
    double share;  /* of the whole, for showing progress */
    bool is_small; /* no case has more than SMALL_CASE_CELLS */
    /* Appends legal cases below 200 a side; levels in whole runs of ten. */
    bool (*make)(const struct puzzle *puzzle, struct rng *rng, struct case_list *cases,
                 struct error *error);
};

/* Each list ends in an empty stage. */
extern const struct battery_stage *const battery_stages[PUZZLE_COUNT];
