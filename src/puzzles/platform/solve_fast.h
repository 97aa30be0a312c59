/* The fast solver: who reaches what, with no routes or distances. */
#pragma once

#include "puzzles/platform/platform.h"

/* Gives what platform_find_answer() gives. */
bool platform_flood_answer(const struct platform_rules *rules, const struct grid *grid,
                           struct platform_answer *answer, struct error *error);
