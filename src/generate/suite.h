/* Small cases that catch known mistakes. All this needs a puzzle with an examiner. A witness is a
 * case that a mistake gets wrong. */
#pragma once

#include "generate/grade.h"

enum { SUITE_CASES = 10 };

/* Adds a small strict case that tells programs with these two sets of mistakes apart, if a short
 * search finds one. */
bool suite_add_witness(const struct rules *rules, mistake_set one, mistake_set other,
                       struct rng *rng, struct case_list *cases, struct error *error);

/* Shrinks a case that a program with these mistakes gets wrong, to one that it still does. */
bool suite_shrink_witness(const struct rules *rules, mistake_set mistakes, struct grid *grid,
                          struct rng *rng, struct error *error);

static inline bool suite_is_offered(const struct puzzle *puzzle)
{
    return puzzle->examiner && puzzle->mistake_count > 0;
}

/* Those of the `wanted` forms that can change an answer under these rules, as far as a search as
 * long as a suite's can tell. */
bool suite_find_possible(const struct rules *rules, form_set wanted, form_set *possible,
                         struct error *error);

/* Adds SUITE_CASES different cases that together catch every form of every mistake that these
 * rules can show, and the slips with no name. They go through the mistakes in order, each catching
 * as few others as it can. */
bool suite_make(const struct rules *rules, struct rng *rng, struct case_list *cases,
                struct error *error);
