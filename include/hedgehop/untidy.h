/* The ways in which a readable file departs from strict contest format. */
#pragma once

#include "hedgehop/rules.h"

/* Both count from 1; a column counts characters. */
struct place {
    size_t line, column;
};

enum untidy {
    UNTIDY_NONE,
    /* These leave no doubt about what is meant. */
    UNTIDY_BYTE_ORDER_MARK,
    UNTIDY_WIDE_ENCODING,
    UNTIDY_LINE_END,
    UNTIDY_NO_LAST_NEWLINE,
    UNTIDY_CTRL_Z,
    UNTIDY_EMPTY_LINE,
    UNTIDY_NO_END_MARKER,
    UNTIDY_SIZE_LINE,
    UNTIDY_ODD_SPACE,
    UNTIDY_INVISIBLE,
    UNTIDY_TRAILING_BLANKS,
    /* These take an assumption, which the file's one warning states. */
    UNTIDY_TEXT,
    UNTIDY_NO_SIZE_LINE,
    UNTIDY_INDENT,
    UNTIDY_LETTER_CASE,
    UNTIDY_ELLIPSIS,
    UNTIDY_DOUBLE_SPACING,
    UNTIDY_NEEDLESS_END_MARKER,
    UNTIDY_CASE_AFTER_END,
    UNTIDY_MARKER_PAST_WIDTH,
    UNTIDY_CUT_SHORT,
    UNTIDY_NO_CASE,
    UNTIDY_COUNT
};

/* Hears of each departure: once for a case or a stretch of text, at its first place there. */
struct untidy_listener {
    void (*hear)(void *context, enum untidy form, struct place place);
    void *context;
};

/* What was found and what was expected, with its place. `rules` are those that the reader was
 * given, or NULL. */
struct error untidy_describe(enum untidy form, struct place place, const struct rules *rules);
/* The same words for the contests' rules. */
const char *untidy_description(enum untidy form);

/* Where each form was first met; {0} has met none. */
struct untidy_log {
    struct place first[UNTIDY_COUNT];
};

/* Keeps the earlier place if the form is in the log already. */
void untidy_add(struct untidy_log *log, enum untidy form, struct place place);
/* The same for the start of a line. */
void untidy_add_line(struct untidy_log *log, enum untidy form, size_t line);
/* Empties `recent` into `whole`, telling the listener in the order of the file. */
void untidy_hand_over(struct untidy_log *recent, struct untidy_log *whole,
                      const struct untidy_listener *listener);
/* States every assumption in one message; false when there is none. */
bool untidy_warning(const struct untidy_log *log, struct error *warning);
