/* What people get wrong about Hop, Skip and Jump, each as a small change to the rules. */
#pragma once

#include "hedgehop/puzzle.h"
#include "puzzles/platform/platform.h"

enum platform_mistake {
    MISTAKE_SOLID_FLOOR,
    MISTAKE_NO_DROP_OFF_LADDER,
    MISTAKE_NO_LADDER_TOP,
    MISTAKE_GOAL_IS_GROUND,
    MISTAKE_STEERS_WHILE_FALLING,
    MISTAKE_MISSES_GOALS_MID_FALL,
    MISTAKE_HOP_THROUGH_CEILING,
    MISTAKE_LEAPS_THROUGH_PLATFORMS,
    MISTAKE_SPRING_TOO_HIGH,
    MISTAKE_START_OVER_PIT,
    MISTAKE_WRAPS_AROUND,
    MISTAKE_MISSES_EDGE,
    MISTAKE_SHARES_VISITED,
    PLATFORM_MISTAKE_COUNT
};

/* Bits of a mistake_set that say which form a mistake takes. */
enum {
    /* Of MISTAKE_MISSES_EDGE. With none of these it is the last column. */
    PLATFORM_FORM_FIRST_ROW = 1 << 16,
    PLATFORM_FORM_LAST_ROW = 1 << 17,
    PLATFORM_FORM_FIRST_COLUMN = 1 << 18,
    PLATFORM_FORM_LAST_COLUMN = 1 << 19,
    /* Of MISTAKE_WRAPS_AROUND: a position past the edge does not stay negative. */
    PLATFORM_FORM_INDEX_RESTORED = 1 << 20,
    /* Of MISTAKE_SHARES_VISITED: a brother whose start was visited does not set out. */
    PLATFORM_FORM_START_TESTED = 1 << 21,
};

extern const struct mistake platform_mistakes[PLATFORM_MISTAKE_COUNT];

/* A copy of the rules with these mistakes. They know a move by its shape, whatever its name, and
 * change nothing in rules that have no such move. */
struct platform_rules platform_rules_mistaken(const struct platform_rules *right,
                                              mistake_set mistakes);

/* The answer under rules that have `search_mistakes` or `habits`. */
bool platform_find_mistaken_answer(const struct platform_rules *rules, const struct grid *grid,
                                   struct platform_answer *answer, struct error *error);
