#include "judge/mark/exam.h"

#include "base/array.h"
#include "judge/runner.h"

#include <math.h>
#include <stdlib.h>

/* Setting it */

static bool add_runs(struct exam *exam, const struct examiner *examiner,
                     const struct case_list *cases, struct error *error)
{
    for (size_t first = 0, count; first < cases->count; first += count) {
        struct case_list *runs =
            array_grow(exam->runs, &exam->capacity, exam->run_count + 1, sizeof *runs);
        if (!runs)
            return error_no_memory(error);
        exam->runs = runs;
        struct case_list *run = &runs[exam->run_count++];
        *run = (struct case_list){0};
        count = program_run_size(examiner, cases, first);
        exam->case_count += count;
        if (!cases_add_from(run, cases, first, count, error))
            return false;
    }
    return true;
}

/* Under some rules there are few such cases or none, so the search is bounded. */
static bool find_telling_cases(const struct rules *rules, size_t wanted, struct rng *rng,
                               struct case_list *cases, struct error *error)
{
    enum { TRIES_EACH = 100 };
    const struct examiner *examiner = rules->puzzle->examiner;
    bool ok = true;
    for (size_t i = 0; ok && cases->count < wanted && i < TRIES_EACH * wanted; i++) {
        struct grid grid;
        const struct written_case asked = {rules, &grid, NULL};
        bool is_petty = false, is_telling = false;
        ok = case_random_small(rules, rng, &grid, error) &&
             grade_tells_apart(asked, 0, examiner->misconception, &is_telling, error) &&
             (!is_telling || grade_tells_apart(asked, 0, examiner->trifles, &is_petty, error)) &&
             (!is_telling || is_petty || cases_take(cases, &grid, error));
        grid_free(&grid);
    }
    return ok;
}

static bool go_on(const struct progress *progress, struct error *error)
{
    return progress_report(progress, 0) || error_set(error, "stopped before the end");
}

static bool add_telling_runs(struct exam *exam, const struct rules *rules, size_t wanted,
                             struct rng *rng, const struct progress *progress, struct error *error)
{
    const struct examiner *examiner = rules->puzzle->examiner;
    bool ok = true, is_rich = examiner->misconception != 0;
    for (size_t i = 0; ok && is_rich && i < wanted / examiner->cases_per_run; i++) {
        struct case_list cases = {0};
        ok = go_on(progress, error) &&
             find_telling_cases(rules, examiner->cases_per_run, rng, &cases, error) &&
             add_runs(exam, examiner, &cases, error);
        is_rich = cases.count > 0;
        cases_free(&cases);
    }
    return ok;
}

bool exam_create(struct exam *exam, const struct judge_request *request,
                 const struct progress *progress, struct error *error)
{
    const struct examiner *examiner = request->rules->puzzle->examiner;
    struct rng rng = {request->seed};
    *exam = (struct exam){0};
    bool ok = add_runs(exam, examiner, &request->given, error);
    for (int round = 0; ok && round < request->rounds; round++) {
        for (const struct test_stage *stage = examiner->stages; ok && stage->make; stage++) {
            struct case_list cases = {0};
            ok = go_on(progress, error) && stage->make(request->rules, &rng, &cases, error) &&
                 add_runs(exam, examiner, &cases, error);
            cases_free(&cases);
        }
    }
    return ok && add_telling_runs(exam, request->rules, exam->case_count - request->given.count,
                                  &rng, progress, error);
}

void exam_free(struct exam *exam)
{
    for (size_t i = 0; i < exam->run_count; i++)
        cases_free(&exam->runs[i]);
    free(exam->runs);
    *exam = (struct exam){0};
}

/* Sitting it. One bad case brings down its whole run, so the rest are tried again, in parts, for as
 * long as that is cheap. */

enum { PARTS = 10, MOST_WAITS = 3 /* on those, in time limits */ };

/* Once a program has hung, a run gets a multiple of what the easiest takes, and more by its size.
 */
#define HASTY_SECONDS 0.1
#define HASTY_FACTOR 4
#define HASTY_SECONDS_PER_CELL 1e-4

struct sitting {
    struct runner runner;
    struct exam_result *result;
    bool has_tried_easiest, breaks_on_easiest;
    double easiest_seconds;
    bool has_hung;
    double seconds_retrying;
};

static bool has_broken_down(const struct program_run *run)
{
    return run->symptom > SYMPTOM_SURPLUS;
}

static void keep_failure(struct finding *finding, struct program_run *run, enum shrinking shrinking)
{
    program_run_free(&finding->run);
    finding->run = *run;
    finding->culprit = program_run_suspect(run);
    finding->shrinking = shrinking;
    *run = (struct program_run){0};
}

static bool is_hopeless(const struct sitting *sitting)
{
    return sitting->result->finding.shrinking == SHRINKING_POINTLESS;
}

/* With a program that hangs before it answers even that, there is nothing more to learn. */
static bool try_easiest(struct sitting *sitting)
{
    struct runner *runner = &sitting->runner;
    struct program_run run;
    const bool ok = runner_run(runner, &runner->filler, 1, &run);
    const bool hangs = run.symptom == SYMPTOM_TIME_OUT;
    sitting->has_tried_easiest = true;
    sitting->breaks_on_easiest = has_broken_down(&run);
    sitting->easiest_seconds = hangs ? HASTY_SECONDS : run.process.seconds;
    if (hangs && run.first_wrong == 0 && sitting->result->right == 0)
        keep_failure(&sitting->result->finding, &run, SHRINKING_POINTLESS);
    program_run_free(&run);
    return ok;
}

static double time_limit(const struct sitting *sitting, const struct grid *grids, size_t count)
{
    double hasty = HASTY_SECONDS + HASTY_FACTOR * sitting->easiest_seconds;
    for (size_t i = 0; i < count; i++)
        hasty += HASTY_SECONDS_PER_CELL * (double)grid_area(&grids[i]);
    const double whole = sitting->runner.request->seconds;
    return sitting->has_hung ? fmin(hasty, whole) : whole;
}

static bool may_retry(const struct sitting *sitting)
{
    return !sitting->breaks_on_easiest &&
           sitting->seconds_retrying < MOST_WAITS * sitting->runner.request->seconds;
}

/* Counts what a run shows, and returns how many cases, from the first, that settles. */
static size_t count_answers(struct sitting *sitting, const struct program_run *run, size_t count)
{
    const bool is_open = has_broken_down(run) && count > 1;
    const size_t settled =
        is_open && may_retry(sitting) && run->first_wrong < count ? run->first_wrong : count;
    for (size_t i = 0; i < settled; i++) {
        sitting->result->right += !program_run_is_wrong(run, i);
        sitting->result->lost +=
            is_open && !sitting->breaks_on_easiest && run->replies[i].actual.size == 0;
    }
    return settled;
}

static bool sit_run(struct sitting *sitting, const struct case_list *cases, size_t first,
                    size_t count)
{
    struct runner *runner = &sitting->runner;
    struct finding *finding = &sitting->result->finding;
    struct program_run run;
    runner->seconds = time_limit(sitting, &cases->items[first], count);
    bool ok = runner_run_list(runner, cases, first, count, &run) &&
              (!has_broken_down(&run) || sitting->has_tried_easiest || try_easiest(sitting));
    answer_log_free(&runner->answers); /* nothing is diagnosed here */
    sitting->has_hung |= run.symptom == SYMPTOM_TIME_OUT;
    if (count < cases->count)
        sitting->seconds_retrying += run.process.seconds;
    const size_t settled = ok ? count_answers(sitting, &run, count) : count;
    if (ok && run.symptom != SYMPTOM_NONE && !finding_is_failure(finding))
        keep_failure(finding, &run, SHRINKING_UNREPEATABLE);
    program_run_free(&run);

    const size_t part = (count - settled + PARTS - 1) / PARTS;
    for (size_t at = settled; ok && at < count; at += part)
        ok = sit_run(sitting, cases, first + at, part < count - at ? part : count - at);
    return ok;
}

bool exam_sit(const struct exam *exam, const struct judge_request *request,
              struct exam_result *result, struct error *error)
{
    *result = (struct exam_result){.finding = finding_begin(request)};
    struct sitting sitting = {.result = result};
    struct runner *runner = &sitting.runner;
    bool ok = runner_open(runner, request, error);
    for (size_t i = 0; ok && i < exam->run_count && !is_hopeless(&sitting); i++) {
        runner->status.fraction = (double)i / (double)exam->run_count;
        ok = sit_run(&sitting, &exam->runs[i], 0, exam->runs[i].count);
    }
    runner_tell_usage(runner, &result->finding);
    runner_close(runner);
    return ok;
}
