#include "judge/runner.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Comparing the output */

enum { LONGEST_REPLY = 1000 };

struct output_lines {
    const char *next, *end;
    size_t taken;
};

/* Moves the next line that is not empty to `into`. False when there is none. */
static bool take_line(struct output_lines *lines, struct buffer *into)
{
    while (lines->next < lines->end) {
        const char *start = lines->next;
        const char *newline = memchr(start, '\n', (size_t)(lines->end - start));
        lines->next = newline ? newline + 1 : lines->end;
        size_t size = (size_t)(lines->next - start);
        while (size > 0 && isspace((unsigned char)start[size - 1]))
            size--;
        if (size == 0)
            continue;
        if (into->size < LONGEST_REPLY) {
            buffer_append(into, start, size < LONGEST_REPLY ? size : LONGEST_REPLY);
            buffer_putc(into, '\n');
        }
        lines->taken++;
        return true;
    }
    return false;
}

static bool share_out_lines(struct program_run *run, const struct rules *rules, struct error *error)
{
    const char *output = buffer_text(&run->process.output);
    struct output_lines lines = {output, output + run->process.output.size, 0};
    for (size_t i = 0; i < run->cases.count; i++) {
        struct case_reply *reply = &run->replies[i];
        const struct level level = level_under(rules, run->cases.items[i]);
        if (!level_answer(&level, &reply->expected, error))
            return false;
        for (const char *at = buffer_text(&reply->expected); (at = strchr(at, '\n')); at++) {
            run->lines_expected++;
            take_line(&lines, &reply->actual);
        }
        if (!buffer_check(&reply->actual, error))
            return false;
    }
    while (take_line(&lines, &run->surplus))
        continue;
    run->lines_printed = lines.taken;
    return buffer_check(&run->surplus, error);
}

static enum symptom symptom_of(const struct program_run *run)
{
    const struct process_result *process = &run->process;
    if (process->ending == PROCESS_TIMED_OUT)
        return SYMPTOM_TIME_OUT;
    if (process->ending == PROCESS_FLOODED)
        return SYMPTOM_FLOOD;
    if (process->ending == PROCESS_SIGNALLED || process->code != 0)
        return SYMPTOM_CRASH;
    if (run->first_wrong < run->cases.count)
        return SYMPTOM_WRONG_ANSWER;
    return run->surplus.size > 0 ? SYMPTOM_SURPLUS : SYMPTOM_NONE;
}

/* Fills in the rest of the run from its `cases` and `process`. */
static bool program_run_compare(struct program_run *run, const struct rules *rules,
                                struct error *error)
{
    run->replies = calloc(run->cases.count, sizeof *run->replies);
    if (!run->replies)
        return error_no_memory(error);
    if (!share_out_lines(run, rules, error))
        return false;
    while (run->first_wrong < run->cases.count && !program_run_is_wrong(run, run->first_wrong))
        run->first_wrong++;
    run->symptom = symptom_of(run);
    return true;
}

void program_run_free(struct program_run *run)
{
    for (size_t i = 0; run->replies && i < run->cases.count; i++) {
        buffer_free(&run->replies[i].expected);
        buffer_free(&run->replies[i].actual);
    }
    free(run->replies);
    buffer_free(&run->surplus);
    buffer_free(&run->input);
    process_result_free(&run->process);
    cases_free(&run->cases);
    *run = (struct program_run){0};
}

bool program_run_is_wrong(const struct program_run *run, size_t index)
{
    return !buffer_equal(&run->replies[index].expected, &run->replies[index].actual);
}

size_t program_run_answer_count(const struct program_run *run)
{
    if (run->symptom >= SYMPTOM_FLOOD)
        return 0;
    /* After a line too many or too few, the rest may be out of step. */
    const bool in_step = run->lines_printed == run->lines_expected;
    return in_step || run->symptom == SYMPTOM_SURPLUS ? run->cases.count : run->first_wrong + 1;
}

size_t program_run_suspect(const struct program_run *run)
{
    if (run->symptom == SYMPTOM_WRONG_ANSWER)
        return run->first_wrong;
    size_t largest = 0;
    for (size_t i = 1; i < run->cases.count; i++)
        if (grid_area(&run->cases.items[i]) > grid_area(&run->cases.items[largest]))
            largest = i;
    return largest;
}

/* Running the program */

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

bool runner_open(struct runner *runner, const struct judge_request *request, struct error *error)
{
    const struct examiner *examiner = request->rules->puzzle->examiner;
    assert(examiner && examiner->cases_per_run <= MOST_CASES_PER_RUN);
    *runner = (struct runner){request, examiner, error, .seconds = request->seconds,
                              .answers = {.rules = request->rules}};
    const char *folder = request->folder ? request->folder : ".";
    return (!request->input_file ||
            (runner->workdir = temp_workdir_create(folder, request->input_file, error))) &&
           copy_command(runner) && examiner->make_filler(request->rules, &runner->filler, error);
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

bool runner_report(struct runner *runner)
{
    const struct judge_request *request = runner->request;
    return !request->report || request->report(request->context, &runner->status) ||
           error_set(runner->error, "stopped before the end");
}

static bool report_while_running(void *runner, double fraction)
{
    (void)fraction;
    return runner_report(runner);
}

static bool write_input(struct runner *runner, const struct grid *grids, size_t count,
                        struct program_run *run)
{
    const struct rules *rules = runner->request->rules;
    const struct grid *padding = runner->repeats ? &grids[count - 1] : &runner->filler;
    bool ok = cases_add_copies(&run->cases, grids, count, runner->error);
    while (ok && runner->examiner->needs_full_runs &&
           run->cases.count < runner->examiner->cases_per_run)
        ok = cases_add_copies(&run->cases, padding, 1, runner->error);
    cases_write(&run->input, rules, run->cases.items, run->cases.count);
    return ok && buffer_check(&run->input, runner->error) &&
           (!runner->workdir || temp_workdir_write(runner->workdir, &run->input, runner->error));
}

bool runner_run(struct runner *runner, const struct grid *grids, size_t count,
                struct program_run *run)
{
    assert(count > 0 && count <= runner->examiner->cases_per_run);
    *run = (struct program_run){0};
    const struct process_request request = {
        .command = runner->command,
        .folder = runner->workdir ? temp_workdir_path(runner->workdir) : runner->request->folder,
        .input = &run->input,
        .seconds = runner->seconds,
        .progress = &(struct progress){report_while_running, runner},
    };
    if (!write_input(runner, grids, count, run) ||
        !process_run(&request, &run->process, runner->error) ||
        !program_run_compare(run, runner->request->rules, runner->error))
        return false;
    runner->status.runs++;
    runner->status.cases += count;
    runner->left_children |= run->process.left_children;
    return answer_log_add(&runner->answers, run, runner->error);
}
