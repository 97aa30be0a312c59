/* Cases to be solved on paper, under the rules in pictures; or the key to them. */
#pragma once

#include "export/export.h"
#include "export/html.h"

/* Start with only `options` set. The caller frees `bytes`, and the worksheet stays where it is. */
struct worksheet {
    const struct export_options *options;
    struct buffer bytes;
    struct html page;
    size_t case_count;
};

/* Takes a case that can be solved. `number` is its place in the file, and stays its name. */
bool worksheet_add(struct worksheet *sheet, const struct level *level, size_t number,
                   struct error *error);
bool worksheet_finish(struct worksheet *sheet, struct error *error);

/* The one that was asked for, or else the rules' name. */
const char *worksheet_title(const struct export_options *options, const struct rules *rules);
/* "Level 3" */
struct label worksheet_name_case(const struct puzzle *puzzle, size_t number);
