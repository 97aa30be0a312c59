#include "os/job.h"

#include "os/thread.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

enum job_state { STATE_WORKING, STATE_DONE, STATE_ABANDONED };

struct job {
    struct thread *thread; /* NULL for work that was done at once */
    job_work *work;
    void *data;
    void (*free_data)(void *data); /* set before the job is abandoned */
    _Atomic double fraction;
    atomic_bool cancelled, unwanted;
    /* Whichever comes second, the end of the work or its abandonment, frees the job. */
    _Atomic enum job_state state;
};

/* The job that this thread is doing. Fibers share it, so it is NULL between their turns. */
static _Thread_local struct job *current; /* NOLINT(*-non-const-global-variables) */

static void give_way(void)
{
    struct job *own = current;
    current = NULL;
    thread_yield();
    current = own;
}

bool job_report_again(void)
{
    if (!current)
        return true;
    give_way();
    return !current->unwanted;
}

static bool note_progress(void *context, double fraction)
{
    struct job *job = context;
    job->fraction = fraction;
    give_way();
    return !job->cancelled;
}

static void run_in_background(void *context)
{
    struct job *job = context;
    current = job;
    job->work(job->data, &(struct progress){note_progress, job});
    current = NULL;
    if (atomic_exchange(&job->state, STATE_DONE) == STATE_ABANDONED) {
        job->free_data(job->data);
        free(job);
    }
}

struct job *job_start(job_work *work, void *data, enum job_pace pace, struct error *error)
{
    struct job *job = malloc(sizeof *job);
    if (!job) {
        (void)error_no_memory(error);
        return NULL;
    }
    *job = (struct job){.work = work, .data = data};
    if (pace == JOB_AT_ONCE) {
        work(data, NULL);
        job->state = STATE_DONE;
        return job;
    }
    job->thread = thread_start(run_in_background, job, pace == JOB_LOW_PRIORITY, error);
    if (job->thread)
        return job;
    free(job);
    return NULL;
}

bool job_is_done(const struct job *job)
{
    give_way();
    return job->state == STATE_DONE;
}

double job_fraction(const struct job *job)
{
    return job->fraction;
}

void job_cancel(struct job *job)
{
    if (job)
        job->cancelled = true;
}

void *job_finish(struct job *job)
{
    if (!job)
        return NULL;
    if (job->thread)
        thread_join(job->thread);
    assert(job->state == STATE_DONE);
    void *data = job->data;
    free(job);
    return data;
}

void *job_collect(struct job **job)
{
    if (!*job || !job_is_done(*job))
        return NULL;
    void *data = job_finish(*job);
    *job = NULL;
    return data;
}

void job_discard(struct job *job)
{
    if (job)
        job->cancelled = job->unwanted = true;
    job_finish(job);
}

void job_abandon(struct job *job, void (*free_data)(void *data))
{
    if (!job)
        return;
    struct thread *thread = job->thread;
    enum job_state working = STATE_WORKING;
    job->cancelled = job->unwanted = true;
    job->free_data = free_data;
    if (atomic_compare_exchange_strong(&job->state, &working, STATE_ABANDONED))
        thread_detach(thread);
    else
        free_data(job_finish(job));
}
