#include "judge/handout.h"

#include "base/array.h"
#include "core/text/encoding.h"
#include "generate/suite.h"
#include "judge/runner.h"

#include <stdlib.h>
#include <string.h>

/* Always so many, for the sake of programs that count their cases. */
enum { FOLLOW_UP_CASES = 1000 };

struct handout {
    const struct rules *rules;
    uint64_t seed;
    struct rng rng;

    int number;                 /* of the input, from 1 */
    size_t manner;              /* among the examiner's, the next to try for an end marker */
    struct case_list cases;     /* one contest file */
    struct case_list follow_up; /* if it is not empty, the input is this */
    struct buffer input;

    /* Since the last failure, after which the program may be another. */
    struct answer_log answers;
    size_t cases_tried, runs;
    struct buffer accepted; /* the output for the input before this one */
};

struct handout *handout_create(const struct rules *rules, uint64_t seed, struct error *error)
{
    struct handout *handout = malloc(sizeof *handout);
    if (handout)
        *handout = (struct handout){rules, seed, {seed}, .answers = {.rules = rules}};
    else
        (void)error_no_memory(error);
    return handout;
}

void handout_free(struct handout *handout)
{
    if (!handout)
        return;
    cases_free(&handout->cases);
    cases_free(&handout->follow_up);
    buffer_free(&handout->input);
    answer_log_free(&handout->answers);
    buffer_free(&handout->accepted);
    free(handout);
}

/* Adds at most `count` of a stage's cases, starting anywhere, while the input has room. */
static bool add_sample(struct handout *handout, const struct test_stage *stage, size_t count,
                       struct error *error)
{
    const size_t room = handout->rules->puzzle->examiner->cases_per_run - handout->cases.count;
    struct case_list pool = {0};
    bool ok = room == 0 || stage->make(handout->rules, &handout->rng, &pool, error);
    const size_t first = pool.count > 0 ? (size_t)rng_below(&handout->rng, (int)pool.count) : 0;
    for (size_t i = 0; ok && i < count && i < room && i < pool.count; i++)
        ok = cases_add_copies(&handout->cases, &pool.items[(first + i) % pool.count], 1, error);
    cases_free(&pool);
    return ok;
}

/* The cases that are written oddly take the last places, so that a program which misreads them is
 * out of step for no other. */
static bool end_with_odd(struct case_list *cases, const struct case_list *suite,
                         struct error *error)
{
    size_t odd = 0;
    for (size_t i = 0; i < suite->count; i++)
        odd += cases_text(suite, i) != NULL;
    cases_truncate(cases, cases->count - odd);
    for (size_t i = 0; i < suite->count; i++)
        if (cases_text(suite, i) && !cases_add_from(cases, suite, i, 1, error))
            return false;
    return true;
}

/* The first input has the usual one, so that a marker is blamed only on a program that passed it.
 */
static bool vary_end_marker(struct handout *handout, struct error *error)
{
    const struct examiner *examiner = handout->rules->puzzle->examiner;
    for (size_t i = 0; handout->number > 0 && i < examiner->manner_count; i++) {
        const struct label end = examiner->manners[handout->manner++ % examiner->manner_count].end;
        if (strcmp(end.text, USUAL_END_MARKER) != 0)
            return cases_set_end(&handout->cases, handout->cases.count - 1, end, error);
    }
    return true;
}

static bool choose_cases(struct handout *handout, const struct progress *progress,
                         struct error *error)
{
    static const struct test_stage stages[] = {{.make = stage_medium}, {.make = stage_large}};
    const struct rules *rules = handout->rules;
    const size_t share = rules->puzzle->examiner->cases_per_run * 3 / 10;
    struct case_list suite = {0};
    bool ok = handout->number > 0 || !suite_is_offered(rules->puzzle) ||
              (suite_make(rules, &handout->rng, &suite, error) &&
               cases_add_copies(&handout->cases, suite.items, suite.count, error));
    for (size_t i = 0; ok && i < COUNT_OF(stages); i++)
        ok = (progress_report(progress, -1) || error_set(error, "stopped before the end")) &&
             add_sample(handout, &stages[i], share, error);
    ok = ok && stage_fill_runs(rules, 1, &handout->rng, &handout->cases, error) &&
         end_with_odd(&handout->cases, &suite, error) && vary_end_marker(handout, error);
    cases_free(&suite);
    return ok;
}

static const struct case_list *cases_out(const struct handout *handout)
{
    return handout->follow_up.count > 0 ? &handout->follow_up : &handout->cases;
}

static void withdraw_input(struct handout *handout)
{
    cases_free(&handout->cases);
    cases_free(&handout->follow_up);
}

static bool write_input(struct handout *handout, struct error *error)
{
    const struct case_list *cases = cases_out(handout);
    buffer_free(&handout->input);
    cases_write_part(&handout->input, handout->rules, cases, 0, cases->count);
    handout->number++;
    return buffer_check(&handout->input, error);
}

bool handout_prepare(struct handout *handout, const struct progress *progress, struct error *error)
{
    if (handout->cases.count > 0 ||
        (choose_cases(handout, progress, error) && write_input(handout, error)))
        return true;
    withdraw_input(handout);
    return false;
}

struct handout_input handout_input(const struct handout *handout)
{
    const struct case_list *cases = cases_out(handout);
    return (struct handout_input){label_format("input-%d.txt", handout->number), &handout->input,
                                  cases->count, cases_end(cases, cases->count - 1)};
}

/* Judging */

/* Windows PowerShell writes a program's output in UTF-16. */
static bool read_output(const struct handout *handout, const struct buffer *bytes,
                        struct buffer *output, struct error *error)
{
    encoding_decode_file(buffer_text(bytes), bytes->size, output);
    if (!buffer_check(output, error))
        return false;
    return !buffer_equal(output, &handout->input) ||
           error_set(error, "that is the input; expected what the program prints for it");
}

/* An odd case is blamed only when every strict one is right, its own strict twin included. */
static size_t smallest_wrong(const struct program_run *run)
{
    size_t smallest = program_run_suspect(run);
    for (size_t i = 0; i < program_run_answer_count(run); i++)
        if (program_run_is_wrong(run, i) && !cases_text(&run->cases, i) &&
            grid_area(&run->cases.items[i]) < grid_area(&run->cases.items[smallest]))
            smallest = i;
    return smallest;
}

static bool compare_with(const struct case_list *cases, const struct judge_request *request,
                         struct program_run *run, struct error *error)
{
    const struct process_result process = run->process;
    run->process = (struct process_result){0};
    program_run_free(run);
    run->process = process;
    return cases_add_from(&run->cases, cases, 0, cases->count, error) &&
           program_run_compare(run, request, error);
}

/* An output is for the follow-up only if it has more answers than the contest file asks for. */
static bool compare(const struct handout *handout, bool ignores_debugging, struct program_run *run,
                    struct error *error)
{
    const struct judge_request request = {handout->rules, .ignores_debugging = ignores_debugging};
    if (!compare_with(&handout->cases, &request, run, error) ||
        (handout->follow_up.count > 0 && run->answer_lines > run->lines_expected &&
         !compare_with(&handout->follow_up, &request, run, error)))
        return false;
    const bool is_stale = run->symptom != SYMPTOM_NONE && handout->accepted.size > 0 &&
                          buffer_equal(&run->process.output, &handout->accepted);
    return !is_stale ||
           error_set(error, "that is the output for the last input; run the program on %s",
                     handout_input(handout).name.text);
}

static bool take_prints(const struct program_run *run, size_t index, struct case_prints *printed,
                        struct error *error)
{
    const size_t first = index > 0 ? run->replies[index - 1].debugging_end : 0;
    const size_t end = run->replies[index].debugging_end;
    buffer_append(&printed->output, buffer_text(&run->debugging) + first, end - first);
    printed->is_output_cut = end >= MOST_DEBUGGING_KEPT;
    printed->is_own = true;
    return buffer_check(&printed->output, error);
}

/* The answers part each case's lines from the next one's. Larger cases serve as probes. */
static bool find_prints(struct finding *finding, struct error *error)
{
    const struct program_run *run = &finding->run;
    if (run->lines_printed != run->lines_expected)
        return true;
    bool ok = take_prints(run, finding->culprit, &finding->printed, error);
    for (size_t i = 0; ok && i < run->cases.count && finding->probe_count < FINDING_PROBES; i++) {
        if (i == finding->culprit || case_is_small(&run->cases.items[i]))
            continue;
        struct probe_case *probe = &finding->probes[finding->probe_count++];
        ok = grid_copy(&probe->grid, &run->cases.items[i], error) &&
             take_prints(run, i, &probe->printed, error);
    }
    return ok;
}

/* Diagnosing */

static bool add_new_strict(struct case_list *cases, const struct case_list *from,
                           struct error *error)
{
    for (size_t i = 0; i < from->count && cases->count < FOLLOW_UP_CASES; i++)
        if (!cases_text(from, i) && !cases_include(cases, &from->items[i]) &&
            !cases_add_copies(cases, &from->items[i], 1, error))
            return false;
    return true;
}

/* It repeats the earlier cases, so that a diagnosis never joins the answers of two programs. The
 * contest file's come first, for a program that reads no further, and random ones fill it up. */
static bool make_follow_up(struct handout *handout, const struct case_list *questions,
                           struct error *error)
{
    const struct rules *rules = handout->rules;
    struct case_list cases = {0};
    bool ok = cases_add_copies(&cases, handout->cases.items, handout->cases.count, error) &&
              add_new_strict(&cases, questions, error) &&
              add_new_strict(&cases, &handout->follow_up, error) &&
              stage_fill_runs(rules, FOLLOW_UP_CASES / rules->puzzle->examiner->cases_per_run,
                              &handout->rng, &cases, error) &&
              end_with_odd(&cases, &handout->cases, error);
    cases_free(&handout->follow_up);
    handout->follow_up = cases;
    if (ok && write_input(handout, error))
        return true;
    withdraw_input(handout);
    return false;
}

/* Rules can explain only answers that are in step with their cases, and owe nothing to the way
 * those are written. */
static bool work_out_rules(struct handout *handout, struct finding *finding,
                           const struct progress *progress, struct error *error)
{
    const struct program_run *run = &finding->run;
    if (finding->oddities || run->answer_lines != run->lines_expected ||
        run->lines_printed != run->lines_expected)
        return true;
    struct case_list questions = {0};
    const struct interview interview = {
        .progress = progress, .seed = handout->seed, .questions = &questions};
    bool ok = infer_rules(&finding->inference, &handout->answers, &interview, error);
    const bool is_unanswered = run->cases.count < handout->follow_up.count;
    if (ok && questions.count > 0 && !is_unanswered)
        ok = make_follow_up(handout, &questions, error);
    if (questions.count > 0) {
        inference_free(&finding->inference);
        finding->follow_up = handout_input(handout).name;
        finding->follow_up_cases = handout->follow_up.count;
    }
    if (!finding->mistakes)
        finding->mistakes = finding->inference.mistakes;
    cases_free(&questions);
    return ok;
}

/* Only a surplus tells that the program read on past the end marker. */
static unsigned oddities_to_blame(const struct program_run *run, size_t culprit)
{
    return run->symptom == SYMPTOM_SURPLUS
               ? cases_oddities(&run->cases, 0, run->cases.count) & ODDITY_END_MARKER
               : cases_oddities(&run->cases, culprit, 1) & ~(unsigned)ODDITY_END_MARKER;
}

static bool conclude(struct handout *handout, struct finding *finding,
                     const struct progress *progress, struct error *error)
{
    const struct program_run *run = &finding->run;
    finding->cases = handout->cases_tried += run->cases.count;
    finding->runs = ++handout->runs;
    bool ok = answer_log_add(&handout->answers, run, error);
    if (ok && !finding_is_failure(finding)) {
        withdraw_input(handout);
        buffer_clear(&handout->accepted);
        buffer_append(&handout->accepted, run->process.output.data, run->process.output.size);
        return true;
    }
    finding->culprit = smallest_wrong(run);
    finding->oddities = oddities_to_blame(run, finding->culprit);
    if (finding->oddities & ODDITY_END_MARKER)
        finding->culprit = run->cases.count - 1;
    ok = ok && find_prints(finding, error) &&
         (run->symptom != SYMPTOM_WRONG_ANSWER ||
          (answer_log_diagnose(&handout->answers, &finding->mistakes, error) &&
           work_out_rules(handout, finding, progress, error)));
    answer_log_free(&handout->answers);
    handout->answers.rules = handout->rules;
    handout->cases_tried = handout->runs = 0;
    return ok;
}

bool handout_judge(struct handout *handout, const struct buffer *output, bool ignores_debugging,
                   struct finding *finding, const struct progress *progress, struct error *error)
{
    *finding = (struct finding){handout->rules, handout->seed, .run.process.read_input = true,
                                .shrinking = SHRINKING_NOT_TRIED, .given = NOT_GIVEN};
    const bool ok = read_output(handout, output, &finding->run.process.output, error) &&
                    compare(handout, ignores_debugging, &finding->run, error) &&
                    conclude(handout, finding, progress, error);
    if (!ok)
        finding_free(finding);
    return ok;
}
