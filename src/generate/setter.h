/* What each puzzle gives to a problem for an online judge. It needs an examiner and a designer. */
#pragma once

#include "generate/cases.h"

struct setter {
    /* Appends the statement's LaTeX, from its first paragraph to the end of the Output section. */
    void (*write_statement)(const struct rules *rules, int most_side, struct buffer *out);
    /* Names of embedded Python programs. In each, the line that starts with "RULES" gives way to
     * RULES, the rules file's object, to MOST_SIDE, and to what write_constants() appends. */
    const char *solution, *validator;
    void (*write_constants)(const struct rules *rules, struct buffer *out); /* may be NULL */

    /* Adds cases of LARGEST_TEST_SIDE that a deep recursion or a slow search cannot get through. */
    bool (*add_demanding)(const struct rules *rules, struct case_list *cases, struct error *error);
    struct point sample_size;
    size_t sample_count;
};

/* Appends text so that LaTeX prints it as it is. */
void latex_append(struct buffer *out, const char *text);
/* The same for one character, in typewriter type. */
void latex_append_symbol(struct buffer *out, char symbol);
