/* What is worked out about one revision of a case. Both kinds keep a copy of the level, so that the
 * work can go on in the background while the document changes. */
#pragma once

#include "base/progress.h"
#include "draw/timeline.h"

struct analysis {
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
struct analysis *analysis_create(const struct level *level, uint64_t revision, size_t likely_run);
/* A task_work for an analysis. */
void analysis_work(void *context, const struct progress *progress);
/* NULL when out of memory. */
struct timeline *analysis_timeline(struct analysis *analysis, size_t run);
/* NULL is allowed. */
void analysis_free(struct analysis *analysis);

struct survey_request {
    uint64_t revision;
    int actor, goal;
    bool with_traps;
};

/* Where one actor can get to. */
struct survey {
    struct level level;
    struct survey_request request;
    int32_t *distances; /* either is NULL when memory ran out */
    bool *traps;
};

struct survey *survey_create(const struct level *level, struct survey_request request);
void survey_work(void *context, const struct progress *progress);
bool survey_answers(const struct survey *survey, struct survey_request request);
void survey_free(struct survey *survey);
