/* What people get wrong about Hop, Skip and Jump, each as a small change to the rules. */
#pragma once

#include "hedgehop/puzzle.h"
#include "puzzles/platform/rules.h"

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
    PLATFORM_MISTAKE_COUNT
};

extern const struct mistake platform_mistakes[PLATFORM_MISTAKE_COUNT];

/* A copy of the rules with these mistakes. They know a move by its shape, whatever its name, and
 * change nothing in rules that have no such move. */
struct platform_rules platform_rules_mistaken(const struct platform_rules *right,
                                              mistake_set mistakes);
