/* Answers to Hop, Skip and Jump, for callers that need more than the puzzle table gives. */
#pragma once

#include "hedgehop/puzzle.h"
#include "puzzles/platform/rules.h"

struct platform_answer {
    unsigned goals[BROTHER_COUNT]; /* a bit for each enum goal that he reaches */
};

bool platform_find_answer(const struct platform_rules *rules, const struct grid *grid,
                          struct platform_answer *answer, struct error *error);
/* Appends the three lines of contest output. */
void platform_write_answer(const struct platform_answer *answer, struct buffer *out);

/* Where a brother's route to a goal is among a solution's runs. */
static inline size_t platform_run_index(enum brother brother, enum goal goal)
{
    return (size_t)brother * GOAL_COUNT + (size_t)goal;
}
