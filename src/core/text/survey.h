/* What a line looks like, taken by itself. */
#pragma once

#include "core/text/lines.h"

enum line_kind {
    LINE_BLANK,
    LINE_SIZE,  /* two numbers */
    LINE_ROW,   /* of either puzzle, perhaps with a slip or a note */
    LINE_RULER, /* "=====": a row among rows, and an ornament elsewhere */
    LINE_TEXT,
};

/* The most of a stretch that holds no case. They keep endless input from being read. */
enum { SURVEY_MOST_IDLE_LINES = 1000000, SURVEY_MOST_IDLE_MIB = 32 };

struct survey {
    struct line line;
    enum line_kind kind;
    size_t indent;    /* the blanks before `text` */
    size_t length;    /* of `text` */
    const char *text; /* the line in plain ASCII, a byte a cell, less the blanks at both ends */

    /* Of a LINE_SIZE. Numbers too great for an int stay great. */
    int width, height;
    bool has_odd_separator, has_comment;

    char room[3 * GRID_MAX_SIDE];
};

/* lines_peek(), and a look at the line. */
bool survey_next(struct lines *lines, struct cursor *cursor, struct survey *survey);
/* The same for the next line that is not blank. */
bool survey_next_filled(struct lines *lines, struct cursor *cursor, struct survey *survey);

static inline bool survey_is_row(const struct survey *survey)
{
    return survey->kind == LINE_ROW || survey->kind == LINE_RULER;
}

/* How many of the first `most` characters are the puzzle's tiles, in either case. Blanks are not
 * counted. */
size_t survey_count_tiles(const struct survey *survey, const struct puzzle *puzzle, size_t most);
bool survey_is_all_tiles(const struct survey *survey, const struct puzzle *puzzle);
/* The puzzle that has more of the first `most` characters, or NULL. */
const struct puzzle *survey_guess_puzzle(const struct survey *survey, size_t most);
/* Whether text is more likely a size line gone wrong than a title. */
bool survey_is_numeric(const struct survey *survey);
/* The start of the line in quotes, for a message. */
struct label survey_quote(const struct survey *survey);
