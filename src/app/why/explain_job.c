#include "app/why/explain_job.h"

#include <stdlib.h>

/* Up to so many cells, the work fits in a frame. */
enum { MOST_CELLS_EXPLAINED_AT_ONCE = 96 * 96, MOST_CELLS_REPAIRED_AT_ONCE = 40 * 40 };

static void destroy(void *data)
{
    struct explain_job *job = data;
    timeline_free(job->attempt);
    timeline_free(job->success);
    explanation_free(&job->explanation);
    repair_free(&job->repair);
    buffer_free(&job->advice);
    buffer_free(&job->effects);
    solution_free(&job->solution);
    grid_free(&job->level.grid);
    free(job);
}

static bool explain(struct explain_job *job, struct error *error)
{
    const struct level *level = &job->level;
    if (!level_solve(level, &job->solution, error) ||
        !explanation_find(&job->explanation, &job->question, error))
        return false;
    const struct explanation *explanation = &job->explanation;
    job->attempt = timeline_create(
        level, explanation->region ? &explanation->approach : question_run(&job->question), error);
    return job->attempt != NULL;
}

static void explain_work(void *context, const struct progress *progress)
{
    (void)progress;
    struct explain_job *job = context;
    job->succeeded = explain(job, &job->failure);
}

static bool mend(struct explain_job *job, const struct progress *progress, struct error *error)
{
    const struct question *question = &job->question;
    struct repair *repair = &job->repair;
    if (!repair_find(repair, question, progress, error))
        return false;
    repair_describe(repair, question, WORDING_BRIEF, &job->advice);
    if (repair->change_count == 0)
        return buffer_check(&job->advice, error);
    repair_describe_effects(repair, question, &job->effects);
    job->success =
        timeline_create(&repair->level, &repair->solution.runs[question->run_index], error);
    return job->success && buffer_check(&job->advice, error) && buffer_check(&job->effects, error);
}

static void repair_work(void *context, const struct progress *progress)
{
    struct explain_job *job = context;
    job->succeeded = mend(job, progress, &job->failure);
}

static void start_work(struct explain_job *job, job_work *work, size_t most_cells_at_once)
{
    const bool is_small = grid_area(&job->level.grid) <= most_cells_at_once;
    job->succeeded = false;
    job->running = job_start(work, job, is_small ? JOB_AT_ONCE : JOB_BACKGROUND, &job->failure);
}

struct explain_job *explain_job_start(const struct case_result *result, size_t run)
{
    struct explain_job *job = calloc(1, sizeof *job);
    if (!job || !level_copy(&job->level, &result->level, &job->failure)) {
        free(job);
        return NULL;
    }
    job->revision = result->revision;
    job->run_name = rules_name_run(level_rules(&job->level), &result->solution.runs[run]);
    job->question = (struct question){&job->level, &job->solution, run, NULL};
    start_work(job, explain_work, MOST_CELLS_EXPLAINED_AT_ONCE);
    return job;
}

static bool work_is_over(struct explain_job *job)
{
    return !job->running || job_collect(&job->running);
}

void explain_job_advance(struct explain_job *job)
{
    if (job->phase == PHASE_EXPLAINING && work_is_over(job)) {
        job->phase = job->succeeded ? PHASE_REPAIRING : PHASE_UNEXPLAINED;
        if (job->succeeded)
            start_work(job, repair_work, MOST_CELLS_REPAIRED_AT_ONCE);
    }
    if (job->phase == PHASE_REPAIRING && work_is_over(job))
        job->phase = job->succeeded && !job->stopping ? PHASE_DONE : PHASE_STOPPED;
}

void explain_job_stop(struct explain_job *job)
{
    job->stopping = true;
    job_cancel(job->running);
}

void explain_job_free(struct explain_job *job)
{
    if (job && job->sharers-- > 0)
        return;
    if (job && job->running)
        job_abandon(job->running, destroy);
    else if (job)
        destroy(job);
}

bool explain_job_is_explained(const struct explain_job *job)
{
    return job && job->phase >= PHASE_REPAIRING;
}

bool explain_job_is_searching(const struct explain_job *job)
{
    return job && job->phase == PHASE_REPAIRING && !job->stopping;
}

bool explain_job_has_repair(const struct explain_job *job)
{
    return job && job->phase == PHASE_DONE && job->repair.change_count > 0;
}
