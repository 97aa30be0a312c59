/* Right-Hand Rule: its tables, and the answers that they share. */
#pragma once

#include "hedgehop/puzzle.h"
#include "puzzles/maze/rules.h"

/* The tables that puzzle.c gathers. */
extern const struct rulebook maze_rulebook;
extern const struct rules_form maze_rules_form;
extern const struct solver maze_solver;
extern const struct dialect maze_dialect;
extern const struct look maze_look;
extern const struct layout maze_layout;
extern const struct importer maze_importer;
extern const struct lessons maze_lessons;
extern const struct explainer maze_explainer;
extern const struct repairer maze_repairer;
extern const struct searcher maze_searcher;
extern const struct game maze_game;
extern const struct designer maze_designer;
extern const struct examiner maze_examiner;
extern const struct setter maze_setter;

struct maze_answer {
    int found, entrances;
};

bool maze_find_answer(const struct maze_rules *rules, const struct grid *grid,
                      struct maze_answer *answer, struct error *error);

/* The line of contest output, with its newline. */
struct answer_line {
    char text[80];
};

struct answer_line maze_answer_line(const struct maze_answer *answer);
/* Appends that line. */
void maze_write_answer(const struct maze_answer *answer, struct buffer *out);

/* The entrance with this index, from 0 in reading order, or NOWHERE. */
struct point maze_entrance(const struct grid *grid, int index);

/* See struct solver. */
void maze_find_problems(const struct level *level, struct problem_list *problems);
