/* Small cases that show up known mistakes. */
#pragma once

#include "base/rng.h"
#include "generate/cases.h"

enum { SUITE_CASES = 10 };

/* Adds a small case that tells programs with these two sets of mistakes apart, if a short search
 * finds one. */
bool suite_add_witness(const struct puzzle *puzzle, mistake_set one, mistake_set other,
                       struct rng *rng, struct case_list *cases, struct error *error);

/* Shrinks a case that a program with these mistakes gets wrong, to one that it still does. */
bool suite_shrink_witness(const struct puzzle *puzzle, mistake_set mistakes, struct grid *grid,
                          struct rng *rng, struct error *error);

/* Adds SUITE_CASES different cases that together catch every known mistake. They go through the
 * mistakes in order, each catching its own and as few others as it can. */
bool suite_make(const struct puzzle *puzzle, struct rng *rng, struct case_list *cases,
                struct error *error);
