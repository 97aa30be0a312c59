/* Further runs that show where a silent program reads and writes, so that advice need not guess. */
#include "judge/runner.h"

#include "base/array.h"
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
        file_is_regular(path) && file_read(path, LARGEST_ANSWER_FILE, &text, &(struct error){0});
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
        file_read(runner_file(runner, written->text).text, LARGEST_ANSWER_FILE, &text,
                  &(struct error){0});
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
    return prints_gather(runner, finding) &&
           (runner->answered_in_form || runner->is_stopped || explain_silence(runner, finding));
}
