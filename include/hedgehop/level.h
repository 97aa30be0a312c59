/* One case with its rules, and all that can be asked of it. These calls keep no state, so any
 * thread may make them. */
#pragma once

#include "hedgehop/problem.h"
#include "hedgehop/rules.h"
#include "hedgehop/run.h"

struct level {
    const struct puzzle *puzzle;
    struct grid grid;
    const struct rules *rules; /* borrowed; NULL means the contest's, so ask level_rules() */
};

/* Bit i stands for a puzzle's mistakes[i]. */
typedef unsigned mistake_set;

enum { DISTANCE_NONE = -1, LABEL_SIZE = 64 };

/* A few words, returned by value. */
struct label {
    char text[LABEL_SIZE];
};

/* What does not fit is cut off between two characters. */
struct label label_format(const char *format, ...) PRINTF_LIKE(1);

/* The level shares the grid's cells. */
static inline struct level level_under(const struct rules *rules, struct grid grid)
{
    return (struct level){rules->puzzle, grid, rules};
}

/* Never NULL. */
const struct rules *level_rules(const struct level *level);
/* Copies the cells, and shares the rules. Free the copy's grid. */
bool level_copy(struct level *copy, const struct level *level, struct error *error);

/* Takes a grid of its rules' own tiles. Replaces the contents of `problems`. */
void level_find_problems(const struct level *level, struct problem_list *problems);

/* These also need a level that has no problem of SEVERITY_ERROR. */

/* Appends the contest's output, by the quickest means. */
bool level_answer(const struct level *level, struct buffer *out, struct error *error);
/* Appends what a program with these mistakes prints; with none, the plain solver's answer. */
bool level_answer_mistaken(const struct level *level, mistake_set mistakes, struct buffer *out,
                           struct error *error);
/* Fills `solution`, which holds nothing to free after a failure. */
bool level_solve(const struct level *level, struct solution *solution, struct error *error);
/* For every cell, the moves in which `actor` first gets there, or DISTANCE_NONE. The caller frees
 * the array. */
int32_t *level_distances(const struct level *level, int actor, struct error *error);

/* An array for the cells of `grid`, all DISTANCE_NONE. The caller frees it. */
int32_t *distances_create(const struct grid *grid, struct error *error);

/* "Jump", "Entrance 3" */
struct label rules_name_actor(const struct rules *rules, int actor);
/* "Jump to the Cup", "Entrance 3" */
struct label rules_name_run(const struct rules *rules, const struct run *run);
/* "Leaves by entrance 6" */
struct label rules_name_outcome(const struct rules *rules, const struct run *run);
/* "Hop right", "Turn left" */
const char *rules_name_step(const struct rules *rules, const struct run *run, size_t index);
