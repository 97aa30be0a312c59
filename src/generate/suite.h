/* Which known mistakes a case catches, and small cases that catch them. */
#pragma once

#include "generate/cases.h"

enum { SUITE_CASES = 10 };

/* Whether programs with these two sets of mistakes print different answers for the case. */
bool grade_tells_apart(const struct rules *rules, const struct grid *grid, mistake_set one,
                       mistake_set other, bool *apart, struct error *error);

/* The mistakes that change the case's answer, each taken alone. */
bool grade_case(const struct rules *rules, const struct grid *grid, mistake_set *caught,
                struct error *error);

/* The rest need a puzzle with an examiner. A witness is a case that a mistake gets wrong. */

/* Adds a small case that tells programs with these two sets of mistakes apart, if a short search
 * finds one. */
bool suite_add_witness(const struct rules *rules, mistake_set one, mistake_set other,
                       struct rng *rng, struct case_list *cases, struct error *error);

/* Shrinks a case that a program with these mistakes gets wrong, to one that it still does. */
bool suite_shrink_witness(const struct rules *rules, mistake_set mistakes, struct grid *grid,
                          struct rng *rng, struct error *error);

static inline bool suite_is_offered(const struct puzzle *puzzle)
{
    return puzzle->examiner && puzzle->mistake_count > 0;
}

/* Adds SUITE_CASES different cases that together catch every known mistake. They go through the
 * mistakes in order, each catching its own and as few others as it can. A mistake that these
 * rules never show gets a random case. */
bool suite_make(const struct rules *rules, struct rng *rng, struct case_list *cases,
                struct error *error);
