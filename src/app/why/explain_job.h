/* The explanation of one run and then its repair, worked out without holding up the window. */
#pragma once

#include "app/shell/case_result.h"
#include "draw/timeline.h"
#include "explain/explainer.h"
#include "os/job.h"

enum explain_phase {
    PHASE_EXPLAINING,
    PHASE_UNEXPLAINED, /* see `failure` */
    /* From here on the explanation can be read. */
    PHASE_REPAIRING,
    PHASE_STOPPED, /* by the user, or by a `failure` */
    PHASE_DONE,    /* and the repair can be read */
};

/* It owns all that the work uses, so the document may change or go in the meantime. */
struct explain_job {
    struct job *running; /* the work of this phase, or NULL */
    enum explain_phase phase;
    bool stopping; /* the user has cancelled the repair, though its work may not have ended */
    int sharers;   /* besides its owner */
    uint64_t revision;
    struct label run_name;    /* known before the solution is */
    struct question question; /* about the two below */
    struct level level;
    struct solution solution; /* the work's own until the job is explained */
    bool succeeded;           /* the latest work */
    struct error failure;

    struct explanation explanation;
    struct timeline *attempt; /* how far the actor gets */

    struct repair repair;
    struct buffer advice, effects;
    struct timeline *success; /* his run in the repaired case; NULL without a repair */
};

/* Copies the level of a result that is solved. NULL when out of memory. */
struct explain_job *explain_job_start(const struct case_result *result, size_t run);
/* Call in each tick: moves on to the next phase when its work is done. */
void explain_job_advance(struct explain_job *job);
void explain_job_stop(struct explain_job *job);

/* The rest allow NULL. */

/* Does not wait for work that is under way. A job that is shared only loses a sharer. */
void explain_job_free(struct explain_job *job);

bool explain_job_is_explained(const struct explain_job *job);
bool explain_job_is_searching(const struct explain_job *job);
bool explain_job_has_repair(const struct explain_job *job);
