/* One run of a program: its output, shared out among the cases and compared with the answers. */
#include "judge/runner.h"

#include "base/array.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1000, LONGEST_REPLY = ANSWER_MOST_LINES * LONGEST_LINE };

struct output_line {
    const char *start;
    size_t size; /* without trailing blanks */
    bool is_answer;
};

struct output_lines {
    const struct rules *rules;
    const char *next, *end;
};

static struct output_lines lines_of(const struct rules *rules, const struct buffer *output)
{
    return (struct output_lines){rules, buffer_text(output), buffer_text(output) + output->size};
}

/* Gives the next line that is not empty. */
static bool next_line(struct output_lines *lines, struct output_line *line)
{
    const struct examiner *examiner = lines->rules->puzzle->examiner;
    while (lines->next < lines->end) {
        const char *start = lines->next;
        const char *newline = memchr(start, '\n', (size_t)(lines->end - start));
        lines->next = newline ? newline + 1 : lines->end;
        size_t size = (size_t)(lines->next - start);
        while (size > 0 && isspace((unsigned char)start[size - 1]))
            size--;
        if (size == 0)
            continue;
        *line = (struct output_line){start, size,
                                     !examiner->is_answer_line ||
                                         examiner->is_answer_line(lines->rules, start, size)};
        return true;
    }
    return false;
}

bool output_has_answer(const struct rules *rules, const struct buffer *output)
{
    struct output_lines lines = lines_of(rules, output);
    struct output_line line = {0};
    while (!line.is_answer && next_line(&lines, &line))
        continue;
    return line.is_answer;
}

static void keep_line(struct buffer *into, size_t most, struct output_line line)
{
    if (into->size < most) {
        buffer_append(into, line.start, line.size < LONGEST_LINE ? line.size : LONGEST_LINE);
        buffer_putc(into, '\n');
    }
}

/* Moves the next line that counts to `into`. False when there is none. */
static bool take_line(struct output_lines *lines, bool ignores_debugging, struct program_run *run,
                      struct buffer *into)
{
    for (struct output_line line; next_line(lines, &line);) {
        run->answer_lines += line.is_answer;
        if (!line.is_answer)
            keep_line(&run->debugging, MOST_DEBUGGING_KEPT, line);
        if (line.is_answer || !ignores_debugging) {
            keep_line(into, LONGEST_REPLY, line);
            run->lines_printed++;
            return true;
        }
    }
    return false;
}

static bool share_out_lines(struct program_run *run, const struct judge_request *request,
                            struct error *error)
{
    const struct rules *rules = request->rules;
    struct output_lines lines = lines_of(rules, &run->process.output);
    for (size_t i = 0; i < run->cases.count; i++) {
        struct case_reply *reply = &run->replies[i];
        const struct level level = level_under(rules, run->cases.items[i]);
        if (!level_answer(&level, &reply->expected, error))
            return false;
        for (const char *at = buffer_text(&reply->expected); (at = strchr(at, '\n')); at++) {
            run->lines_expected++;
            take_line(&lines, request->ignores_debugging, run, &reply->actual);
        }
        reply->debugging_end = run->debugging.size;
        if (!buffer_check(&reply->actual, error))
            return false;
    }
    while (take_line(&lines, request->ignores_debugging, run, &run->surplus))
        continue;
    return buffer_check(&run->surplus, error) && buffer_check(&run->debugging, error);
}

static enum symptom symptom_of(const struct program_run *run)
{
    const struct process_result *process = &run->process;
    if (process->ending == PROCESS_TIMED_OUT)
        return SYMPTOM_TIME_OUT;
    if (process->ending == PROCESS_FLOODED)
        return SYMPTOM_FLOOD;
    if (process->ending != PROCESS_EXITED || process->code != 0)
        return SYMPTOM_CRASH;
    if (run->first_wrong < run->cases.count)
        return SYMPTOM_WRONG_ANSWER;
    return run->surplus.size > 0 ? SYMPTOM_SURPLUS : SYMPTOM_NONE;
}

bool program_run_compare(struct program_run *run, const struct judge_request *request,
                         struct error *error)
{
    run->replies = calloc(run->cases.count, sizeof *run->replies);
    if (!run->replies)
        return error_no_memory(error);
    if (!share_out_lines(run, request, error))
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
    buffer_free(&run->debugging);
    buffer_free(&run->input);
    process_result_free(&run->process);
    cases_free(&run->cases);
    *run = (struct program_run){0};
}

size_t program_run_size(const struct examiner *examiner, const struct case_list *cases,
                        size_t first)
{
    size_t count = 1;
    while (first + count < cases->count && count < examiner->cases_per_run &&
           !cases_end(cases, first + count - 1).text[0])
        count++;
    return count;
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
           run->answer_lines == run->lines_expected / run->cases.count;
}
