/* Contest files for subcommands. These report warnings and errors on standard error themselves,
 * and hand over only cases that can be solved. False means that the command has failed. */
#pragma once

#include "generate/cases.h"
#include "hedgehop/reader.h"

/* Gets each case in turn, numbered from 1. The level lasts until it returns. To stop, it gives
 * false: the error is then reported, unless its message was left empty. */
typedef bool input_visitor(void *context, const struct level *level, size_t number,
                           struct error *error);

/* Streams the file. `options` may be NULL. */
bool input_each(const char *path, const struct reader_options *options, input_visitor *visit,
                void *context);

/* input_each() for cases that are to stay as they were written. `*written` holds them all by the
 * time of the first visit, and the caller frees it. */
bool input_each_written(const char *path, const struct reader_options *options,
                        struct case_list *written, input_visitor *visit, void *context);

/* Case `number`, counted from 1; the other cases' problems do not matter. The caller frees
 * level->grid. */
bool input_load_one(const char *path, const struct reader_options *options, size_t number,
                    struct level *level);
/* The same, where a *number of 0 means the first case. If more follow it, a note says so and
 * *number becomes 1. */
bool input_load_chosen(const char *path, const struct reader_options *options, size_t *number,
                       struct level *level);
