/* The lines outside the cases' rows: empty lines, text, size lines, and what follows the end. */
#pragma once

#include "core/text/survey.h"

enum gap_stop { GAP_AT_SIZE, GAP_AT_ROW, GAP_AT_END, GAP_AT_LIMIT };

struct gap {
    enum gap_stop stop;
    struct survey line;    /* that it stopped at, which is not consumed */
    struct error bad_size; /* if its last text may be a size line gone wrong; otherwise line 0 */
};

/* Consumes empty lines and text. With a NULL log it is skipping the rest of a broken case, and
 * consumes rows too. */
void gap_skip(struct gap *gap, struct lines *lines, struct untidy_log *log);
/* Consumes the size line that gap_skip() has just stopped at. */
void gap_take_size_line(const struct gap *gap, struct lines *lines, struct untidy_log *log);

/* The number of the next line that is not empty, if that is a row; otherwise 0. `width` is that
 * of the case above, or 0 where a ruler cannot be one of its rows. */
size_t gap_find_surplus_row(struct lines *lines, int width);

/* What follows the end marker is not input, so it is never a fault; but nor is it passed over in
 * silence. */
void gap_skip_epilogue(struct lines *lines, struct untidy_log *log);
