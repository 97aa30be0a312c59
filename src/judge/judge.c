#include "judge/judge.h"

#include "generate/suite.h"
#include "judge/battery.h"
#include "judge/narrow.h"

enum { CROSS_EXAMINATIONS = 4 };

struct hearing {
    struct bench bench;
    struct finding *finding;
    struct rng rng;
    bool heard_enough;
};

static size_t suspect_area(const struct trial *trial)
{
    return grid_area(&trial->cases.items[trial_suspect(trial)]);
}

/* The first failure decides the verdict; a smaller one of the same kind takes its place. */
static void keep_failure(struct finding *finding, struct trial *trial)
{
    const struct trial former = finding->trial;
    if (trial->symptom == SYMPTOM_NONE ||
        (finding_is_failure(finding) &&
         (trial->symptom != former.symptom || suspect_area(trial) >= suspect_area(&former))))
        return;
    finding->trial = *trial;
    *trial = former;
}

static bool diagnose(struct hearing *hearing)
{
    struct finding *finding = hearing->finding;
    return finding->trial.symptom != SYMPTOM_WRONG_ANSWER ||
           evidence_diagnose(&hearing->bench.evidence, &finding->mistakes, hearing->bench.error);
}

/* After a failure it is worth going on for a smaller one, or to put a diagnosis to the test. */
static bool try_generated(struct hearing *hearing, const struct grid *grids, size_t count)
{
    struct finding *finding = hearing->finding;
    struct trial trial;
    bool ok = bench_run(&hearing->bench, grids, count, &trial);
    const bool timed_out = trial.symptom == SYMPTOM_TIME_OUT;
    keep_failure(finding, &trial);
    trial_free(&trial);
    if (ok && finding_is_failure(finding)) {
        ok = diagnose(hearing);
        hearing->heard_enough =
            timed_out || (!finding->mistakes && suspect_area(&finding->trial) <= SMALL_CASE_CELLS);
    }
    return ok;
}

static size_t next_run_size(const struct bench *bench, const struct case_list *cases, size_t first)
{
    const size_t left = cases->count - first;
    return left < bench_capacity(bench) ? left : bench_capacity(bench);
}

static bool try_given(struct hearing *hearing)
{
    struct bench *bench = &hearing->bench;
    struct finding *finding = hearing->finding;
    const struct case_list *given = &bench->request->given;
    bench->status.activity = "Trying the given cases";
    for (size_t first = 0, count; first < given->count && !finding_is_failure(finding);
         first += count) {
        count = next_run_size(bench, given, first);
        if (!bench_run(bench, &given->items[first], count, &finding->trial))
            return false;
        const struct trial *trial = &finding->trial;
        if (trial->symptom == SYMPTOM_NONE)
            trial_free(&finding->trial);
        else if (trial->symptom != SYMPTOM_WRONG_ANSWER)
            finding->given = first;
        else if (trial->first_wrong < count)
            finding->given = first + trial->first_wrong;
    }
    return true;
}

/* The status goes up by `share` meanwhile. */
static bool try_list(struct hearing *hearing, const struct case_list *cases, double share)
{
    struct bench *bench = &hearing->bench;
    for (size_t first = 0, count; first < cases->count && !hearing->heard_enough; first += count) {
        count = next_run_size(bench, cases, first);
        if (!try_generated(hearing, &cases->items[first], count))
            return false;
        bench->status.fraction += share * (double)count / (double)cases->count;
    }
    return true;
}

static bool try_battery(struct hearing *hearing)
{
    struct bench *bench = &hearing->bench;
    const struct judge_request *request = bench->request;
    bool ok = true;
    for (const struct battery_stage *stage = battery_stages[request->puzzle->id];
         ok && stage->make && !hearing->heard_enough; stage++) {
        if (finding_is_failure(hearing->finding) && !stage->is_small)
            break;
        struct case_list cases = {0};
        bench->status.activity = stage->activity;
        ok = bench_report(bench) &&
             stage->make(request->puzzle, &hearing->rng, &cases, bench->error) &&
             try_list(hearing, &cases, stage->share / request->rounds);
        cases_free(&cases);
    }
    return ok;
}

/* One mistake can hide another. This asks about cases on which the diagnosis and each set that is
 * one mistake away disagree, until the diagnosis stands. */
static bool cross_examine(struct hearing *hearing)
{
    const struct puzzle *puzzle = hearing->finding->puzzle;
    mistake_set examined = 0;
    bool ok = diagnose(hearing);
    for (int i = 0; ok && i < CROSS_EXAMINATIONS && hearing->finding->mistakes &&
                    hearing->finding->mistakes != examined;
         i++) {
        examined = hearing->finding->mistakes;
        struct case_list cases = {0};
        for (size_t other = 0; ok && other < puzzle->mistake_count; other++)
            ok = suite_add_witness(puzzle, examined, examined ^ 1U << other, &hearing->rng, &cases,
                                   hearing->bench.error);
        ok = ok && try_list(hearing, &cases, 0);
        cases_free(&cases);
    }
    return ok;
}

/* With a diagnosis, our own copy of the mistakes can stand in for the program, at no cost. */
static bool shrink_failure(struct hearing *hearing)
{
    struct bench *bench = &hearing->bench;
    struct finding *finding = hearing->finding;
    const struct trial *trial = &finding->trial;
    bench->status.activity = "Shrinking the failure";
    bench->status.fraction = -1;
    if (!finding->mistakes)
        return narrow_failure(bench, finding, NULL, &hearing->rng);
    struct grid hint;
    const bool ok = grid_copy(&hint, &trial->cases.items[trial->first_wrong], bench->error) &&
                    suite_shrink_witness(finding->puzzle, finding->mistakes, &hint, &hearing->rng,
                                         bench->error) &&
                    narrow_failure(bench, finding, &hint, &hearing->rng);
    grid_free(&hint);
    return ok;
}

static bool hear(struct hearing *hearing)
{
    struct finding *finding = hearing->finding;
    if (!try_given(hearing))
        return false;
    int round = 0;
    do {
        if (!try_battery(hearing))
            return false;
    } while (++round < hearing->bench.request->rounds && !finding_is_failure(finding));
    if (!finding_is_failure(finding))
        return true;
    if (!cross_examine(hearing) || !shrink_failure(hearing))
        return false;
    finding->mistakes = 0;
    return diagnose(hearing);
}

bool judge_program(const struct judge_request *request, struct finding *finding,
                   struct error *error)
{
    *finding = (struct finding){request->puzzle, request->seed, request->seconds,
                                request->input_file != NULL, .given = NOT_GIVEN};
    struct hearing hearing = {.finding = finding, .rng = {request->seed}};
    const bool ok = bench_open(&hearing.bench, request, error) && hear(&hearing);
    finding->cases = hearing.bench.status.cases;
    finding->runs = hearing.bench.status.runs;
    finding->left_children = hearing.bench.left_children;
    bench_close(&hearing.bench);
    if (!ok)
        finding_free(finding);
    return ok;
}

void finding_free(struct finding *finding)
{
    trial_free(&finding->trial);
}

void finding_write_cases(const struct finding *finding, struct buffer *out)
{
    cases_write(out, finding->puzzle, finding_case(finding) - finding->earlier,
                finding->earlier + 1);
}

const char *finding_verdict(const struct finding *finding)
{
    static const char *const verdicts[] = {
        [SYMPTOM_NONE] = "accepted",        [SYMPTOM_WRONG_ANSWER] = "wrong-answer",
        [SYMPTOM_SURPLUS] = "wrong-answer", [SYMPTOM_FLOOD] = "wrong-answer",
        [SYMPTOM_CRASH] = "crashed",        [SYMPTOM_TIME_OUT] = "timed-out",
    };
    return verdicts[finding->trial.symptom];
}
