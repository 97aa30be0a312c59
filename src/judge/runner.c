#include "judge/runner.h"

#include "os/file.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WITH_DEBUGGING = 128 << 20 };

static bool copy_command(struct runner *runner)
{
    char *const *words = runner->request->command;
    size_t count = 0;
    while (words[count])
        count++;
    bool ok = (runner->command = calloc(count + 1, sizeof *runner->command));
    for (size_t i = 0; ok && i < count; i++)
        ok = (runner->command[i] = temp_workdir_copy_word(runner->workdir, words[i]));
    return ok || error_no_memory(runner->error);
}

/* Only the folders on the way to one file are sure to be the workdir's own. */
static bool make_workdir(struct runner *runner)
{
    const char *input = runner->request->input_file, *output = runner->request->output_file;
    const struct path parent = path_parent(output ? output : "");
    if (input && parent.text[0] && strcmp(parent.text, ".") != 0 &&
        strcmp(parent.text, path_parent(input).text) != 0)
        return error_set(runner->error,
                         "the output file is '%s'; expected a bare name, or one beside the input "
                         "file",
                         output);
    return (!input && !output) ||
           (runner->workdir =
                temp_workdir_create(runner_folder(runner), input ? input : output, runner->error));
}

const char *runner_folder(const struct runner *runner)
{
    if (runner->workdir)
        return temp_workdir_path(runner->workdir);
    return runner->request->folder ? runner->request->folder : ".";
}

struct path runner_file(const struct runner *runner, const char *name)
{
    struct path path = {0};
    if (name)
        path_join(runner_folder(runner), name, &path, &(struct error){0});
    return path;
}

bool runner_open(struct runner *runner, const struct judge_request *request, struct error *error)
{
    const struct examiner *examiner = request->rules->puzzle->examiner;
    assert(examiner && examiner->cases_per_run <= MOST_CASES_PER_RUN);
    *runner = (struct runner){request, examiner, error, .seconds = request->seconds,
                              .answers = {.rules = request->rules}};
    return make_workdir(runner) && copy_command(runner) &&
           examiner->make_filler(request->rules, &runner->filler, error);
}

void runner_close(struct runner *runner)
{
    temp_workdir_remove(runner->workdir);
    for (char **word = runner->command; word && *word; word++)
        free(*word);
    free(runner->command);
    grid_free(&runner->filler);
    answer_log_free(&runner->answers);
}

void runner_tell_usage(const struct runner *runner, struct finding *finding)
{
    finding->cases = runner->status.cases;
    finding->runs = runner->status.runs;
    finding->left_children = runner->left_children;
    finding->slowest_seconds = runner->slowest_seconds;
    finding->peak_mib = runner->peak_mib;
}

bool runner_report(struct runner *runner)
{
    const struct judge_request *request = runner->request;
    runner->is_stopped |= request->report && !request->report(request->context, &runner->status);
    return !runner->is_stopped || error_set(runner->error, "stopped before the end");
}

bool runner_goes_on(void *runner, double fraction)
{
    (void)fraction;
    return runner_report(runner);
}

static bool write_input(struct runner *runner, struct program_run *run)
{
    const struct judge_request *request = runner->request;
    const struct grid padding =
        runner->repeats ? run->cases.items[run->cases.count - 1] : runner->filler;
    bool ok = true;
    while (ok && runner->examiner->needs_full_runs &&
           run->cases.count < runner->examiner->cases_per_run)
        ok = cases_add_copies(&run->cases, &padding, 1, runner->error);
    cases_write_part(&run->input, request->rules, &run->cases, 0, run->cases.count);
    if (request->output_file)
        file_remove(runner_file(runner, request->output_file).text);
    return ok && buffer_check(&run->input, runner->error) &&
           (!request->input_file ||
            temp_workdir_write(runner->workdir, &run->input, runner->error));
}

/* The file takes the place of standard output, which is then all for debugging. */
static void read_output_file(struct runner *runner, size_t limit, struct program_run *run)
{
    const struct path path = runner_file(runner, runner->request->output_file);
    struct process_result *process = &run->process;
    run->debugging = process->output;
    buffer_truncate(&run->debugging, run->debugging.size < MOST_DEBUGGING_KEPT
                                         ? run->debugging.size
                                         : MOST_DEBUGGING_KEPT);
    process->output = (struct buffer){0};
    run->lacks_output_file = !file_is_regular(path.text);
    if (!run->lacks_output_file &&
        !file_read(path.text, limit, &process->output, &(struct error){0}))
        process->ending = PROCESS_FLOODED;
}

/* Runs the program on the cases that the run holds. */
static bool carry_out(struct runner *runner, struct program_run *run)
{
    const struct judge_request *request = runner->request;
    const size_t count = run->cases.count;
    assert(count > 0 && count <= runner->examiner->cases_per_run);
    const size_t limit = request->ignores_debugging ? MOST_WITH_DEBUGGING : PROCESS_OUTPUT_LIMIT;
    const struct process_request process = {
        .command = runner->command,
        .folder = runner_folder(runner),
        .input = &run->input,
        .seconds = runner->seconds,
        .progress = &(struct progress){runner_goes_on, runner},
        .memory_mib = request->memory_mib,
        .output_limit = limit,
        .errors_kept = runner->errors_kept,
    };
    if (!write_input(runner, run) || !process_run(&process, &run->process, runner->error))
        return false;
    if (request->output_file)
        read_output_file(runner, limit, run);
    if (!buffer_check(&run->process.output, runner->error) ||
        !program_run_compare(run, request, runner->error))
        return false;
    runner->status.runs++;
    runner->status.cases += count;
    runner->left_children |= run->process.left_children;
    runner->answered_in_form |= run->answer_lines > 0;
    runner->slowest_seconds = fmax(runner->slowest_seconds, run->process.seconds);
    runner->peak_mib = fmax(runner->peak_mib, run->process.peak_mib);
    return answer_log_add(&runner->answers, run, runner->error);
}

bool runner_run(struct runner *runner, const struct grid *grids, size_t count,
                struct program_run *run)
{
    *run = (struct program_run){0};
    bool ok = cases_add_copies(&run->cases, grids, count, runner->error);
    for (size_t i = 0; ok && i < count; i++)
        ok = cases_restyle(&run->cases, i, &runner->manner, runner->request->rules->puzzle->wall,
                           runner->error);
    return ok && carry_out(runner, run);
}

bool runner_run_list(struct runner *runner, const struct case_list *cases, size_t first,
                     size_t count, struct program_run *run)
{
    *run = (struct program_run){0};
    return cases_add_from(&run->cases, cases, first, count, runner->error) &&
           carry_out(runner, run);
}
