/* The one list of puzzles. It has a file to itself so that a program can link its own instead. */
#include "hedgehop/puzzles.h"

const struct puzzle *const puzzle_list[] = {&platform_puzzle, &maze_puzzle, NULL};
