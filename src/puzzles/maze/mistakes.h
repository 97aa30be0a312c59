/* What people get wrong about Right-Hand Rule, each as a small change to the rules. */
#pragma once

#include "hedgehop/puzzle.h"
#include "puzzles/maze/rules.h"

enum maze_mistake {
    MISTAKE_NO_SIGHT,
    MISTAKE_SIGHT_THROUGH_WALLS,
    MISTAKE_SKIPS_BLOCKED_ENTRANCES,
    MISTAKE_CORNER_COUNTED_TWICE,
    MISTAKE_STOPS_ON_REVISIT,
    MAZE_MISTAKE_COUNT
};

/* What a row may have after it that shows MISTAKE_READS_PAST_WIDTH. */
#define MAZE_NOTE_WITH_ENTRANCE "  XE"

extern const struct mistake maze_mistakes[MAZE_MISTAKE_COUNT];

/* A copy of the rules with these mistakes. */
struct maze_rules maze_rules_mistaken(const struct maze_rules *right, mistake_set mistakes);
