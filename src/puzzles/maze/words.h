/* A walker's rule, and the odd ways in which a walk can end, in words. */
#pragma once

#include "puzzles/maze/rules.h"

/* "the first open way of right, ahead, left and back" */
void maze_tell_turns(const struct maze_rules *rules, struct buffer *out);
/* "right, ahead, left, back" */
void maze_list_turns(const struct maze_rules *rules, struct buffer *out);
/* From a bit for each enum direction: "north, east" + `conjunction` + "west". */
void maze_list_ways(unsigned ways, const char *conjunction, struct buffer *out);
/* A sentence and the space before it, if his sight is not the contest's. */
void maze_tell_sight(const struct maze_rules *rules, struct buffer *out);
/* Sentences about a run that is OUTCOME_LOOPED. */
void maze_tell_loop(const struct run *run, struct buffer *out);
/* "there is a hedge ahead and on his left, and he tries no other way" */
void maze_tell_stuck(const struct maze_rules *rules, struct buffer *out);
