/* Levels and mazes that look designed, with exactly the answer asked for.
 *
 * The result depends only on the request and the state of the generator: nothing here uses the
 * clock or floating point, and no expression draws two random numbers in an unspecified order. */
#pragma once

#include "base/progress.h"
#include "base/rng.h"
#include "puzzles/maze/maze.h"
#include "puzzles/platform/platform.h"

enum { GENERATE_ANY = -1 };

struct generate_request {
    const struct puzzle *puzzle;
    int width, height;
    bool has_goals;
    struct platform_answer goals; /* for a level, with `has_goals` */
    struct maze_answer walks;     /* for a maze; either number may be GENERATE_ANY */
};

/* The usual size, and any answer. */
struct generate_request generate_defaults(const struct puzzle *puzzle);

/* Reads "HOP T/SKIP F/JUMP CFT" into the request. */
bool generate_parse_answer(struct generate_request *request, const char *text, struct error *error);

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
bool generate_sketch(const struct puzzle *puzzle, int width, int height, struct rng *rng,
                     struct grid *grid, struct error *error);
