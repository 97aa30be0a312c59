/* Looking ahead in contest text: what a line is, what lies between the cases, and how a case is
 * laid out. */
#pragma once

#include "core/text/lines.h"

#include <limits.h>

struct scanner {
    struct lines lines;
    const struct rules *rules[PUZZLE_LIST_MOST + 1]; /* for each puzzle, and then NULL */
};

/* `own` stands in for its puzzle's contest rules, and may be NULL. */
void scanner_set_rules(struct scanner *scanner, const struct rules *own);

/* One line, taken by itself. */

enum line_kind {
    LINE_BLANK,
    LINE_SIZE,  /* two numbers */
    LINE_ROW,   /* of any puzzle, perhaps with a slip or a note */
    LINE_RULER, /* "=====": a row among rows, and an ornament elsewhere */
    LINE_TEXT,
};

/* The most of a stretch that holds no case. They keep endless input from being read. */
enum { SCAN_MOST_IDLE_LINES = 1000000, SCAN_MOST_IDLE_MIB = 32 };

struct scan {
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
bool scan_next(struct scanner *scanner, struct cursor *cursor, struct scan *scan);
/* The same for the next line that is not blank. */
bool scan_next_filled(struct scanner *scanner, struct cursor *cursor, struct scan *scan);

static inline bool scan_is_row(const struct scan *scan)
{
    return scan->kind == LINE_ROW || scan->kind == LINE_RULER;
}

/* How many of the first `most` characters are tiles, in either case. Blanks are not
 * counted. */
size_t scan_count_tiles(const struct scan *scan, const struct rules *rules, size_t most);
bool scan_is_all_tiles(const struct scan *scan, const struct rules *rules);
/* The rules that have more of the first `most` characters than any others, or NULL. */
const struct rules *scan_guess_rules(const struct scanner *scanner, const struct scan *scan,
                                     size_t most);
/* Whether text is more likely a size line gone wrong than a title. */
bool scan_is_numeric(const struct scan *scan);
/* The start of the line in quotes, for a message. */
struct label scan_quote(const struct scan *scan);

/* Gaps, the lines outside the rows: empty lines, text, size lines, and what follows the end. */

enum gap_stop { GAP_AT_SIZE, GAP_AT_ROW, GAP_AT_END, GAP_AT_LIMIT };

struct gap {
    enum gap_stop stop;
    struct scan line;      /* that it stopped at, which is not consumed */
    struct error bad_size; /* if its last text may be a size line gone wrong; otherwise line 0 */
};

/* Consumes empty lines and text. With a NULL log it is skipping the rest of a broken case, and
 * consumes rows too. */
void gap_skip(struct gap *gap, struct scanner *scanner, struct untidy_log *log);
/* Consumes the size line that gap_skip() has just stopped at. */
void gap_take_size_line(const struct gap *gap, struct scanner *scanner, struct untidy_log *log);

/* The number of the next line that is not empty, if that is a row; otherwise 0. `width` is that
 * of the case above, or 0 where a ruler cannot be one of its rows. */
size_t gap_find_surplus_row(struct scanner *scanner, int width);

/* What follows the end marker is not input, so it is never a fault; but nor is it passed over in
 * silence. */
void gap_skip_epilogue(struct scanner *scanner, struct untidy_log *log);

/* How one case is laid out, found by looking ahead. Nothing is consumed. */

struct case_format {
    int width, height;
    bool has_size_line;
    size_t indent;         /* the blanks before each row */
    bool is_double_spaced; /* loose rows, with an empty line after every line */
    struct cursor start;   /* of its first line */
    size_t end;            /* the offset after its last row, once that is read */
};

/* These two start just after the size line, with the width and height filled in. */
const struct rules *case_format_recognise(const struct case_format *format,
                                          struct scanner *scanner);
void case_format_find_spacing(struct case_format *format, struct scanner *scanner,
                              const struct rules *rules, size_t size_line_indent);

/* Measures the rows ahead, which have no size line. It gives up just past `max_side` rows. */
struct case_format case_format_measure(struct scanner *scanner, const struct rules *rules,
                                       int max_side);

/* The format of the case that a reader has just read. */
const struct case_format *reader_case_format(const struct reader *reader);
