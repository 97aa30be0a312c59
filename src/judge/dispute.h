/* What a wrong answer comes down to: one route or walk. */
#pragma once

#include "hedgehop/puzzle.h"

/* {0} is no dispute. */
struct dispute {
    struct buffer claim; /* a sentence or two; empty when the answer is not even well formed */
    struct buffer route; /* lines that tell what really happens */
    size_t run_index;    /* among the runs of the case's solution */
    /* For a goal that is out of reach: how a program with the known mistakes gets there, or else
     * his closest approach. It has no steps otherwise. */
    struct run attempt;
    bool breaks_rules; /* it is the former, and goes wrong at `false_step` */
    size_t false_step;
};

/* The dispute needs freeing after a failure too. */
bool dispute_find(struct dispute *dispute, const struct level *level, const char *actual,
                  mistake_set mistakes, struct error *error);
void dispute_free(struct dispute *dispute);
