#include "judge/trial.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_REPLY = 1000 };

struct lines {
    const char *next, *end;
    size_t taken;
};

/* Moves the next line that is not empty to `into`. False when there is none. */
static bool take_line(struct lines *lines, struct buffer *into)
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

static bool share_out_lines(struct trial *trial, const struct puzzle *puzzle, struct error *error)
{
    const char *output = buffer_text(&trial->process.output);
    struct lines lines = {output, output + trial->process.output.size, 0};
    for (size_t i = 0; i < trial->cases.count; i++) {
        struct reply *reply = &trial->replies[i];
        if (!puzzle->answer(&trial->cases.items[i], &reply->expected, error))
            return false;
        for (const char *at = buffer_text(&reply->expected); (at = strchr(at, '\n')); at++) {
            trial->lines_expected++;
            take_line(&lines, &reply->actual);
        }
        if (!buffer_check(&reply->actual, error))
            return false;
    }
    while (take_line(&lines, &trial->surplus))
        continue;
    trial->lines_printed = lines.taken;
    return buffer_check(&trial->surplus, error);
}

static enum symptom symptom_of(const struct trial *trial)
{
    const struct process_result *process = &trial->process;
    if (process->ending == PROCESS_TIMED_OUT)
        return SYMPTOM_TIME_OUT;
    if (process->ending == PROCESS_FLOODED)
        return SYMPTOM_FLOOD;
    if (process->ending == PROCESS_SIGNALLED || process->code != 0)
        return SYMPTOM_CRASH;
    if (trial->first_wrong < trial->cases.count)
        return SYMPTOM_WRONG_ANSWER;
    return trial->surplus.size > 0 ? SYMPTOM_SURPLUS : SYMPTOM_NONE;
}

bool trial_compare(struct trial *trial, const struct puzzle *puzzle, struct error *error)
{
    trial->replies = calloc(trial->cases.count, sizeof *trial->replies);
    if (!trial->replies)
        return error_no_memory(error);
    if (!share_out_lines(trial, puzzle, error))
        return false;
    while (trial->first_wrong < trial->cases.count && !trial_is_wrong(trial, trial->first_wrong))
        trial->first_wrong++;
    trial->symptom = symptom_of(trial);
    return true;
}

void trial_free(struct trial *trial)
{
    for (size_t i = 0; trial->replies && i < trial->cases.count; i++) {
        buffer_free(&trial->replies[i].expected);
        buffer_free(&trial->replies[i].actual);
    }
    free(trial->replies);
    buffer_free(&trial->surplus);
    buffer_free(&trial->input);
    process_result_free(&trial->process);
    cases_free(&trial->cases);
    *trial = (struct trial){0};
}

bool trial_is_wrong(const struct trial *trial, size_t index)
{
    return !buffer_equal(&trial->replies[index].expected, &trial->replies[index].actual);
}

size_t trial_answer_count(const struct trial *trial)
{
    if (trial->symptom >= SYMPTOM_FLOOD)
        return 0;
    /* After a line too many or too few, the rest may be out of step. */
    const bool in_step = trial->lines_printed == trial->lines_expected;
    return in_step || trial->symptom == SYMPTOM_SURPLUS ? trial->cases.count
                                                        : trial->first_wrong + 1;
}

size_t trial_suspect(const struct trial *trial)
{
    if (trial->symptom == SYMPTOM_WRONG_ANSWER)
        return trial->first_wrong;
    size_t largest = 0;
    for (size_t i = 1; i < trial->cases.count; i++)
        if (grid_area(&trial->cases.items[i]) > grid_area(&trial->cases.items[largest]))
            largest = i;
    return largest;
}
