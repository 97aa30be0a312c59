/* What is worked out about cases: everything about the one on show, and the output of the rest. */
#pragma once

#include "base/progress.h"
#include "draw/timeline.h"
#include "editor/document.h"

/* It keeps a copy of the level, so that the work can go on while the document changes. */
struct case_result {
    struct level level;
    uint64_t revision;
    struct problem_list problems;
    bool solved;              /* false for a draft, or after a `failure` */
    struct solution solution; /* empty unless solved */
    struct error failure;
    size_t likely_run;           /* its timeline is made with the rest of the work */
    struct timeline **timelines; /* for each run, once asked for */
};

/* NULL when out of memory. */
struct case_result *case_result_create(const struct level *level, uint64_t revision,
                                       size_t likely_run);
/* These two take a case_result, as a job does. NULL may be freed. */
void case_result_solve(void *data, const struct progress *progress);
void case_result_free(void *data);
/* NULL when out of memory. */
struct timeline *case_result_timeline(struct case_result *result, size_t run);

/* The contest output of each case, worked out when first asked for and kept until it changes. */
struct output_cache {
    struct cached_output *items; /* by the case's index */
    size_t count, capacity;
};

/* NULL, with the reason, for a case that has no answer. */
const char *output_cache_get(struct output_cache *cache, const struct document *document,
                             size_t index, struct error *error);
/* Appends what `hedgehop solve` prints for the whole document, and fails where that would stop. */
bool output_cache_write_all(struct output_cache *cache, const struct document *document,
                            struct buffer *out, struct error *error);
void output_cache_free(struct output_cache *cache);
