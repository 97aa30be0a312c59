/* A run is one actor's attempt at one goal: a route, or the walk from an entrance. */
#pragma once

#include "hedgehop/buffer.h"
#include "hedgehop/grid.h"

enum outcome {
    OUTCOME_REACHED,   /* the goal is collected, or seen */
    OUTCOME_UNREACHED, /* there is no route, or the run is not over yet */
    OUTCOME_BLOCKED,   /* the entrance has no way in */
    OUTCOME_LEFT,      /* the actor stepped into an entrance */
    OUTCOME_LOST,      /* out of the grid: into the pit, or through a gap in the rim */
    OUTCOME_STUCK,     /* none of the ways that he tries is open */
    OUTCOME_LOOPED,    /* his last step is one that he took before, so he goes round for ever */
};

struct step {
    struct point to;
    int move; /* an index into the rules' moves */
};

struct run {
    int actor; /* an index into the rules' actors, or the entrance, from 0 */
    int goal;  /* an index into the rules' goals */
    enum outcome outcome;
    int exit;           /* the entrance left by, with OUTCOME_LEFT */
    struct point start; /* NOWHERE when the actor is missing */
    struct step *steps; /* owned */
    size_t step_count, step_capacity;
    size_t moves; /* the steps that were chosen: falls do not count */
};

/* Adds a step, leaving `moves` to the caller. */
bool run_append(struct run *run, struct step step, struct error *error);
/* Where the actor is once he has taken this many steps. */
struct point run_position(const struct run *run, size_t steps_taken);
/* For OUTCOME_LOOPED: the steps that he has taken when he first stands as he does at the end. */
size_t run_loop_start(const struct run *run);
void run_free(struct run *run);

/* Everything there is to know about one case. */
struct solution {
    struct buffer answer; /* the contest's output */
    struct run *runs;     /* each actor to each goal: see rules_run_index() */
    size_t run_count;
};

/* The run to show first: the longest that reaches its goal, else the longest. 0 without runs. */
size_t solution_best_run(const struct solution *solution);
void solution_free(struct solution *solution);
