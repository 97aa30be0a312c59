#include "judge/advice.h"

#include "base/text.h"
#include "hedgehop/rules_file.h"
#include "judge/infer/tell.h"
#include "judge/runner.h"

#include <string.h>
#include <utf8proc.h>

static const struct examiner *examiner_of(const struct finding *finding)
{
    return finding->rules->puzzle->examiner;
}

static void append_quoted(struct buffer *out, const char *text, size_t size)
{
    enum { LONGEST_QUOTE = 60 };
    buffer_putc(out, '"');
    text_append_visible(out, text, size < LONGEST_QUOTE ? size : LONGEST_QUOTE);
    buffer_puts(out, size > LONGEST_QUOTE ? "...\"" : "\"");
}

static void append_name(struct buffer *out, const char *before, const char *name, const char *after)
{
    buffer_puts(out, before);
    text_append_visible(out, name, strlen(name));
    buffer_puts(out, after);
}

/* Known mistakes */

static bool name_mistakes(struct buffer *out, const struct finding *finding, struct error *error)
{
    const struct puzzle *puzzle = finding->rules->puzzle;
    const char *const *advice = puzzle->examiner->advice;
    const mistake_set mistakes = finding->mistakes;
    struct form_list forms;
    forms_list(puzzle, &forms);
    for (size_t i = 0; i < puzzle->mistake_count; i++) {
        if (!(mistakes & 1U << i))
            continue;
        bool shown;
        if (!grade_tells_apart(cases_written(&finding->run.cases, finding->culprit, finding->rules),
                               mistakes, mistakes ^ 1U << i, &shown, error))
            return false;
        buffer_printf(out, "%s%s: the program %s.", puzzle->mistakes[i].name,
                      shown ? "" : " (seen in other cases)", puzzle->mistakes[i].description);
        for (const struct mistake_form *form = forms.items; form < forms.items + forms.count;
             form++)
            if (form->detail && form->set & 1U << i && (mistakes & form->set) == form->set)
                buffer_printf(out, " %s", form->detail);
        buffer_printf(out, "%s%s\n", advice ? " " : "", advice ? advice[i] : "");
    }
    return true;
}

/* How the case is written */

static void point_at_odd_row(struct buffer *out, const struct finding *finding)
{
    const struct grid *grid = finding_case(finding);
    const char *rows = cases_text(&finding->run.cases, finding->culprit);
    for (int y = 0; y < grid->height; y++) {
        const struct written_row row = written_row(grid, rows, y);
        if (row.length == grid->width)
            continue;
        if (row.length > grid->width) {
            buffer_printf(out, " Row %d goes on with ", y);
            append_quoted(out, row.text + grid->width, (size_t)(row.length - grid->width));
            buffer_putc(out, '.');
        } else {
            buffer_printf(out, " Row %d has %d of its %d characters.", y, row.length, grid->width);
        }
        return;
    }
}

static void advise_on_oddities(struct buffer *out, const struct finding *finding)
{
    const unsigned oddities = finding->oddities;
    const struct case_list *cases = &finding->run.cases;
    if (oddities & ~(unsigned)ODDITY_END_MARKER) {
        buffer_puts(out, "It fails only when the rows are not all of the full width.");
        point_at_odd_row(out, finding);
        if (!finding->mistakes && oddities & (ODDITY_SHORT_ROW | ODDITY_EMPTY_ROW))
            buffer_puts(out, " What is missing from a row is wall, and an empty line is a row of "
                             "walls: read whole lines, and pad each to the width.");
        if (!finding->mistakes && oddities & ODDITY_PAST_WIDTH)
            buffer_puts(out, " Whatever is past the width means nothing: read whole lines, and cut "
                             "each to the width.");
        buffer_putc(out, '\n');
    }
    if (oddities & ODDITY_END_MARKER)
        buffer_printf(out,
                      "It fails only when the input ends with \"%s\". Any size with either number "
                      "below %d ends the input, not only \"" USUAL_END_MARKER "\".\n",
                      cases_end(cases, cases->count - 1).text, finding->rules->puzzle->min_side);
}

/* Input and output. Each of these is true when it has found the cause. */

static bool advise_on_files(struct buffer *out, const struct finding *finding)
{
    const struct program_run *run = &finding->run;
    const char *errors = buffer_text(&run->process.errors), *written = finding->written_file.text;
    const bool has_not_read = !run->process.read_input && !finding->has_input_file;
    const size_t before = out->size;
    if (finding->opened_file)
        buffer_printf(out,
                      "The program never read its standard input, but it answers when the input is "
                      "in a file named %s. Give that as the input file (--input-file %s).\n",
                      finding->opened_file, finding->opened_file);
    else if (has_not_read &&
             (run->symptom == SYMPTOM_WRONG_ANSWER || text_contains(errors, "No such file") ||
              text_contains(errors, "FileNotFound")))
        buffer_puts(out,
                    "The program never read its standard input, so the case is not to blame. "
                    "Check the command; if the program opens a file by name, give that name as "
                    "the input file (--input-file DATA41.txt).\n");
    if (written[0]) {
        append_name(out, "The program printed no answer, but it wrote ", written, ". ");
        append_name(out, "Give that as the output file (--output-file ", written, ").\n");
    }
    if (run->lacks_output_file && run->symptom == SYMPTOM_WRONG_ANSWER)
        buffer_puts(out, "The program did not write the output file. Check the file's name.\n");
    return out->size > before;
}

static bool advise_on_puzzle(struct buffer *out, const struct finding *finding)
{
    const struct puzzle *other = finding->other_puzzle;
    if (other)
        buffer_printf(out, "The program answers %s, not %s. Test it as that puzzle (--kind %s).\n",
                      other->title, finding->rules->name, other->name);
    return other != NULL;
}

static bool has_debugging_among_answers(const struct finding *finding)
{
    const struct program_run *run = &finding->run;
    return run->symptom <= SYMPTOM_SURPLUS && run->answer_lines == run->lines_expected &&
           run->lines_printed > run->lines_expected;
}

const char *advice_name_unseen(uint32_t character)
{
    enum { BYTE_ORDER_MARK = 0xFEFF };
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    if (category == UTF8PROC_CATEGORY_CF)
        return character == BYTE_ORDER_MARK ? "a byte order mark" : "an invisible character";
    return category == UTF8PROC_CATEGORY_ZS && character != ' ' ? "an unusual space" : NULL;
}

static void advise_on_unseen(struct buffer *out, const struct buffer *answer)
{
    for (size_t at = 0; at < answer->size;) {
        uint32_t character;
        at += text_decode(answer->data + at, answer->size - at, &character);
        if (!advice_name_unseen(character))
            continue;
        buffer_printf(out,
                      "The answer has %s (U+%04X) in it, which a judge takes for part of the "
                      "text. Print plain ASCII.\n",
                      advice_name_unseen(character), (unsigned)character);
        return;
    }
}

static bool advise_on_form(struct buffer *out, const struct finding *finding)
{
    const struct program_run *run = &finding->run;
    const size_t before = out->size;
    if (has_debugging_among_answers(finding)) {
        const char *line = buffer_text(&run->debugging);
        buffer_puts(out,
                    "Among its answers are lines that are not in the contest's form, such as ");
        append_quoted(out, line, strcspn(line, "\n"));
        buffer_puts(out, ". If they are for debugging, have them ignored (--ignore-debug), and "
                         "take them out before you hand it in.\n");
    } else if (finding->ends_at_least_side) {
        const int least = finding->rules->puzzle->min_side;
        buffer_printf(out,
                      "The program stops at a %s with a side of %d, but answers a larger one. Only "
                      "a number below %d ends the input.\n",
                      finding->rules->puzzle->noun, least, least);
    } else if (program_run_answers_only_first(run)) {
        buffer_printf(out,
                      "The program answers only the first %s. Check that it goes on reading until "
                      "the last case.\n",
                      finding->rules->puzzle->noun);
    } else if (run->symptom == SYMPTOM_WRONG_ANSWER) {
        advise_on_unseen(out, &run->replies[finding->culprit].actual);
    }
    return out->size > before;
}

static bool advise_on_resources(struct buffer *out, const struct finding *finding)
{
    const struct program_run *run = &finding->run;
    const size_t before = out->size;
    if (program_run_went_too_deep(run))
        buffer_puts(out,
                    case_is_small(finding_case(finding))
                        ? "It ran out of recursion depth on so small a case that the recursion "
                          "never ends. Mark a cell as visited before going on from it.\n"
                        : "It ran out of recursion depth: a search that calls itself can go one "
                          "call deeper for every cell. Keep the cells to visit in a list and loop "
                          "over it, or raise the limit (sys.setrecursionlimit in Python).\n");
    else if (run->process.ending == PROCESS_OUT_OF_MEMORY)
        buffer_puts(out, finding->fails_on_anything
                             ? "It takes that much memory on even the easiest input. Look for an "
                               "array far larger than the largest case needs.\n"
                             : "Look for a queue that takes the same cell again and again, or "
                               "memory that is kept from case to case.\n");
    else if (run->symptom == SYMPTOM_FLOOD && run->debugging.size > 0) {
        const char *line = buffer_text(&run->debugging);
        buffer_puts(out, "It goes on printing lines such as ");
        append_quoted(out, line, strcspn(line, "\n"));
        buffer_puts(out, ". Look for the loop that prints them, and why it never ends.\n");
    }
    return out->size > before;
}

/* With no cause in sight, where to look first */

static void advise_on_state(struct buffer *out, const struct finding *finding)
{
    if (finding->earlier == 1)
        buffer_puts(out, "It fails only after the earlier case that is kept with this one. ");
    else
        buffer_printf(out,
                      "It fails only after the %zu earlier cases that are kept with this one. ",
                      finding->earlier);
    const struct program_run *run = &finding->run;
    if (run->replies[finding->culprit].actual.size == 0 && run->symptom == SYMPTOM_WRONG_ANSWER) {
        buffer_puts(out, "Check that it goes on reading until the last case.\n");
        return;
    }
    buffer_puts(out, "Look for state that is not reset between cases, such as a count or an array "
                     "that still holds the last one.");
    if (case_follows_larger(finding_case(finding), finding->earlier))
        buffer_puts(out, " This case is the smaller, so look too for a missing bounds test: past "
                         "its edge lies what is left of the earlier one.");
    buffer_putc(out, '\n');
}

/* With lines missing, those that stand in a case's place may be the next one's. */
static bool lacks_lines(const struct finding *finding)
{
    return !finding->mistakes && finding->run.lines_printed < finding->run.lines_expected;
}

static void advise_on_answer(struct buffer *out, const struct report *report)
{
    const struct finding *finding = report->finding;
    const struct examiner *examiner = examiner_of(finding);
    const char *stray = finding->inference.stray_line.text;
    if (report->actual.size == 0) {
        buffer_puts(out, finding->run.debugging.size > 0
                             ? "No line of its output is in the contest's form.\n"
                             : "The program printed no answer.\n");
    } else if (lacks_lines(finding)) {
        buffer_puts(out, "The output has too few lines.");
        if (examiner->describe_lines) {
            buffer_putc(out, ' ');
            examiner->describe_lines(finding->rules, out);
        }
        buffer_putc(out, '\n');
    } else if (report->dispute.claim.size == 0 && examiner->find_dispute) {
        buffer_printf(out,
                      "The output is not in %s. Compare the spelling, spaces and "
                      "order, and send anything else to standard error.\n",
                      rules_are_contests(finding->rules) ? "the contest's form"
                                                         : "the form that these rules ask for");
    } else if (stray[0]) {
        buffer_puts(out, "No rules can explain it, for it also gives answers that are not in the "
                         "contest's form, such as ");
        append_quoted(out, stray, strlen(stray));
        buffer_puts(out, ". Mend those first.\n");
    } else if (finding_needs_large_case(finding)) {
        buffer_puts(out, "No known mistake explains it, and the case is too large to work out "
                         "the program's rules from.\n");
    } else if (finding->shrinking != SHRINKING_STOPPED) {
        buffer_puts(out, "No set of known mistakes explains every answer that the program gave, "
                         "nor do any rules near the right ones, so there is no explanation. "
                         "Step through it on this case, and see where it parts from the rules.\n");
        inference_tell_trends(&finding->inference, finding->rules, out);
    }
}

static void advise_on_breakdown(struct buffer *out, const struct finding *finding)
{
    const struct program_run *run = &finding->run;
    if (!run->process.read_input && !finding->has_input_file)
        buffer_puts(out, "The program never read its standard input, so the case is not to blame. "
                         "Look at what it does first.\n");
    else if (finding->fails_on_anything || finding->shrinking == SHRINKING_POINTLESS)
        buffer_puts(out, "It fails on even the easiest input. Look first at how it reads its "
                         "input, and how it ends.\n");
    else if ((run->symptom == SYMPTOM_TIME_OUT || run->symptom == SYMPTOM_FLOOD) &&
             finding_is_located(finding) && case_is_small(finding_case(finding)))
        buffer_puts(out, "So small a case takes no time. Look for a loop that never ends.\n");
    if (process_had_memory_fault(&run->process))
        buffer_puts(out, "A segmentation fault often means an index outside an array, or a null "
                         "pointer.\n");
}

static void ask_for_follow_up(struct buffer *out, const struct finding *finding)
{
    const struct examiner *examiner = examiner_of(finding);
    buffer_puts(out, finding->mistakes ? "To confirm it" : "To have its rules worked out");
    buffer_printf(out,
                  ", run the program on the next input, %s, whose %zu %ss are chosen for that.",
                  finding->follow_up.text, finding->follow_up_cases, finding->rules->puzzle->noun);
    if (examiner->needs_full_runs)
        buffer_printf(out, " If it reads only %zu, make that %zu meanwhile.",
                      examiner->cases_per_run, finding->follow_up_cases);
    buffer_putc(out, '\n');
}

static bool diagnose(struct report *report, struct error *error)
{
    const struct finding *finding = report->finding;
    struct buffer *out = &report->diagnosis;
    advise_on_oddities(out, finding);
    if (finding->follow_up_cases > 0)
        buffer_printf(out, "These %zu answers are too few to be sure of the cause.%s\n",
                      finding->cases, finding->mistakes ? " A guess that fits them:" : "");
    if (!name_mistakes(out, finding, error))
        return false;
    if (finding->follow_up_cases > 0) {
        ask_for_follow_up(out, finding);
        return true;
    }
    if (finding->mistakes || report->dispute.claim.size > 0) {
        inference_tell(&finding->inference, out);
        inference_tell_grounds(&finding->inference, &report->notes);
        if (finding->mistakes || finding->inference.lines)
            return true;
    }
    if (finding->oddities || advise_on_puzzle(out, finding) || advise_on_resources(out, finding) ||
        advise_on_files(out, finding) || advise_on_form(out, finding))
        return true;
    if (finding->earlier > 0)
        advise_on_state(out, finding);
    else if (finding->run.symptom == SYMPTOM_WRONG_ANSWER)
        advise_on_answer(out, report);
    else
        advise_on_breakdown(out, finding);
    return true;
}

/* Notes */

static void note_size(struct buffer *out, const struct finding *finding)
{
    const struct grid *grid = finding_case(finding);
    const char *advice = examiner_of(finding)->largest_side_advice;
    buffer_puts(out, "It passes once any row or column is dropped, so size may be the cause. "
                     "Look for an array or a limit that is too small.");
    if (advice && (grid->width == LARGEST_TEST_SIDE || grid->height == LARGEST_TEST_SIDE))
        buffer_printf(out, " %s", advice);
    buffer_putc(out, '\n');
}

static void note_shrinking(struct buffer *out, const struct finding *finding)
{
    const bool went_too_deep = program_run_went_too_deep(&finding->run);
    switch (finding->shrinking) {
    case SHRINKING_DONE:
        if (!case_is_small(finding_case(finding)) && !went_too_deep)
            note_size(out, finding);
        break;
    case SHRINKING_POINTLESS:
        if (!finding->oddities)
            buffer_puts(out, "If it is only slow to start, allow it more time (--timeout).\n");
        break;
    case SHRINKING_CUT_SHORT:
        if (!went_too_deep)
            buffer_puts(out, "Shrinking was taking too long, so a smaller case may fail too.\n");
        break;
    case SHRINKING_AS_WRITTEN:
        buffer_puts(out, "It fails on the case only as it was written, so it is not shrunk.\n");
        break;
    case SHRINKING_NOT_TRIED:
        if (finding->run.symptom == SYMPTOM_WRONG_ANSWER)
            buffer_puts(out, "This is the smallest case with a wrong answer.\n");
        break;
    case SHRINKING_STOPPED:
        buffer_puts(out, "The test was stopped. This is the failure as far as it had been shrunk, "
                         "and its cause was not worked out.\n");
        break;
    case SHRINKING_UNREPEATABLE:
        buffer_puts(out, finding->run.symptom == SYMPTOM_TIME_OUT
                             ? "It finishes smaller cases, so it may only be slow.\n"
                             : "It does not fail every time, so the case is not shrunk. Look for "
                               "memory that is read before it is set.\n");
        break;
    }
}

static void note_failure(struct buffer *out, const struct finding *finding)
{
    const struct program_run *run = &finding->run;
    if (run->symptom <= SYMPTOM_SURPLUS && run->lines_printed != run->lines_expected)
        buffer_printf(out, "It printed %zu line%s for a run of %zu case%s; expected %zu.\n",
                      run->lines_printed, text_plural(run->lines_printed), run->cases.count,
                      text_plural(run->cases.count), run->lines_expected);
    if (run->symptom > SYMPTOM_SURPLUS && run->first_wrong == run->cases.count &&
        run->process.ending != PROCESS_OUT_OF_MEMORY && !finding->oddities)
        buffer_printf(out, "Every answer was right until then. It should exit with status 0 %s.\n",
                      examiner_of(finding)->input_ends);
    note_shrinking(out, finding);
}

bool advice_takes_answer(const struct finding *finding)
{
    return finding->run.symptom == SYMPTOM_WRONG_ANSWER && !lacks_lines(finding) &&
           !has_debugging_among_answers(finding) &&
           (finding->mistakes || finding->run.process.read_input || finding->has_input_file);
}

bool advice_write(struct report *report, struct error *error)
{
    note_failure(&report->notes, report->finding);
    return diagnose(report, error);
}
