#include "judge/judge.h"

#include "generate/suite.h"
#include "judge/runner.h"
#include "judge/submission.h"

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

static bool is_odd(const struct program_run *run)
{
    return cases_oddities(&run->cases, 0, run->cases.count) != 0;
}

static bool is_plainer(const struct program_run *run, const struct program_run *other)
{
    return is_odd(run) == is_odd(other) ? suspect_area(run) < suspect_area(other) : is_odd(other);
}

/* The first failure decides the verdict; a plainer one of the same kind takes its place. */
static void keep_failure(struct finding *finding, struct program_run *run)
{
    const struct program_run former = finding->run;
    if (run->symptom == SYMPTOM_NONE ||
        (finding_is_failure(finding) &&
         (run->symptom != former.symptom || !is_plainer(run, &former))))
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
static bool try_generated(struct judging *judging, const struct case_list *cases, size_t first,
                          size_t count)
{
    struct finding *finding = judging->finding;
    struct program_run run;
    bool ok = runner_run_list(&judging->runner, cases, first, count, &run);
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

static bool try_given(struct judging *judging)
{
    struct runner *runner = &judging->runner;
    struct finding *finding = judging->finding;
    const struct case_list *given = &runner->request->given;
    runner->status.activity = "Trying the given cases";
    for (size_t first = 0, count; first < given->count && !finding_is_failure(finding);
         first += count) {
        count = program_run_size(runner->examiner, given, first);
        if (!runner_run_list(runner, given, first, count, &finding->run))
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
        count = program_run_size(runner->examiner, cases, first);
        if (!try_generated(judging, cases, first, count))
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
    struct form_list forms;
    forms_list(rules->puzzle, &forms);
    mistake_set examined = 0;
    bool ok = diagnose(judging);
    for (int i = 0; ok && i < MOST_CONFIRMATIONS && judging->finding->mistakes &&
                    judging->finding->mistakes != examined;
         i++) {
        examined = judging->finding->mistakes;
        struct case_list cases = {0};
        for (int other = 0; ok && other < forms.named_count; other++) {
            const mistake_set form = forms.items[other].set;
            const mistake_set rival =
                (examined & form) == form ? examined & ~mistakes_named(form) : examined | form;
            ok = form_is_misreading(&forms.items[other]) ||
                 suite_add_witness(rules, examined, rival, &judging->rng, &cases,
                                   judging->runner.error);
        }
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
    if (!finding->mistakes || is_odd(run))
        return minimize_failure(runner, finding, NULL, &judging->rng);
    struct grid hint;
    const bool ok = grid_copy(&hint, &run->cases.items[run->first_wrong], runner->error) &&
                    suite_shrink_witness(finding->rules, finding->mistakes, &hint, &judging->rng,
                                         runner->error) &&
                    minimize_failure(runner, finding, &hint, &judging->rng);
    grid_free(&hint);
    return ok;
}

/* Of a program that stops after one case, that is the thing to show, whatever else is wrong. */
static bool prefer_early_stop(struct judging *judging)
{
    struct runner *runner = &judging->runner;
    if (!program_run_answers_only_first(&judging->finding->run))
        return true;
    struct program_run run;
    const bool ok = runner_run(runner, (struct grid[]){runner->filler, runner->filler}, 2, &run);
    if (ok && program_run_answers_only_first(&run)) {
        program_run_free(&judging->finding->run);
        judging->finding->run = run;
    } else {
        program_run_free(&run);
    }
    return ok;
}

/* After a time-out, the rest is not worth the wait. */
static bool ask(void *context, const struct case_list *cases, struct error *error)
{
    (void)error; /* it is the runner's */
    struct runner *runner = context;
    bool ok = true, timed_out = false;
    for (size_t first = 0, count; ok && !timed_out && first < cases->count; first += count) {
        struct program_run run;
        count = program_run_size(runner->examiner, cases, first);
        ok = runner_run_list(runner, cases, first, count, &run);
        timed_out = run.symptom == SYMPTOM_TIME_OUT || run.symptom == SYMPTOM_FLOOD;
        program_run_free(&run);
    }
    return ok;
}

/* Rules can explain only a failure that comes of the case alone, and not of its size; or else of
 * what a larger one left past its edge, if the program has a habit that takes it there. */
static bool work_out_rules(struct judging *judging)
{
    struct runner *runner = &judging->runner;
    struct finding *finding = judging->finding;
    if (finding->run.symptom != SYMPTOM_WRONG_ANSWER || finding->oddities ||
        (finding->earlier > 0 && !case_follows_larger(finding_case(finding), finding->earlier)) ||
        finding_needs_large_case(finding))
        return true;
    runner->status.activity = "Working out its rules";
    const struct interview interview = {ask, runner, &(struct progress){runner_goes_on, runner},
                                        .seed = rng_next(&judging->rng)};
    struct inference *inference = &finding->inference;
    const bool ok = infer_rules(inference, &runner->answers, &interview, runner->error);
    if (!ok || (finding->earlier > 0 && !(inference_is_whole(inference) && inference->has_quirks)))
        inference_free(inference);
    if (!ok)
        finding->shrinking = SHRINKING_STOPPED;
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
    /* Silence comes first, so that a test that is stopped still tells of the wrong puzzle. */
    if (!evidence_explain_silence(&judging->runner, finding) || !prefer_early_stop(judging) ||
        !confirm_diagnosis(judging) || !shrink_failure(judging))
        return false;
    finding->mistakes = 0;
    if (!work_out_rules(judging) || !diagnose(judging))
        return false;
    if (!finding->mistakes)
        finding->mistakes = finding->inference.mistakes;
    return true;
}

/* What was found before the test was cancelled is worth having. */
static bool keep_when_stopped(struct judging *judging)
{
    struct finding *finding = judging->finding;
    if (!judging->runner.is_stopped || !finding_is_failure(finding))
        return false;
    if (finding->shrinking == SHRINKING_STOPPED && finding->earlier == 0)
        finding->culprit = program_run_suspect(&finding->run);
    finding->mistakes = 0;
    return true;
}

static bool examine(const struct judge_request *request, struct finding *finding,
                    struct error *error)
{
    struct judging judging = {.finding = finding, .rng = {request->seed}};
    struct runner *runner = &judging.runner;
    finding->rules = request->rules;
    finding->shrinking = SHRINKING_STOPPED; /* until shrinking says otherwise */
    bool ok =
        runner_open(runner, request, error) && (judge_all(&judging) || keep_when_stopped(&judging));
    if (ok && finding_is_failure(finding))
        ok = evidence_gather(runner, finding) || runner->is_stopped;
    runner_tell_usage(runner, finding);
    runner_close(runner);
    return ok;
}

/* Takes the rules of the puzzle whose easiest case the program answers in form. */
static bool recognise(struct judge_request *request, struct error *error)
{
    const struct puzzle *puzzle;
    if (!evidence_find_puzzle(&(struct runner){.request = request, .error = error}, NULL, &puzzle))
        return false;
    request->rules = puzzle ? puzzle->contest_rules() : NULL;
    return puzzle || error_set(error,
                               "the program gives no answer in either contest's form, so judge "
                               "needs --kind %s, or --rules, to say why",
                               puzzle_list_names(" or --kind ").text);
}

static bool report_building(void *context, double fraction)
{
    const struct judge_request *request = context;
    (void)fraction;
    const struct judge_status status = {.activity = "Building the program", .fraction = -1};
    return !request->report || request->report(request->context, &status);
}

bool judge_program(const struct judge_request *asked, struct finding *finding, struct error *error)
{
    struct judge_request request = *asked;
    *finding = finding_begin(&request);
    struct submission submission = {0};
    bool ok =
        !request.source || submission_build(&submission, request.source,
                                            &(struct progress){report_building, &request}, error);
    if (ok && request.source) {
        request.command = submission.command;
        request.folder = temp_workdir_path(submission.folder);
        finding->did_not_compile = !submission.command;
        finding->compiler_messages = submission.messages;
        submission.messages = (struct buffer){0};
    }
    if (ok && !finding->did_not_compile)
        ok = (request.rules || recognise(&request, error)) && examine(&request, finding, error);
    submission_free(&submission);
    if (!ok)
        finding_free(finding);
    return ok;
}

struct finding finding_begin(const struct judge_request *request)
{
    return (struct finding){request->rules ? request->rules : puzzle_list[0]->contest_rules(),
                            request->seed,
                            request->seconds,
                            request->input_file != NULL,
                            .memory_mib = request->memory_mib,
                            .given = NOT_GIVEN};
}

void finding_free(struct finding *finding)
{
    program_run_free(&finding->run);
    inference_free(&finding->inference);
    buffer_free(&finding->compiler_messages);
    case_prints_free(&finding->printed);
    for (size_t i = 0; i < FINDING_PROBES; i++) {
        grid_free(&finding->probes[i].grid);
        case_prints_free(&finding->probes[i].printed);
    }
}

void finding_write_cases(const struct finding *finding, struct buffer *out)
{
    cases_write_part(out, finding->rules, &finding->run.cases, finding->culprit - finding->earlier,
                     finding->earlier + 1);
}

bool finding_needs_large_case(const struct finding *finding)
{
    return finding->shrinking == SHRINKING_DONE &&
           grid_area(finding_case(finding)) > INFER_LARGEST_CASE;
}

const char *finding_verdict(const struct finding *finding)
{
    static const char *const verdicts[] = {
        [SYMPTOM_NONE] = "accepted",        [SYMPTOM_WRONG_ANSWER] = "wrong-answer",
        [SYMPTOM_SURPLUS] = "wrong-answer", [SYMPTOM_FLOOD] = "wrong-answer",
        [SYMPTOM_CRASH] = "crashed",        [SYMPTOM_TIME_OUT] = "timed-out",
    };
    return finding->did_not_compile ? "did-not-compile" : verdicts[finding->run.symptom];
}
