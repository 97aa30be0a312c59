/* The fast solver: who reaches what under the contest's rules, with no routes or distances. */
#pragma once

#include "puzzles/platform/platform.h"

/* Gives what platform_find_answer() gives with platform_contest_rules. */
bool platform_flood_answer(const struct grid *grid, struct platform_answer *answer,
                           struct error *error);
