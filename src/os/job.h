/* Work in the background: the one kind that solving, explaining, exporting, judging and generating
 * all use. Every call here is for the thread that started the job. */
#pragma once

#include "base/progress.h"
#include "hedgehop/error.h"

/* How often a window that waits for a job should wake to ask job_is_done(). */
#define JOB_POLL_SECONDS 0.015

struct job;

/* `data` holds the work's input and receives its result. Long work must report its progress often:
 * that is how it learns of a cancel and, where there are no threads, how the window gets a turn. */
typedef void job_work(void *data, const struct progress *progress);

enum job_pace {
    JOB_BACKGROUND,
    JOB_LOW_PRIORITY, /* in the background, giving way to the drawing of frames */
    JOB_AT_ONCE,      /* for small work: done by the time that job_start() returns */
};

/* `data` belongs to the work until the job is done. After a failure it is still the caller's. */
struct job *job_start(job_work *work, void *data, enum job_pace pace, struct error *error);

bool job_is_done(const struct job *job);
/* The fraction that the work last reported. */
double job_fraction(const struct job *job);
/* Asks the work to stop at its next progress report. NULL is allowed. */
void job_cancel(struct job *job);

/* A job ends with one of the next three, which free it. All allow NULL. */

/* Waits for the work to end, and returns its data. */
void *job_finish(struct job *job);
/* Never waits: if *job is done, finishes it, sets it to NULL and returns its data. Else NULL. */
void *job_collect(struct job **job);
/* Cancels the work and does not wait. `free_data` is called when the work has ended, perhaps on its
 * thread, so the data must own everything that the work uses. */
void job_abandon(struct job *job, void (*free_data)(void *data));
