#include "judge/report.h"

#include "base/text.h"
#include "judge/advice.h"

#include <math.h>
#include <string.h>

enum { MOST_ERROR_LINES = 12, MOST_ANSWER_LINES = 8, MOST_COMPILER_LINES = 40, LONGEST_LINE = 300 };

static const char *const titles[] = {
    [SYMPTOM_NONE] = "Accepted",        [SYMPTOM_WRONG_ANSWER] = "Wrong answer",
    [SYMPTOM_SURPLUS] = "Wrong answer", [SYMPTOM_FLOOD] = "Wrong answer",
    [SYMPTOM_CRASH] = "Crashed",        [SYMPTOM_TIME_OUT] = "Timed out",
};

/* Spells out the characters that would make two answers look alike, such as a no-break space. */
static void append_spelled(struct buffer *out, const char *text, size_t size)
{
    for (size_t length; size > 0; text += length, size -= length) {
        uint32_t character;
        length = text_decode(text, size, &character);
        if (advice_name_unseen(character))
            buffer_printf(out, "<U+%04X>", (unsigned)character);
        else
            text_append_visible(out, text, length);
    }
}

static void append_visible_line(struct buffer *out, const char *line, size_t size)
{
    size -= size > 0 && line[size - 1] == '\r';
    for (; size > 0 && *line == '\t'; line++, size--)
        buffer_puts(out, "    ");
    append_spelled(out, line, size < LONGEST_LINE ? size : LONGEST_LINE);
    buffer_puts(out, size > LONGEST_LINE ? "...\n" : "\n");
}

/* Returns the start of the line after the one at `at`. */
static const char *after_line(const char *at, const char *end)
{
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    return newline ? newline + 1 : end;
}

/* Keeps the first `head` lines and the last `tail`. */
static void append_excerpt(struct buffer *out, const struct buffer *text, size_t head, size_t tail)
{
    const char *start = buffer_text(text), *end = start + text->size;
    size_t count = 0;
    for (const char *at = start; at < end; at = after_line(at, end))
        count++;
    for (size_t i = 0; i < count; i++) {
        const char *next = after_line(start, end);
        if (i < head || i + tail >= count)
            append_visible_line(out, start, (size_t)(next - start) - (next[-1] == '\n'));
        else if (i == head && !text_ends_with(buffer_text(out), "\n...\n"))
            buffer_puts(out, "...\n");
        start = next;
    }
}

static void summarise(struct buffer *out, const struct finding *finding)
{
    const struct process_result *process = &finding->run.process;
    switch (finding->run.symptom) {
    case SYMPTOM_NONE:
        if (finding->did_not_compile)
            buffer_puts(out, "The program could not be built. Mend the first error first.");
        else
            buffer_printf(out, "The program answered all %zu cases correctly.", finding->cases);
        return;
    case SYMPTOM_WRONG_ANSWER:
        buffer_puts(out, "The program's answer is wrong");
        break;
    case SYMPTOM_SURPLUS:
        buffer_puts(out, "The program prints more after its last answer");
        break;
    case SYMPTOM_FLOOD:
        buffer_printf(out, "The program's output does not end (it was stopped after %zu MiB)",
                      process->output.size >> 20);
        break;
    case SYMPTOM_CRASH:
        if (process->ending == PROCESS_OUT_OF_MEMORY)
            buffer_printf(out, "The program passes the memory limit of %d MiB",
                          finding->memory_mib);
        else if (process->ending == PROCESS_SIGNALLED)
            buffer_printf(out, "The program dies of signal %d (%s)", process->code,
                          process_signal_name(process->code));
        else
            buffer_printf(out, "The program exits with status %d", process->code);
        break;
    case SYMPTOM_TIME_OUT:
        buffer_printf(out, "The program is still running after %g s", finding->seconds);
        break;
    }
    buffer_printf(out, " %s a %s of %dx%d cells.",
                  finding_is_located(finding) ? "on" : "in a run that includes",
                  finding->rules->puzzle->noun, finding_case(finding)->width,
                  finding_case(finding)->height);
}

static bool describe_failure(struct report *report, struct error *error)
{
    const struct finding *finding = report->finding;
    const struct program_run *run = &finding->run;
    const struct case_reply *reply = &run->replies[finding->culprit];
    append_excerpt(&report->expected, &reply->expected, MOST_ANSWER_LINES, 0);
    append_excerpt(&report->actual, &reply->actual, MOST_ANSWER_LINES, 0);
    if (run->symptom == SYMPTOM_SURPLUS || finding->culprit + 1 == run->cases.count)
        append_excerpt(&report->actual, &run->surplus, MOST_ANSWER_LINES, 0);
    /* Python says what went wrong last, and most other languages first. */
    const struct case_prints *printed = &finding->printed;
    const bool has_lost_start = printed->is_own && printed->first_errors.size > 0;
    if (has_lost_start)
        append_excerpt(&report->errors, &printed->first_errors, MOST_ERROR_LINES, 0);
    append_excerpt(&report->errors, &printed->errors, has_lost_start ? 0 : MOST_ERROR_LINES,
                   MOST_ERROR_LINES);
    const struct level level = level_under(finding->rules, *finding_case(finding));
    return (!advice_takes_answer(finding) ||
            dispute_find(&report->dispute, &level, buffer_text(&reply->actual), &finding->inference,
                         error)) &&
           advice_write(report, error) &&
           trace_find(&report->trace, finding, &report->dispute, error);
}

static void note_usage(struct report *report)
{
    enum { USUAL_LIMIT_MIB = 256 };
    const struct finding *finding = report->finding;
    if (finding->slowest_seconds <= 0)
        return;
    report->usage = label_format("Slowest run: %.2f s.", finding->slowest_seconds);
    if (finding->peak_mib > 0)
        report->usage =
            label_format("%s Peak memory: %.0f MiB.", report->usage.text, ceil(finding->peak_mib));
    if (finding->peak_mib > USUAL_LIMIT_MIB && finding->memory_mib == 0 &&
        finding_is_accepted(finding))
        buffer_printf(
            &report->notes,
            "It used %.0f MiB of memory, and online judges often allow %d (--memory %d).\n",
            ceil(finding->peak_mib), USUAL_LIMIT_MIB, USUAL_LIMIT_MIB);
}

bool report_create(struct report *report, const struct finding *finding, struct error *error)
{
    *report = (struct report){finding, .title = titles[finding->run.symptom]};
    summarise(&report->summary, finding);
    if (finding->did_not_compile) {
        report->title = "Did not compile";
        append_excerpt(&report->errors, &finding->compiler_messages, MOST_COMPILER_LINES, 0);
    }
    if (finding_is_failure(finding) && !describe_failure(report, error))
        return false;
    note_usage(report);
    if (finding->left_children)
        buffer_puts(&report->notes, "It left child processes running, which were stopped.\n");
    return buffer_check(&report->summary, error) && buffer_check(&report->expected, error) &&
           buffer_check(&report->actual, error) && buffer_check(&report->diagnosis, error) &&
           buffer_check(&report->notes, error) && buffer_check(&report->errors, error);
}

void report_free(struct report *report)
{
    buffer_free(&report->summary);
    buffer_free(&report->expected);
    buffer_free(&report->actual);
    dispute_free(&report->dispute);
    trace_free(&report->trace);
    buffer_free(&report->diagnosis);
    buffer_free(&report->notes);
    buffer_free(&report->errors);
}
