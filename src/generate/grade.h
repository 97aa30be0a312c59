/* Which known mistakes some test data would catch. */
#pragma once

#include "hedgehop/puzzle.h"

/* Whether programs with these two sets of mistakes print different answers for the case. */
bool grade_tells_apart(const struct puzzle *puzzle, const struct grid *grid, mistake_set one,
                       mistake_set other, bool *apart, struct error *error);

/* The mistakes that change the case's answer, each taken alone. */
bool grade_case(const struct puzzle *puzzle, const struct grid *grid, mistake_set *caught,
                struct error *error);
