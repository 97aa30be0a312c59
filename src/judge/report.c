#include "judge/report.h"

#include "base/text.h"
#include "generate/suite.h"

#include <string.h>

enum { MOST_ERROR_LINES = 12, MOST_ANSWER_LINES = 8, LONGEST_LINE = 300 };

static const char *const titles[] = {
    [SYMPTOM_NONE] = "Accepted",        [SYMPTOM_WRONG_ANSWER] = "Wrong answer",
    [SYMPTOM_SURPLUS] = "Wrong answer", [SYMPTOM_FLOOD] = "Wrong answer",
    [SYMPTOM_CRASH] = "Crashed",        [SYMPTOM_TIME_OUT] = "Timed out",
};

static void append_visible_line(struct buffer *out, const char *line, size_t size)
{
    size -= size > 0 && line[size - 1] == '\r';
    for (; size > 0 && *line == '\t'; line++, size--)
        buffer_puts(out, "    ");
    text_append_visible(out, line, size < LONGEST_LINE ? size : LONGEST_LINE);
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
        else if (i == head)
            buffer_puts(out, "...\n");
        start = next;
    }
}

static void summarise(struct buffer *out, const struct finding *finding)
{
    const struct process_result *process = &finding->run.process;
    switch (finding->run.symptom) {
    case SYMPTOM_NONE:
        buffer_printf(out, "The program answered all %zu cases correctly.", finding->cases);
        return;
    case SYMPTOM_WRONG_ANSWER:
        buffer_puts(out, "The program's answer is wrong");
        break;
    case SYMPTOM_SURPLUS:
        buffer_puts(out, "The program prints more after its last answer");
        break;
    case SYMPTOM_FLOOD:
        buffer_printf(out, "The program's output does not end (it was stopped after %d MiB)",
                      PROCESS_OUTPUT_LIMIT >> 20);
        break;
    case SYMPTOM_CRASH:
        if (process->ending == PROCESS_SIGNALLED)
            buffer_printf(out, "The program dies of signal %d (%s)", process->code,
                          process_signal_name(process->code));
        else
            buffer_printf(out, "The program exits with status %d", process->code);
        break;
    case SYMPTOM_TIME_OUT:
        buffer_printf(out, "The program is still running after %g s", finding->seconds);
        break;
    }
    const bool is_located = finding->run.symptom == SYMPTOM_WRONG_ANSWER ||
                            finding->shrinking != SHRINKING_UNREPEATABLE;
    buffer_printf(out, " %s a %s of %dx%d cells.", is_located ? "on" : "in a run that includes",
                  finding->rules->puzzle->noun, finding_case(finding)->width,
                  finding_case(finding)->height);
}

static void note_state(struct buffer *out, const struct finding *finding)
{
    if (finding->earlier == 1)
        buffer_puts(out, "It fails only after the earlier case that is kept with this one. ");
    else
        buffer_printf(out,
                      "It fails only after the %zu earlier cases that are kept with this one. ",
                      finding->earlier);
    const struct program_run *run = &finding->run;
    buffer_puts(out, run->replies[finding->culprit].actual.size == 0 &&
                             run->symptom == SYMPTOM_WRONG_ANSWER
                         ? "Check that it goes on reading until the last case.\n"
                         : "Look for state that is not reset between cases, such as a count or an "
                           "array that still holds the last one.\n");
}

static bool name_mistakes(struct buffer *out, const struct finding *finding, struct error *error)
{
    const struct puzzle *puzzle = finding->rules->puzzle;
    const char *const *advice = puzzle->examiner->advice;
    const mistake_set mistakes = finding->mistakes;
    for (size_t i = 0; i < puzzle->mistake_count; i++) {
        if (!(mistakes & 1U << i))
            continue;
        bool shown;
        if (!grade_tells_apart(finding->rules, finding_case(finding), mistakes, mistakes ^ 1U << i,
                               &shown, error))
            return false;
        buffer_printf(out, "%s%s: the program %s.%s%s\n", puzzle->mistakes[i].name,
                      shown ? "" : " (seen in other cases)", puzzle->mistakes[i].description,
                      advice ? " " : "", advice ? advice[i] : "");
    }
    return true;
}

static bool ignores_input(const struct finding *finding)
{
    return !finding->mistakes && !finding->run.process.read_input && !finding->has_input_file;
}

/* With lines missing, those that stand in a case's place may be the next one's. */
static bool lacks_lines(const struct finding *finding)
{
    return !finding->mistakes && finding->run.lines_printed < finding->run.lines_expected;
}

static void diagnose_missing_lines(struct buffer *out, const struct rules *rules)
{
    const struct examiner *examiner = rules->puzzle->examiner;
    buffer_puts(out, "The output has too few lines.");
    if (examiner->describe_lines) {
        buffer_putc(out, ' ');
        examiner->describe_lines(rules, out);
    }
    buffer_putc(out, '\n');
}

static void diagnose_answer(struct buffer *out, const struct report *report)
{
    const struct finding *finding = report->finding;
    if (report->actual.size == 0)
        buffer_puts(out, "The program printed no answer on its standard output.\n");
    else if (lacks_lines(finding))
        diagnose_missing_lines(out, finding->rules);
    else if (report->dispute.claim.size == 0 && finding->rules->puzzle->examiner->find_dispute)
        buffer_puts(out,
                    "The output is not in the contest's form. Compare the spelling, spaces and "
                    "order, and send anything else to standard error.\n");
    else
        buffer_puts(out, "No set of known mistakes explains every answer that the program gave. "
                         "Step through it on this case, and see where it parts from the rules.\n");
}

static void diagnose_breakdown(struct buffer *out, const struct finding *finding)
{
    const struct program_run *run = &finding->run;
    if (finding->fails_on_anything || finding->shrinking == SHRINKING_POINTLESS)
        buffer_puts(out, "It fails on even the easiest input. Look first at how it reads its "
                         "input, and how it ends.\n");
    else if ((run->symptom == SYMPTOM_TIME_OUT || run->symptom == SYMPTOM_FLOOD) &&
             finding->shrinking != SHRINKING_UNREPEATABLE && case_is_small(finding_case(finding)))
        buffer_puts(out, "So small a case takes no time. Look for a loop that never ends.\n");
    if (process_had_memory_fault(&run->process))
        buffer_puts(out, "A segmentation fault often means an index outside an array, or "
                         "recursion that goes too deep.\n");
}

static bool diagnose(struct report *report, struct error *error)
{
    const struct finding *finding = report->finding;
    struct buffer *out = &report->diagnosis;
    if (finding->mistakes)
        return name_mistakes(out, finding, error);
    if (ignores_input(finding))
        buffer_puts(out,
                    "The program never read its standard input, so the case is not to blame. "
                    "Check the command; if the program opens a file by name, give that name as "
                    "the input file (--input-file DATA41.txt).\n");
    else if (finding->earlier > 0)
        note_state(out, finding);
    else if (finding->run.symptom == SYMPTOM_WRONG_ANSWER)
        diagnose_answer(out, report);
    else
        diagnose_breakdown(out, finding);
    return true;
}

static void note_failure(struct buffer *out, const struct finding *finding)
{
    const struct program_run *run = &finding->run;
    if (run->symptom <= SYMPTOM_SURPLUS && run->lines_printed != run->lines_expected)
        buffer_printf(out, "It printed %zu line%s for a run of %zu case%s; expected %zu.\n",
                      run->lines_printed, text_plural(run->lines_printed), run->cases.count,
                      text_plural(run->cases.count), run->lines_expected);
    if (run->symptom > SYMPTOM_SURPLUS && run->first_wrong == run->cases.count)
        buffer_printf(out, "Every answer was right until then. It should exit with status 0 %s.\n",
                      finding->rules->puzzle->examiner->input_ends);
    if (finding->shrinking == SHRINKING_POINTLESS)
        buffer_puts(out, "If it is only slow to start, allow it more time (--timeout).\n");
    if (finding->shrinking == SHRINKING_DONE && !case_is_small(finding_case(finding)))
        buffer_puts(out, "It passes once any row or column is dropped, so size may be the cause. "
                         "Look for an array or a limit that is too small.\n");
    if (finding->shrinking == SHRINKING_CUT_SHORT)
        buffer_puts(out, "Shrinking was taking too long, so a smaller case may fail too.\n");
    if (finding->shrinking == SHRINKING_UNREPEATABLE)
        buffer_puts(out, run->symptom == SYMPTOM_TIME_OUT
                             ? "It finishes smaller cases, so it may only be slow.\n"
                             : "It does not fail every time, so the case is not shrunk. Look for "
                               "memory that is read before it is set.\n");
}

bool dispute_find(struct dispute *dispute, const struct level *level, const char *actual,
                  mistake_set mistakes, struct error *error)
{
    const struct examiner *examiner = level->puzzle->examiner;
    *dispute = (struct dispute){0};
    if (!examiner->find_dispute)
        return true;
    struct solution solution;
    if (!level_solve(level, &solution, error))
        return false;
    const bool ok = examiner->find_dispute(dispute, level, &solution, actual, mistakes, error);
    solution_free(&solution);
    return ok && buffer_check(&dispute->claim, error) && buffer_check(&dispute->route, error);
}

void dispute_free(struct dispute *dispute)
{
    buffer_free(&dispute->claim);
    buffer_free(&dispute->route);
    run_free(&dispute->attempt);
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
    append_excerpt(&report->errors, &run->process.errors, MOST_ERROR_LINES, MOST_ERROR_LINES);
    note_failure(&report->notes, finding);
    const struct level level = level_under(finding->rules, *finding_case(finding));
    const bool answers_case =
        run->symptom == SYMPTOM_WRONG_ANSWER && !lacks_lines(finding) && !ignores_input(finding);
    return (!answers_case || dispute_find(&report->dispute, &level, buffer_text(&reply->actual),
                                          finding->mistakes, error)) &&
           diagnose(report, error);
}

bool report_create(struct report *report, const struct finding *finding, struct error *error)
{
    *report = (struct report){finding, .title = titles[finding->run.symptom]};
    summarise(&report->summary, finding);
    if (finding_is_failure(finding) && !describe_failure(report, error))
        return false;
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
    buffer_free(&report->diagnosis);
    buffer_free(&report->notes);
    buffer_free(&report->errors);
}
