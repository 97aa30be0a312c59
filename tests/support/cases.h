/* Solved cases for these tests. */
#pragma once

#include "explain/repair.h"
#include "hedgehop/puzzles.h"
#include "play/game.h"
#include "puzzles/maze/rules.h"
#include "puzzles/platform/platform.h"
#include "support/assertions.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <string.h>

struct solved {
    struct level level;
    struct solution solution;
};

/* Takes the grid. */
struct solved solved_of(const struct puzzle *puzzle, struct grid grid);
/* Of random terrain, with sides from 3 to `most_side`. */
struct solved solved_at_random(const struct puzzle *puzzle, struct rng *rng, int most_side);
void solved_free(struct solved *solved);

struct question question_of(const struct solved *solved, size_t run);
/* Solves the grid afresh. */
bool run_succeeds(const struct puzzle *puzzle, const struct grid *grid, size_t run);
/* For a failure's message. */
const char *rows_of(const struct grid *grid);

void assert_at(struct point at, int x, int y);

/* Needs a `struct error error` in scope. */
#define assert_ok(call) cr_assert(call, "%s", error.message)
