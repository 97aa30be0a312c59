#include "puzzles/maze/mistakes.h"

const struct mistake maze_mistakes[MAZE_MISTAKE_COUNT] = {
    {"no-sight", "finds the goal only by stepping on it, never by seeing it"},
    {"sight-through-walls", "sees the goal along its row and column, whatever is in between"},
    {"skips-blocked-entrances", "does not count entrances that face a wall or sit in a corner"},
    {"corner-counted-twice", "adds an entrance in a corner to the total twice"},
    {"stops-on-revisit", "ends a walk when it comes to a cell for the second time"},
};

struct maze_rules maze_rules_mistaken(const struct maze_rules *right, mistake_set mistakes)
{
    struct maze_rules rules = *right;
    if (mistakes & 1U << MISTAKE_SIGHT_THROUGH_WALLS)
        rules.sight = SIGHT_THROUGH_WALLS;
    if (mistakes & 1U << MISTAKE_NO_SIGHT)
        rules.sight = SIGHT_NONE;
    if (mistakes & 1U << MISTAKE_SKIPS_BLOCKED_ENTRANCES)
        rules.counts_blocked_entrances = false;
    if (mistakes & 1U << MISTAKE_CORNER_COUNTED_TWICE)
        rules.counts_corners_twice = true;
    if (mistakes & 1U << MISTAKE_STOPS_ON_REVISIT)
        rules.stops_on_revisit = true;
    return rules;
}
