/* Further runs that show why a program fails, so that advice need not guess. */
#include "judge/runner.h"

#include "base/array.h"
#include "base/text.h"
#include "os/file.h"

#include <string.h>

/* What it prints for one case */

enum { MOST_PRINTED = 1 << 20 };

static size_t count_lines(const struct buffer *text)
{
    size_t count = 0;
    for (const char *at = buffer_text(text); *at; at = text_next_line(at))
        count++;
    return count;
}

static size_t count_shared_lines(const struct buffer *one, const struct buffer *other)
{
    size_t count = 0;
    for (size_t i = 0; i < one->size && i < other->size && one->data[i] == other->data[i]; i++)
        count += one->data[i] == '\n';
    return count;
}

static size_t count_shared_last_lines(const struct buffer *one, const struct buffer *other)
{
    size_t count = 0;
    for (size_t back = 2; back <= one->size && back <= other->size &&
                          one->data[one->size - back] == other->data[other->size - back];
         back++)
        count += one->data[one->size - back] == '\n';
    return count;
}

static const char *skip_lines(const char *text, size_t count)
{
    for (; count > 0; count--)
        text = text_next_line(text);
    return text;
}

/* The runs that tell whose lines are whose. Those that are not needed stay empty. */
struct comparison {
    size_t count; /* of cases, without the padding */
    struct program_run whole, earlier, fillers;
};

static const struct buffer *stream_of(const struct program_run *run, bool is_errors)
{
    return is_errors ? &run->process.errors : &run->debugging;
}

/* How many lines at the end of a run of `count` cases are the padding's, or follow it. Each filler
 * prints as many as the next; what is left over comes before the first case or after the last. */
static size_t count_padding_lines(const struct comparison *runs, size_t count, bool is_errors)
{
    const size_t full = runs->fillers.cases.count;
    if (full == 0)
        return 0;
    const struct buffer *fillers = stream_of(&runs->fillers, is_errors);
    const size_t lines = count_lines(fillers), left_over = lines % full;
    const size_t opening = count_shared_lines(fillers, stream_of(&runs->whole, is_errors));
    return (full - count) * (lines / full) + (left_over > opening ? left_over - opening : 0);
}

static size_t count_own_lines(const struct comparison *runs, const struct program_run *run,
                              size_t count, bool is_errors)
{
    const size_t lines = count_lines(stream_of(run, is_errors));
    const size_t padding =
        run->symptom > SYMPTOM_SURPLUS ? 0 : count_padding_lines(runs, count, is_errors);
    return lines > padding ? lines - padding : 0;
}

/* A program may read all its cases, printing as it goes, before it solves any. Then the padding's
 * lines are in two stretches, which a run of nothing but fillers has too. False for any other. */
static bool copy_round_padding(const struct comparison *runs, bool is_errors, struct buffer *out)
{
    const struct buffer *whole = stream_of(&runs->whole, is_errors);
    const struct buffer *fillers = stream_of(&runs->fillers, is_errors);
    const size_t full = runs->fillers.cases.count;
    if (full < 2 || runs->count > 1 || runs->whole.symptom > SYMPTOM_SURPLUS)
        return false;
    const size_t each = count_lines(fillers) / full, lines = count_lines(whole);
    const size_t solving = count_shared_last_lines(whole, fillers) / (full - 1);
    if (solving == 0 || solving >= each)
        return false;
    const size_t reading = each - solving;
    const char *first = skip_lines(buffer_text(fillers), count_lines(fillers) % full + reading);
    struct buffer stretch = {0};
    buffer_append(&stretch, first, (size_t)(skip_lines(first, (full - 1) * reading) - first));
    const char *found = stretch.failed ? NULL : strstr(whole->data, stretch.data);
    const char *end = skip_lines(whole->data, lines - (full - 1) * solving);
    const bool is_apart = found && found + stretch.size <= end;
    if (is_apart) {
        buffer_append(out, whole->data, (size_t)(found - whole->data));
        buffer_append(out, found + stretch.size, (size_t)(end - found) - stretch.size);
    }
    buffer_free(&stretch);
    return is_apart;
}

static void copy_own_lines(const struct comparison *runs, bool is_errors, struct buffer *out)
{
    if (copy_round_padding(runs, is_errors, out))
        return;
    const size_t first = count_own_lines(runs, &runs->earlier, runs->count - 1, is_errors);
    const size_t end = count_own_lines(runs, &runs->whole, runs->count, is_errors);
    const char *at = buffer_text(stream_of(&runs->whole, is_errors));
    for (size_t i = 0; i < end; i++, at = text_next_line(at))
        if (i >= first)
            buffer_printf(out, "%.*s\n", (int)strcspn(at, "\n"), at);
}

/* Completes the prints from the run that they were taken from. */
static bool note_cuts(const struct program_run *run, struct case_prints *printed,
                      struct error *error)
{
    const struct buffer *dropped = &run->process.dropped_errors;
    printed->is_output_cut = run->debugging.size >= MOST_DEBUGGING_KEPT;
    printed->are_errors_cut = dropped->size >= PROCESS_DROPPED_KEPT;
    if (dropped->size > 0)
        buffer_append(&printed->first_errors, dropped->data, dropped->size);
    if (dropped->size > 0 && !printed->are_errors_cut)
        buffer_append(&printed->first_errors, buffer_text(&printed->errors), printed->errors.size);
    return buffer_check(&printed->output, error) && buffer_check(&printed->errors, error) &&
           buffer_check(dropped, error) && buffer_check(&printed->first_errors, error);
}

/* A run that broke down has no lines of the padding's, unless it got that far. */
static bool broke_in_first_case(const struct program_run *run)
{
    return run->cases.count == 1 || run->answer_lines <= count_lines(&run->replies[0].expected);
}

bool runner_capture(struct runner *runner, const struct case_list *cases, size_t first,
                    size_t count, struct case_prints *printed)
{
    struct comparison runs = {.count = count};
    const bool repeats = runner->repeats;
    runner->repeats = false;
    runner->errors_kept = MOST_PRINTED;
    bool ok =
        runner_run_list(runner, cases, first, count, &runs.whole) &&
        (count == 1 || runner_run_list(runner, cases, first, count - 1, &runs.earlier)) &&
        (runs.whole.cases.count == count || runner_run(runner, &runner->filler, 1, &runs.fillers));
    runner->errors_kept = 0;
    runner->repeats = repeats;
    copy_own_lines(&runs, false, &printed->output);
    copy_own_lines(&runs, true, &printed->errors);
    ok = ok && note_cuts(&runs.whole, printed, runner->error);
    printed->is_own = ok && (count == 1 || runs.whole.process.dropped_errors.size == 0) &&
                      (runs.whole.symptom <= SYMPTOM_SURPLUS || broke_in_first_case(&runs.whole));
    program_run_free(&runs.whole);
    program_run_free(&runs.earlier);
    program_run_free(&runs.fillers);
    return ok;
}

/* A run that broke down never got to the padding, or has its reason at the very end. */
static bool find_prints(struct runner *runner, struct finding *finding)
{
    const struct program_run *run = &finding->run;
    struct case_prints *printed = &finding->printed;
    const bool is_mixed = run->cases.count > 1 || run->process.errors.size >= PROCESS_ERRORS_KEPT;
    if (is_mixed && run->symptom <= SYMPTOM_SURPLUS && !runner->is_stopped &&
        run->debugging.size + run->process.errors.size > 0)
        return runner_capture(runner, &run->cases, finding->culprit - finding->earlier,
                              finding->earlier + 1, printed);
    buffer_append(&printed->output, buffer_text(&run->debugging), run->debugging.size);
    buffer_append(&printed->errors, buffer_text(&run->process.errors), run->process.errors.size);
    printed->is_own =
        run->cases.count == 1 ||
        (run->symptom > SYMPTOM_SURPLUS && finding->culprit == 0 && finding_is_located(finding) &&
         !finding->fails_on_anything && broke_in_first_case(run));
    return note_cuts(run, printed, runner->error);
}

void case_prints_free(struct case_prints *printed)
{
    buffer_free(&printed->output);
    buffer_free(&printed->errors);
    buffer_free(&printed->first_errors);
}

/* Where its answers go, and where its input comes from */

struct written_file_search {
    const struct runner *runner;
    struct buffer stamps; /* of the folder's files before the run */
    struct label *name;
};

static bool note_stamp(const char *path, void *context)
{
    struct written_file_search *search = context;
    const uint64_t stamp = file_stamp(path);
    buffer_append(&search->stamps, &stamp, sizeof stamp);
    return true;
}

/* Other programs may be writing there too, so the file must hold answers, or nothing. */
static bool take_if_written(const char *path, void *context)
{
    struct written_file_search *search = context;
    const uint64_t stamp = file_stamp(path);
    for (size_t at = 0; at < search->stamps.size; at += sizeof stamp)
        if (memcmp(search->stamps.data + at, &stamp, sizeof stamp) == 0)
            return true;
    struct buffer text = {0};
    const bool is_read =
        file_is_regular(path) && file_read(path, MOST_PRINTED, &text, &(struct error){0});
    const bool has_answer = is_read && output_has_answer(search->runner->request->rules, &text);
    if (has_answer || (is_read && text.size == 0))
        *search->name = label_format("%s", file_base_name(path));
    buffer_free(&text);
    return !has_answer;
}

/* Whether the program answers the easiest case, on its standard output or in a file. */
static bool try_easiest(struct runner *runner, struct label *written, bool *answers)
{
    struct written_file_search search = {runner, .name = written};
    const struct path input = runner_file(runner, runner->request->input_file);
    struct program_run run;
    file_visit_folder(runner_folder(runner), note_stamp, &search);
    const bool ok =
        runner_run(runner, &runner->filler, 1, &run) && buffer_check(&search.stamps, runner->error);
    note_stamp(input.text, &search);
    if (ok && !runner->request->output_file)
        file_visit_folder(runner_folder(runner), take_if_written, &search);
    struct buffer text = {0};
    if (written->text[0])
        file_read(runner_file(runner, written->text).text, MOST_PRINTED, &text, &(struct error){0});
    *answers = run.answer_lines > 0 || text.size > 0;
    buffer_free(&text);
    buffer_free(&search.stamps);
    program_run_free(&run);
    return ok;
}

/* Offers the input under the names that programs commonly open. */
static bool find_input_name(const struct runner *runner, struct finding *finding)
{
    static const char *const names[] = {"DATA41.txt", "input.txt", "DATA42.txt",
                                        "DATA40.txt", "in.txt",    "data.txt"};
    struct judge_request request = *runner->request;
    bool ok = true, answers = false;
    for (size_t i = 0; ok && !answers && i < COUNT_OF(names); i++) {
        struct runner trial;
        struct label written = {""};
        request.input_file = names[i];
        ok = runner_open(&trial, &request, runner->error);
        trial.status = runner->status;
        ok = ok && try_easiest(&trial, &written, &answers);
        runner_close(&trial);
        if (answers)
            finding->opened_file = names[i];
    }
    return ok;
}

bool evidence_find_puzzle(const struct runner *runner, const struct puzzle *left_out,
                          const struct puzzle **found)
{
    struct judge_request request = *runner->request;
    bool ok = true;
    *found = NULL;
    for (const struct puzzle *const *puzzle = puzzle_list; ok && *puzzle && !*found; puzzle++) {
        if (*puzzle == left_out || !(*puzzle)->examiner)
            continue;
        struct runner trial;
        struct program_run run = {0};
        request.rules = (*puzzle)->contest_rules();
        ok = runner_open(&trial, &request, runner->error);
        trial.status.activity = "Finding which puzzle it answers";
        ok = ok && runner_run(&trial, &trial.filler, 1, &run);
        if (run.answer_lines > 0)
            *found = *puzzle;
        program_run_free(&run);
        runner_close(&trial);
    }
    return ok;
}

static bool explain_silence(struct runner *runner, struct finding *finding)
{
    const struct process_result *process = &finding->run.process;
    const bool has_ended =
        process->ending == PROCESS_EXITED || process->ending == PROCESS_SIGNALLED;
    bool answers = false;
    if (has_ended && !try_easiest(runner, &finding->written_file, &answers))
        return false;
    if (answers || runner->answered_in_form)
        return true;
    if (process->read_input || runner->request->input_file)
        return evidence_find_puzzle(runner, finding->rules->puzzle, &finding->other_puzzle);
    return !has_ended || find_input_name(runner, finding);
}

bool evidence_gather(struct runner *runner, struct finding *finding)
{
    return find_prints(runner, finding) && (runner->is_stopped || probes_run(runner, finding)) &&
           (runner->answered_in_form || runner->is_stopped || explain_silence(runner, finding));
}

bool program_run_went_too_deep(const struct program_run *run)
{
    static const char *const complaints[] = {"RecursionError",     "StackOverflowError",
                                             "stack overflow",     "stack-overflow",
                                             "Maximum call stack", "stack level too deep"};
    const struct process_result *process = &run->process;
    for (size_t i = 0; run->symptom == SYMPTOM_CRASH && i < COUNT_OF(complaints); i++)
        if (text_contains(buffer_text(&process->errors), complaints[i]))
            return true;
    return process_had_memory_fault(process) && process->peak_mib >= PROCESS_STACK_MIB &&
           process->peak_mib < 1.1 * PROCESS_STACK_MIB;
}

bool program_run_answers_only_first(const struct program_run *run)
{
    return run->symptom == SYMPTOM_WRONG_ANSWER && run->cases.count > 1 &&
           run->answer_lines == count_lines(&run->replies[0].expected);
}
