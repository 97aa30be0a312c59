/* Reads the rows of one case into a grid, and remembers where in the file its cells stand. */
#pragma once

#include "core/text/dialect.h"
#include "core/text/scan.h"

#include <limits.h>

/* A set of rules' tiles, arranged for reading. */
struct alphabet {
    char meant[UCHAR_MAX + 1];      /* the tile that a byte is, in either case; or 0 */
    char symbols[RULES_MOST_TILES]; /* terrain first, and repeated to fill the array */
    int count;
};

void alphabet_init(struct alphabet *alphabet, const struct rules *rules);
/* Copies a row and tells whether it was all tiles, exactly as the contest writes them. */
bool alphabet_copy_row(const struct alphabet *alphabet, char *cells, const char *text,
                       size_t width);

enum { ROWS_MOST_LANDMARKS = 256 };

/* {0}, with `scanner` and `log` filled in, is ready for rows_begin(). */
struct rows {
    struct scanner *scanner;
    struct untidy_log *log;

    struct case_format format;
    struct level level; /* its cells are used again for the next case */
    size_t cell_capacity;
    struct alphabet alphabet;
    int y;              /* the next row to read */
    size_t first_width; /* of the first row as written, if it is all tiles; else the format's */
    int empty_count;    /* of the rows that were empty lines */
    bool can_go_on;     /* the last fault spoiled only its own row */

    size_t *line_numbers; /* of each row */
    size_t line_capacity;
    /* Markers that an ellipsis or an invisible character has moved out of their column. */
    struct landmark {
        struct point cell;
        size_t column;
    } landmarks[ROWS_MOST_LANDMARKS];
    size_t landmark_count;
};

/* The format's size must be within the limits. Fails only when memory runs out. */
bool rows_begin(struct rows *rows, const struct rules *rules, const struct case_format *format,
                struct error *error);
/* Reads the remaining rows. After READ_BROKEN with `can_go_on`, it may be called again. */
enum read_result rows_read(struct rows *rows, struct error *error);
/* Consumes the rows from `line` on, which are past the case's height, and words the fault. */
void rows_refuse_surplus(struct rows *rows, size_t line, struct error *error);

struct place rows_locate(const struct rows *rows, struct point cell);
void rows_free(struct rows *rows);
