/* Work in the background: the one kind that solving, explaining, exporting, judging and generating
 * all use. A call that takes a job is for the thread that started it. */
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

/* A job ends with one of the next four, which free it. All allow NULL. */

/* Waits for the work to end, and returns its data. */
void *job_finish(struct job *job);
/* Never waits: if *job is done, finishes it, sets it to NULL and returns its data. Else NULL. */
void *job_collect(struct job **job);
/* Cancels work whose result is not wanted, and waits for it to end. */
void job_discard(struct job *job);
/* The same, but does not wait. `free_data` is called when the work has ended, perhaps on its
 * thread, so the data must own everything that the work uses. */
void job_abandon(struct job *job, void (*free_data)(void *data));

/* Searches and the like lie too deep in the work to be handed its progress, so their loops report
 * to whichever job they find themselves in. Outside a job that does nothing. */

enum { JOB_TURNS_A_REPORT = 1 << 12 };

/* Reports the same fraction again. False if the job has been discarded or abandoned; one that is
 * only cancelled may need its searches, to round off what it has. */
bool job_report_again(void);

/* For each turn of a long loop, counted from 0. A loop whose every turn is long passes 0. */
static inline bool job_goes_on(size_t turn, struct error *error)
{
    return turn % JOB_TURNS_A_REPORT != 0 || job_report_again() || error_set(error, "cancelled");
}

/* The same for a loop that is too short to be worth stopping, yet longer than a frame. */
static inline void job_give_way(size_t turn)
{
    if (turn % JOB_TURNS_A_REPORT == 0)
        job_report_again();
}
