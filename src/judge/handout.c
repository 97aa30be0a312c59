#include "judge/handout.h"

#include "base/array.h"
#include "core/text/encoding.h"
#include "generate/suite.h"
#include "judge/runner.h"

#include <stdlib.h>

struct handout {
    const struct rules *rules;
    uint64_t seed;
    struct rng rng;

    int number; /* of the input, from 1 */
    struct case_list cases;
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
         end_with_odd(&handout->cases, &suite, error);
    cases_free(&suite);
    return ok;
}

bool handout_prepare(struct handout *handout, const struct progress *progress, struct error *error)
{
    if (handout->cases.count > 0)
        return true;
    buffer_clear(&handout->input);
    bool ok = choose_cases(handout, progress, error);
    cases_write_part(&handout->input, handout->rules, &handout->cases, 0, handout->cases.count);
    ok = ok && buffer_check(&handout->input, error);
    if (ok)
        handout->number++;
    else
        cases_free(&handout->cases);
    return ok;
}

struct handout_input handout_input(const struct handout *handout)
{
    return (struct handout_input){label_format("input-%d.txt", handout->number), &handout->input,
                                  handout->cases.count};
}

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

static bool compare(const struct handout *handout, bool ignores_debugging, struct program_run *run,
                    struct error *error)
{
    const struct judge_request request = {handout->rules, .ignores_debugging = ignores_debugging};
    if (!cases_add_from(&run->cases, &handout->cases, 0, handout->cases.count, error) ||
        !program_run_compare(run, &request, error))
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

static bool conclude(struct handout *handout, struct finding *finding, struct error *error)
{
    const struct program_run *run = &finding->run;
    finding->cases = handout->cases_tried += run->cases.count;
    finding->runs = ++handout->runs;
    bool ok = answer_log_add(&handout->answers, run, error);
    if (ok && !finding_is_failure(finding)) {
        cases_free(&handout->cases);
        buffer_clear(&handout->accepted);
        buffer_append(&handout->accepted, run->process.output.data, run->process.output.size);
        return true;
    }
    finding->culprit = smallest_wrong(run);
    finding->oddities = cases_oddities(&run->cases, finding->culprit, 1);
    ok = ok && find_prints(finding, error) &&
         (run->symptom != SYMPTOM_WRONG_ANSWER ||
          answer_log_diagnose(&handout->answers, &finding->mistakes, error));
    answer_log_free(&handout->answers);
    handout->answers.rules = handout->rules;
    handout->cases_tried = handout->runs = 0;
    return ok;
}

bool handout_judge(struct handout *handout, const struct buffer *output, bool ignores_debugging,
                   struct finding *finding, struct error *error)
{
    *finding = (struct finding){handout->rules, handout->seed, .run.process.read_input = true,
                                .shrinking = SHRINKING_NOT_TRIED, .given = NOT_GIVEN};
    const bool ok = read_output(handout, output, &finding->run.process.output, error) &&
                    compare(handout, ignores_debugging, &finding->run, error) &&
                    conclude(handout, finding, error);
    if (!ok)
        finding_free(finding);
    return ok;
}
