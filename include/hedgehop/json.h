/* The JSON of `solve --json`, written a case at a time: json_begin(), cases, json_end(). */
#pragma once

#include "hedgehop/puzzle.h"

#include <cJSON.h>

void json_begin(struct buffer *out);
/* Lists each run but those that are OUTCOME_UNREACHED. `index` counts the cases written before
 * this one. To list only some runs, pass a solution that holds only those. */
bool json_append_case(struct buffer *out, size_t index, const struct level *level,
                      const struct solution *solution, struct error *error);
/* The same, but whenever `out` has grown large it is passed to `drain` and emptied: routes can run
 * to hundreds of megabytes. If `drain` gives false, so does this, and the error has no message. */
bool json_stream_case(struct buffer *out, bool (*drain)(const struct buffer *out), size_t index,
                      const struct level *level, const struct solution *solution,
                      struct error *error);
void json_end(struct buffer *out);

/* Parts for other documents. Each gives NULL when memory runs out. */

/* A string of any bytes: NULs and invalid UTF-8 become U+FFFD. */
cJSON *json_text(const char *bytes, size_t size);
/* [x, y] */
cJSON *json_point(struct point at);
/* An array of the rows. */
cJSON *json_grid(const struct grid *grid);

/* Adds `item` under a key that is a literal, or with a NULL key to an array. Takes the item even
 * when it fails, as it does if either is NULL. */
bool json_add(cJSON *parent, const char *key, cJSON *item);
/* Gives `item`, or deletes one that could not be filled in and gives NULL. */
cJSON *json_keep_if(bool is_whole, cJSON *item);
/* Appends `item` on one line with no newline, and deletes it. NULL fails as out of memory.
 * Every control character is escaped, so the text is safe to send to a terminal. */
bool json_print(struct buffer *out, cJSON *item, struct error *error);
