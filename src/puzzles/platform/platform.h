/* Hop, Skip and Jump: its tables, and the answers that they share. */
#pragma once

#include "hedgehop/puzzle.h"
#include "puzzles/platform/rules.h"

/* The tables that puzzle.c gathers. */
extern const struct rulebook platform_rulebook;
extern const struct rules_form platform_rules_form;
extern const struct solver platform_solver;
extern const struct dialect platform_dialect;
extern const struct look platform_look;
extern const struct layout platform_layout;
extern const struct importer platform_importer;
extern const struct lessons platform_lessons;
extern const struct explainer platform_explainer;
extern const struct repairer platform_repairer;
extern const struct searcher platform_searcher;
extern const struct game platform_game;
extern const struct designer platform_designer;
extern const struct examiner platform_examiner;
extern const struct setter platform_setter;

struct platform_answer {
    unsigned goals[RULES_MOST_ACTORS]; /* for each brother, a bit for each goal that he reaches */
};

bool platform_find_answer(const struct platform_rules *rules, const struct grid *grid,
                          struct platform_answer *answer, struct error *error);
/* Appends the contest's output: a line for each brother. */
void platform_append_answer(const struct rules *rules, const struct platform_answer *answer,
                            struct buffer *out);
/* These append one such line, with no newline, and the name in capitals that it starts with. */
void platform_append_line(const struct rules *rules, int brother, unsigned goals,
                          struct buffer *out);
void platform_append_heading(const struct rules *rules, int brother, struct buffer *out);
/* The length of his heading if the text starts with it, and otherwise 0. */
size_t platform_match_heading(const struct rules *rules, int brother, const char *text,
                              size_t size);
/* Reads up to a newline. False unless the line is exactly as the contest would have it. */
bool platform_read_line(const struct rules *rules, int brother, const char *text, unsigned *goals);
