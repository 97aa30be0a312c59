#include "judge/judge.h"

#include "generate/suite.h"
#include "judge/runner.h"

enum { MOST_CONFIRMATIONS = 4 };

struct judging {
    struct runner runner;
    struct finding *finding;
    struct rng rng;
    bool has_enough;
};

static size_t suspect_area(const struct program_run *run)
{
    return grid_area(&run->cases.items[program_run_suspect(run)]);
}

/* The first failure decides the verdict; a smaller one of the same kind takes its place. */
static void keep_failure(struct finding *finding, struct program_run *run)
{
    const struct program_run former = finding->run;
    if (run->symptom == SYMPTOM_NONE ||
        (finding_is_failure(finding) &&
         (run->symptom != former.symptom || suspect_area(run) >= suspect_area(&former))))
        return;
    finding->run = *run;
    *run = former;
}

static bool diagnose(struct judging *judging)
{
    struct finding *finding = judging->finding;
    return finding->run.symptom != SYMPTOM_WRONG_ANSWER ||
           answer_log_diagnose(&judging->runner.answers, &finding->mistakes, judging->runner.error);
}

/* After a failure it is worth going on for a smaller one, or to put a diagnosis to the test. */
static bool try_generated(struct judging *judging, const struct grid *grids, size_t count)
{
    struct finding *finding = judging->finding;
    struct program_run run;
    bool ok = runner_run(&judging->runner, grids, count, &run);
    const bool timed_out = run.symptom == SYMPTOM_TIME_OUT;
    keep_failure(finding, &run);
    program_run_free(&run);
    if (ok && finding_is_failure(finding)) {
        ok = diagnose(judging);
        judging->has_enough =
            timed_out || (!finding->mistakes && suspect_area(&finding->run) <= SMALL_CASE_CELLS);
    }
    return ok;
}

static size_t next_run_size(const struct runner *runner, const struct case_list *cases,
                            size_t first)
{
    const size_t left = cases->count - first;
    return left < runner->examiner->cases_per_run ? left : runner->examiner->cases_per_run;
}

static bool try_given(struct judging *judging)
{
    struct runner *runner = &judging->runner;
    struct finding *finding = judging->finding;
    const struct case_list *given = &runner->request->given;
    runner->status.activity = "Trying the given cases";
    for (size_t first = 0, count; first < given->count && !finding_is_failure(finding);
         first += count) {
        count = next_run_size(runner, given, first);
        if (!runner_run(runner, &given->items[first], count, &finding->run))
            return false;
        const struct program_run *run = &finding->run;
        if (run->symptom == SYMPTOM_NONE)
            program_run_free(&finding->run);
        else if (run->symptom != SYMPTOM_WRONG_ANSWER)
            finding->given = first;
        else if (run->first_wrong < count)
            finding->given = first + run->first_wrong;
    }
    return true;
}

/* The status goes up by `share` meanwhile. */
static bool try_list(struct judging *judging, const struct case_list *cases, double share)
{
    struct runner *runner = &judging->runner;
    for (size_t first = 0, count; first < cases->count && !judging->has_enough; first += count) {
        count = next_run_size(runner, cases, first);
        if (!try_generated(judging, &cases->items[first], count))
            return false;
        runner->status.fraction += share * (double)count / (double)cases->count;
    }
    return true;
}

static bool try_stages(struct judging *judging)
{
    struct runner *runner = &judging->runner;
    const struct judge_request *request = runner->request;
    bool ok = true;
    for (const struct test_stage *stage = runner->examiner->stages;
         ok && stage->make && !judging->has_enough; stage++) {
        if (finding_is_failure(judging->finding) && !stage->is_small)
            break;
        struct case_list cases = {0};
        runner->status.activity = stage->activity;
        ok = runner_report(runner) &&
             stage->make(request->rules, &judging->rng, &cases, runner->error) &&
             try_list(judging, &cases, stage->share / request->rounds);
        cases_free(&cases);
    }
    return ok;
}

/* One mistake can hide another. This asks about cases on which the diagnosis and each set that is
 * one mistake away disagree, until the diagnosis stands. */
static bool confirm_diagnosis(struct judging *judging)
{
    const struct rules *rules = judging->finding->rules;
    mistake_set examined = 0;
    bool ok = diagnose(judging);
    for (int i = 0; ok && i < MOST_CONFIRMATIONS && judging->finding->mistakes &&
                    judging->finding->mistakes != examined;
         i++) {
        examined = judging->finding->mistakes;
        struct case_list cases = {0};
        for (size_t other = 0; ok && other < rules->puzzle->mistake_count; other++)
            ok = suite_add_witness(rules, examined, examined ^ 1U << other, &judging->rng, &cases,
                                   judging->runner.error);
        ok = ok && try_list(judging, &cases, 0);
        cases_free(&cases);
    }
    return ok;
}

/* With a diagnosis, our own copy of the mistakes can stand in for the program, at no cost. */
static bool shrink_failure(struct judging *judging)
{
    struct runner *runner = &judging->runner;
    struct finding *finding = judging->finding;
    const struct program_run *run = &finding->run;
    runner->status.activity = "Shrinking the failure";
    runner->status.fraction = -1;
    if (!finding->mistakes)
        return minimize_failure(runner, finding, NULL, &judging->rng);
    struct grid hint;
    const bool ok = grid_copy(&hint, &run->cases.items[run->first_wrong], runner->error) &&
                    suite_shrink_witness(finding->rules, finding->mistakes, &hint, &judging->rng,
                                         runner->error) &&
                    minimize_failure(runner, finding, &hint, &judging->rng);
    grid_free(&hint);
    return ok;
}

static bool judge_all(struct judging *judging)
{
    struct finding *finding = judging->finding;
    if (!try_given(judging))
        return false;
    int round = 0;
    do {
        if (!try_stages(judging))
            return false;
    } while (++round < judging->runner.request->rounds && !finding_is_failure(finding));
    if (!finding_is_failure(finding))
        return true;
    if (!confirm_diagnosis(judging) || !shrink_failure(judging))
        return false;
    finding->mistakes = 0;
    return diagnose(judging);
}

bool judge_program(const struct judge_request *request, struct finding *finding,
                   struct error *error)
{
    *finding = (struct finding){request->rules, request->seed, request->seconds,
                                request->input_file != NULL, .given = NOT_GIVEN};
    struct judging judging = {.finding = finding, .rng = {request->seed}};
    const bool ok = runner_open(&judging.runner, request, error) && judge_all(&judging);
    finding->cases = judging.runner.status.cases;
    finding->runs = judging.runner.status.runs;
    finding->left_children = judging.runner.left_children;
    runner_close(&judging.runner);
    if (!ok)
        finding_free(finding);
    return ok;
}

void finding_free(struct finding *finding)
{
    program_run_free(&finding->run);
}

void finding_write_cases(const struct finding *finding, struct buffer *out)
{
    cases_write(out, finding->rules, finding_case(finding) - finding->earlier,
                finding->earlier + 1);
}

const char *finding_verdict(const struct finding *finding)
{
    static const char *const verdicts[] = {
        [SYMPTOM_NONE] = "accepted",        [SYMPTOM_WRONG_ANSWER] = "wrong-answer",
        [SYMPTOM_SURPLUS] = "wrong-answer", [SYMPTOM_FLOOD] = "wrong-answer",
        [SYMPTOM_CRASH] = "crashed",        [SYMPTOM_TIME_OUT] = "timed-out",
    };
    return verdicts[finding->run.symptom];
}
