/* The parts of the mazes' theorist. generate/theorist.h has their contracts. */
#pragma once

#include "generate/theorist.h"
#include "puzzles/maze/maze.h"

extern const struct theorist maze_theorist;

/* Reads a line, up to its newline. False unless it is exactly as the contest would have it. */
bool maze_read_answer(const char *text, struct maze_answer *answer);

void maze_list_habits(const struct rules *right, struct change_list *list);
bool maze_add_habit(const struct rules *right, const struct change *habit, struct rules *rules);
void maze_tell_habit(const struct rules *right, const struct change *habit, struct buffer *out);

bool maze_compare_rules(const struct rules *right, const struct rules *followed, unsigned lines,
                        struct difference_list *list, struct error *error);
