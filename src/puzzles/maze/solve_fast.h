/* The fast solver: how many entrances find the goal under the contest's rules, with no walks. */
#pragma once

#include "puzzles/maze/maze.h"

/* Gives what maze_find_answer() gives with maze_contest_rules. */
bool maze_sprint_answer(const struct grid *grid, struct maze_answer *answer, struct error *error);
