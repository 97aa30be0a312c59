/* Cases that look designed, with exactly the answer asked for.
 *
 * The result depends only on the request and the state of the generator: nothing here uses the
 * clock or floating point, and no expression draws two random numbers in an unspecified order. */
#pragma once

#include "base/progress.h"
#include "generate/cases.h"

enum { GENERATE_ANY = -1, GENERATE_MOST_OPTIONS = 4 };

/* The puzzle of its rules must have a designer. */
struct generate_request {
    const struct rules *rules;
    int width, height;
    bool has_goals;
    unsigned goals[RULES_MOST_ACTORS];  /* with `has_goals`: a bit for each that he reaches */
    int numbers[GENERATE_MOST_OPTIONS]; /* for the designer's options; each may be GENERATE_ANY */
    bool is_varied; /* what is left open of the answer is spread over all that it can be */
};

/* The usual size, and any answer. */
struct generate_request generate_defaults(const struct rules *rules);
/* The usual size, and an answer for a form to start from. */
struct generate_request generate_example(const struct rules *rules);

/* Reads "40x20" into the request. */
bool generate_parse_size(struct generate_request *request, const char *text, struct error *error);
bool generate_parse_seed(const char *text, uint64_t *seed, struct error *error);

/* Refuses, with the reason, a request that plainly no case can meet. */
bool generate_check(const struct generate_request *request, struct error *error);

/* Makes one legal case, which the caller frees. Fails, with the reason, when there is no such case
 * or a bounded search finds none. The progress is only asked whether to go on. */
bool generate_case(const struct generate_request *request, struct rng *rng, struct grid *grid,
                   const struct progress *progress, struct error *error);

/* A legal case with the same looks and any answer, at a fraction of the cost. The size must be one
 * that generate_check() allows. */
bool generate_sketch(const struct rules *rules, int width, int height, struct rng *rng,
                     struct grid *grid, struct error *error);
