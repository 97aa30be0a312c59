/* Further runs that show why a program gives no answer, so that advice need not guess. */
#include "judge/runner.h"

#include "base/array.h"
#include "base/number.h"
#include "os/file.h"

#include <string.h>

enum { LARGEST_ANSWER_FILE = 1 << 20 };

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

/* Other programs may be writing there too, so the file must hold answers. */
static bool take_if_written(const char *path, void *context)
{
    struct written_file_search *search = context;
    const uint64_t stamp = file_stamp(path);
    for (size_t at = 0; at < search->stamps.size; at += sizeof stamp)
        if (memcmp(search->stamps.data + at, &stamp, sizeof stamp) == 0)
            return true;
    struct buffer text = {0};
    const bool has_answer = file_is_regular(path) &&
                            file_read(path, LARGEST_ANSWER_FILE, &text, &(struct error){0}) &&
                            output_has_answer(search->runner->request->rules, &text);
    if (has_answer)
        *search->name = label_format("%s", file_base_name(path));
    buffer_free(&text);
    return !has_answer;
}

/* Whether it came to an end by itself, and never touched its standard input. */
static bool ignores_input(const struct process_result *process)
{
    return !process->read_input &&
           (process->ending == PROCESS_EXITED || process->ending == PROCESS_SIGNALLED);
}

struct easiest_run {
    bool answers; /* on its standard output, or in a file */
    bool ignores_input;
};

static bool try_easiest(struct runner *runner, struct label *written, struct easiest_run *easiest)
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
    easiest->answers = run.answer_lines > 0 || written->text[0];
    easiest->ignores_input = ignores_input(&run.process);
    buffer_free(&search.stamps);
    program_run_free(&run);
    return ok;
}

/* Offers the input under the names that programs commonly open. */
static bool find_input_name(struct runner *runner, struct finding *finding)
{
    static const char *const names[] = {"DATA41.txt", "input.txt", "DATA42.txt",
                                        "DATA40.txt", "in.txt",    "data.txt"};
    struct judge_request request = *runner->request;
    struct easiest_run easiest = {0};
    bool ok = true;
    for (size_t i = 0; ok && !easiest.answers && i < COUNT_OF(names); i++) {
        struct runner trial;
        request.input_file = names[i];
        ok = runner_open(&trial, &request, runner->error);
        trial.status = runner->status;
        ok = ok && try_easiest(&trial, &finding->written_file, &easiest);
        runner->is_stopped |= trial.is_stopped;
        runner_close(&trial);
        if (easiest.answers)
            finding->opened_file = names[i];
    }
    return ok;
}

bool evidence_find_puzzle(struct runner *runner, const struct puzzle *left_out,
                          const struct puzzle **found)
{
    struct judge_request request = *runner->request;
    bool ok = true;
    *found = NULL;
    for (const struct puzzle *const *puzzle = puzzle_list; ok && *puzzle && !*found; puzzle++) {
        if (*puzzle == left_out || !(*puzzle)->examiner)
            continue;
        struct runner trial;
        struct finding files = {0};
        struct easiest_run easiest = {0};
        request.rules = (*puzzle)->contest_rules();
        ok = runner_open(&trial, &request, runner->error);
        trial.status.activity = "Finding which puzzle it answers";
        ok = ok && try_easiest(&trial, &files.written_file, &easiest);
        if (ok && !easiest.answers && easiest.ignores_input && !request.input_file)
            ok = find_input_name(&trial, &files);
        runner->is_stopped |= trial.is_stopped;
        if (easiest.answers || files.opened_file)
            *found = *puzzle;
        runner_close(&trial);
    }
    return ok;
}

bool evidence_explain_silence(struct runner *runner, struct finding *finding)
{
    if (runner->answered_in_form)
        return true;
    const struct process_result *process = &finding->run.process;
    struct easiest_run easiest;
    if (!try_easiest(runner, &finding->written_file, &easiest))
        return false;
    if (easiest.answers)
        return true;
    if (process->read_input || runner->request->input_file)
        return evidence_find_puzzle(runner, finding->rules->puzzle, &finding->other_puzzle);
    return !ignores_input(process) || find_input_name(runner, finding);
}

/* Where a size that is too small ends the input, the least legal one may be taken for that. */
static bool try_past_least_side(struct runner *runner, struct finding *finding)
{
    const struct rules *rules = finding->rules;
    const struct grid *failing = finding_case(finding);
    const int least = rules->puzzle->min_side;
    if (finding->run.symptom != SYMPTOM_WRONG_ANSWER || finding->run.lines_printed > 0 ||
        runner->examiner->manner_count == 0 || int_min(failing->width, failing->height) > least ||
        finding->oddities || finding->shrinking != SHRINKING_DONE)
        return true;
    struct grid grid;
    struct program_run run;
    if (!grid_create(&grid, least + 1, least + 1, rules->puzzle->clear, runner->error))
        return false;
    runner->examiner->scatter(rules, &(struct rng){finding->seed}, &grid);
    const bool ok = runner_run(runner, &grid, 1, &run);
    finding->ends_at_least_side = run.answer_lines > 0;
    program_run_free(&run);
    grid_free(&grid);
    return ok;
}

bool evidence_gather(struct runner *runner, struct finding *finding)
{
    return prints_gather(runner, finding) && try_past_least_side(runner, finding);
}
