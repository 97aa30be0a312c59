/* How a puzzle is put in writing: its contest's text, JSON, traces and the command line. Every
 * member may be left zero. */
#pragma once

#include "hedgehop/json.h"
#include "hedgehop/untidy.h"

/* Words for `{name}` in a command's help. See cli_print_help(). */
struct help_text {
    const char *name, *text;
};

struct dialect {
    /* A size line with a side below `min_side` ends the file. */
    bool has_end_marker;
    /* Any line is a row: what is missing of it is wall, and what is past the width is a note.
     * Otherwise a row has exactly the width, and blanks around it mean nothing. */
    bool has_loose_rows;
    /* Its own words for untidy forms that only its files can have. */
    const char *untidy_words[UNTIDY_COUNT];

    /* A case's runs in JSON. By default "runs", each with its actor, goal and moves. */
    const char *runs_key;
    bool (*fill_run)(cJSON *object, const struct rules *rules, const struct run *run);
    /* A run ends with its "steps", each a move and a cell. Otherwise, with its "path" of cells. */
    bool names_moves;
    /* Words the steps from `first` on that share a line of a trace, and returns the index of the
     * next. `line` counts the lines before. By default each step has a line. */
    size_t (*trace_steps)(struct buffer *out, const struct rules *rules, const struct run *run,
                          size_t first, size_t line);

    /* The options that choose runs, without their dashes. No two puzzles may share a name. */
    const char *actor_option, *goal_option;
    const struct help_text *help; /* ends with {0} */
};

/* A puzzle's own words for the form, or else the usual ones. They list no letters. */
const char *untidy_words(enum untidy form);

/* For trace_steps(): the index after the steps from `first` on that all make this move. */
size_t trace_skip_moves(const struct run *run, size_t first, int move);
/* Appends " to (3,4)". */
void trace_append_arrival(struct buffer *out, const struct run *run, size_t steps_taken);
