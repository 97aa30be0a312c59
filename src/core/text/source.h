/* A contest file as an editor needs it: its cases, and every byte around them.
 *
 * A source never changes once loaded, and is shared by counting references. The editor keeps its
 * own list of grids, each with the index of the case that it came from, and source_write() lays
 * that list out in the manner of the file. */
#pragma once

#include "hedgehop/reader.h"

struct source;

/* Reads the cases up to the first broken one; there may be none. Fails only when memory runs
 * out. The bytes are copied. */
struct source *source_load(const void *bytes, size_t size, const struct reader_options *options,
                           struct error *error);
/* Another reference to the same source. Both allow NULL, and any thread may call them. */
struct source *source_share(struct source *source);
void source_release(struct source *source);

/* What its cases were read by. Both are NULL when no case was begun. */
const struct rules *source_rules(const struct source *source);
const struct puzzle *source_puzzle(const struct source *source);
size_t source_case_count(const struct source *source);
const struct grid *source_grid(const struct source *source, size_t index);

/* What the reader assumed, or NULL. */
const struct error *source_warning(const struct source *source);
/* Why the text after the last good case cannot be read, or NULL. */
const struct error *source_fault(const struct source *source);
/* The line that the fault names, safe to show and cut short when very long; else "". */
const char *source_fault_line(const struct source *source);

#define SOURCE_NEW SIZE_MAX

struct source_case {
    const struct grid *grid;
    size_t origin; /* the case of the source that it is or was made from, or SOURCE_NEW */
};

/* Appends the bytes of a file that holds these cases, and makes sure that it reads back as them
 * under `rules`, which need not be those that the source was read by.
 * A case equal to its origin is written as it was; any other follows the file's encoding, line
 * ends and layout, and keeps its origin's notes. Text around the cases stays, unreadable text
 * included. A source that is NULL, or has no case of this puzzle, gives strict contest format. */
bool source_write(const struct source *source, const struct rules *rules,
                  const struct source_case *cases, size_t count, struct buffer *out,
                  struct error *error);
