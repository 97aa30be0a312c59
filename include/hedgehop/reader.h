/* The one reader of contest text. It goes a case at a time, so memory does not grow with the
 * number of cases, and it takes the untidy forms that docs/formats.md lists. */
#pragma once

#include "hedgehop/puzzle.h"
#include "hedgehop/untidy.h"

/* {0} is the usual choice, and NULL stands for it. */
struct reader_options {
    const struct puzzle *kind; /* NULL: recognise it from the first case */
    int max_side;              /* a larger case is refused unread; 0 means GRID_MAX_SIDE */
    struct untidy_listener listener;
    const struct rules *rules; /* implies `kind`, and the levels carry it; NULL: the contest's */
};

enum read_result {
    READ_CASE,
    READ_END,
    READ_BROKEN, /* the text is at fault; the error has its place */
    READ_FAILED, /* the system is: no memory, or the file cannot be read */
};

struct reader;

/* "-" is standard input. */
struct reader *reader_open(const char *path, const struct reader_options *options,
                           struct error *error);
/* The bytes must outlast the reader. */
struct reader *reader_from_memory(const void *bytes, size_t size,
                                  const struct reader_options *options, struct error *error);
/* NULL is allowed. */
void reader_close(struct reader *reader);

/* Reads one case. A case made of its puzzle's tiles is read whatever its problems, so ask
 * level_find_problems() before solving it. After READ_BROKEN further calls find the later faults
 * and the later cases. A text with no case is broken, unless it has an end marker. */
enum read_result reader_next(struct reader *reader, struct error *error);

/* The case just read. It is the reader's, and lasts until the next call of reader_next(). */
const struct level *reader_level(const struct reader *reader);
/* Where a cell of that case stands in the file. NOWHERE gives the case's first line. */
struct place reader_locate(const struct reader *reader, struct point cell);
/* A problem of that case, as a message with its place in the file. */
struct error reader_describe(const struct reader *reader, const struct problem *problem);

/* The one warning that says all that was assumed so far; false when nothing was. */
bool reader_warning(const struct reader *reader, struct error *warning);
