/* Answers to Right-Hand Rule, for callers that need more than the puzzle table gives. */
#pragma once

#include "hedgehop/puzzle.h"
#include "puzzles/maze/rules.h"

struct maze_answer {
    int found, entrances;
};

bool maze_find_answer(const struct maze_rules *rules, const struct grid *grid,
                      struct maze_answer *answer, struct error *error);
/* Appends the line of contest output. */
void maze_write_answer(const struct maze_answer *answer, struct buffer *out);

/* The entrance with this index, from 0 in reading order, or NOWHERE. */
struct point maze_entrance(const struct grid *grid, int index);

/* See struct solver. */
void maze_find_problems(const struct level *level, struct problem_list *problems);
