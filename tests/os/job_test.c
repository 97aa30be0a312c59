#include "os/job.h"

#include <criterion/criterion.h>
#include <sched.h>
#include <stdatomic.h>

TestSuite(job, .timeout = 60);

struct tally {
    int runs;
    atomic_bool may_end;
    atomic_int frees;
};

static void count_run(void *data, const struct progress *progress)
{
    (void)progress;
    ((struct tally *)data)->runs++;
}

static void work_until_cancelled(void *data, const struct progress *progress)
{
    struct tally *tally = data;
    while (progress_report(progress, 0.5) || !tally->may_end)
        sched_yield();
    tally->runs++;
}

static void count_free(void *data)
{
    ((struct tally *)data)->frees++;
}

Test(job, reports_progress_and_stops_when_cancelled)
{
    struct tally tally = {.may_end = true};
    struct job *job = job_start(work_until_cancelled, &tally, JOB_BACKGROUND, &(struct error){0});
    while (job_fraction(job) != 0.5)
        sched_yield();
    cr_assert_not(job_is_done(job));
    cr_assert_null(job_collect(&job));
    job_cancel(job);
    cr_assert_eq(job_finish(job), &tally);
    cr_assert_eq(tally.runs, 1);
}

Test(job, small_work_is_ready_to_collect_at_once)
{
    struct tally tally = {0};
    struct job *job = job_start(count_run, &tally, JOB_AT_ONCE, &(struct error){0});
    cr_assert_eq(job_collect(&job), &tally);
    cr_assert_null(job);
    cr_assert_eq(tally.runs, 1);
}

Test(job, abandoning_does_not_wait_and_frees_the_data_after_the_work)
{
    struct tally tally = {0};
    job_abandon(job_start(work_until_cancelled, &tally, JOB_LOW_PRIORITY, &(struct error){0}),
                count_free);
    cr_assert_eq(tally.frees, 0);
    tally.may_end = true;
    while (tally.frees == 0)
        sched_yield();
    cr_assert_eq(tally.runs, 1);
}

static void search_without_end(void *data, const struct progress *progress)
{
    struct tally *tally = data;
    while (progress_report(progress, 0.5))
        sched_yield();
    tally->runs += job_goes_on(0, &(struct error){0});
    tally->may_end = true;
    for (size_t turn = 0; job_goes_on(turn, &(struct error){0}); turn++)
        continue;
}

Test(job, an_inner_loop_outlasts_a_cancel_and_ends_with_a_discard)
{
    struct tally tally = {0};
    struct job *job = job_start(search_without_end, &tally, JOB_BACKGROUND, &(struct error){0});
    job_cancel(job);
    while (!tally.may_end)
        sched_yield();
    job_discard(job);
    cr_assert_eq(tally.runs, 1);
    cr_assert(job_goes_on(0, &(struct error){0}));
}

Test(job, abandoning_finished_work_frees_the_data_now)
{
    struct tally tally = {0};
    struct job *job = job_start(count_run, &tally, JOB_BACKGROUND, &(struct error){0});
    while (!job_is_done(job))
        sched_yield();
    job_abandon(job, count_free);
    cr_assert_eq(tally.frees, 1);
}
