/* A report for a terminal. */
#include "judge/report.h"

#include "base/number.h"
#include "base/text.h"
#include "judge/infer/tell.h"

#include <inttypes.h>
#include <string.h>

enum { PAGE_WIDTH = 78, COLUMN = 14, WIDEST_GRID = 70, TALLEST_GRID = 40, MOST_EARLIER_SHOWN = 3 };

static int line_length(const char *text)
{
    return (int)strcspn(text, "\n");
}

/* Breaks a paragraph at the last space that fits. */
static int fitting_length(const char *text, int width)
{
    if (line_length(text) <= width)
        return line_length(text);
    const char *space = text_find_last(text, (size_t)width + 1, ' ');
    return space && space > text ? (int)(space - text) : line_length(text);
}

/* Writes the text up to its first newline. */
static void write_paragraph(struct buffer *out, int indent, const char *text)
{
    while (line_length(text) > 0) {
        const int length = fitting_length(text, PAGE_WIDTH - indent);
        buffer_printf(out, "%*s%.*s\n", indent, "", length, text);
        text += length + (text[length] == ' ');
    }
}

static void write_section(struct buffer *out, const char *heading, const struct buffer *prose)
{
    if (prose->size == 0)
        return;
    buffer_printf(out, "\n%s:\n", heading);
    for (const char *text = prose->data; *text; text = text_next_line(text)) {
        buffer_puts(out, text == prose->data ? "" : "\n");
        write_paragraph(out, 2, text);
    }
}

static void write_lines(struct buffer *out, const char *heading, const struct buffer *lines)
{
    if (lines->size > 0)
        buffer_printf(out, "\n%s:\n", heading);
    for (const char *line = buffer_text(lines); *line; line = text_next_line(line))
        buffer_printf(out, "  %.*s\n", line_length(line), line);
}

/* With rulers, since routes are told by position. */
static void write_grid(struct buffer *out, const struct case_list *cases, size_t index)
{
    const struct grid *grid = &cases->items[index];
    if (grid->width > WIDEST_GRID || grid->height > TALLEST_GRID) {
        buffer_printf(out, "  (%d x %d is too large to show; -o DIR saves it)\n", grid->width,
                      grid->height);
        return;
    }
    buffer_puts(out, "    x ");
    for (int x = 0; x < grid->width; x++)
        buffer_putc(out, (char)('0' + x % 10));
    for (int y = 0; y < grid->height; y++) {
        const struct written_row row = written_row(grid, cases_text(cases, index), y);
        buffer_printf(out, "\n  %c%2d ", y == 0 ? 'y' : ' ', y);
        text_append_visible(out, row.text, (size_t)row.length);
        if (row.length != grid->width)
            buffer_printf(out, "%*s  <- %s", int_max(grid->width - row.length, 0), "",
                          row.length > grid->width ? "text past the width"
                          : row.length > 0         ? "a short row"
                                                   : "an empty line");
    }
    buffer_putc(out, '\n');
}

static void write_cases(struct buffer *out, const struct finding *finding)
{
    const struct case_list *cases = &finding->run.cases;
    for (size_t i = finding->earlier; i > 0 && finding->earlier <= MOST_EARLIER_SHOWN; i--) {
        buffer_puts(out, "\nEarlier case:\n");
        write_grid(out, cases, finding->culprit - i);
    }
    buffer_puts(out, finding->earlier > 0 ? "\nFailing case:\n" : "\n");
    write_grid(out, cases, finding->culprit);
    if (finding->oddities & ODDITY_END_MARKER)
        buffer_printf(out, "      %s  <- the end of the input\n",
                      cases_end(cases, finding->culprit).text);
}

static int line_columns(const char *text)
{
    return text_columns(text, (size_t)line_length(text));
}

static int widest_line(const char *text)
{
    int widest = 0;
    for (; *text; text = text_next_line(text))
        widest = int_max(widest, line_columns(text));
    return widest;
}

bool report_has_short_lines(const struct report *report)
{
    return widest_line(buffer_text(&report->expected)) < COLUMN;
}

static void write_labelled(struct buffer *out, const char *label, const char *lines)
{
    for (; *lines; lines = text_next_line(lines), label = "")
        buffer_printf(out, "  %-8s  %.*s\n", label, line_length(lines), lines);
}

/* Side by side where they fit, with a mark at each line that differs. */
static void write_answers(struct buffer *out, const struct report *report)
{
    const char *expected = buffer_text(&report->expected), *actual = buffer_text(&report->actual);
    const bool is_silent = *actual == '\0';
    const int column = int_max(widest_line(expected) + 2, COLUMN);
    actual = is_silent ? "(nothing)" : actual;
    buffer_putc(out, '\n');
    if (column > PAGE_WIDTH / 2) {
        write_labelled(out, "Expected", expected);
        write_labelled(out, "Actual", actual);
        return;
    }
    buffer_printf(out, "  %-*sActual\n", column, "Expected");
    for (; *expected || *actual;
         expected = text_next_line(expected), actual = text_next_line(actual)) {
        const int left = line_length(expected), right = line_length(actual);
        const bool differs = left != right || memcmp(expected, actual, (size_t)left) != 0;
        buffer_printf(out, "  %.*s%*s%.*s", left, expected,
                      right > 0 ? column - line_columns(expected) : 0, "", right, actual);
        if (differs && right > 0 && !is_silent)
            buffer_printf(out, "%*s<-", int_max(column - line_columns(actual), 2) - 1, "");
        buffer_putc(out, '\n');
    }
}

static void write_trace(struct buffer *out, const struct trace *trace)
{
    struct trace_part part;
    struct buffer reading = {0};
    if (trace_part_create(&part, trace, trace->actor, &(struct error){0})) {
        write_section(out, "Its debugging output", &part.reason);
        buffer_putc(out, '\n');
        trace_write_picture(&part, out);
        trace_tell_reading(trace, &reading);
        buffer_puts(&reading, " --trace-order and --trace-origin change that.");
        buffer_putc(out, '\n');
        write_paragraph(out, 2, buffer_text(&reading));
    }
    out->failed |= reading.size == 0 || reading.failed;
    buffer_free(&reading);
    trace_part_free(&part);
}

static void write_failure(struct buffer *out, const struct report *report)
{
    write_cases(out, report->finding);
    write_answers(out, report);
    if (report->dispute.claim.size > 0) {
        buffer_putc(out, '\n');
        write_paragraph(out, 0, report->dispute.claim.data);
        for (const char *line = buffer_text(&report->dispute.route); *line;
             line = text_next_line(line))
            write_paragraph(out, 2, line);
    }
    write_lines(out, "Its error output", &report->errors);
    write_section(out, "Diagnosis", &report->diagnosis);
    inference_write_pictures(&report->finding->inference, out);
    if (report->trace.step_count > 0)
        write_trace(out, &report->trace);
}

void report_write_text(const struct report *report, struct buffer *out)
{
    const struct finding *finding = report->finding;
    buffer_printf(out, REPORT_OPENING "%s\n", finding_verdict(finding));
    write_paragraph(out, 0, buffer_text(&report->summary));
    if (finding->did_not_compile) {
        write_lines(out, "The compiler says", &report->errors);
        return;
    }
    if (finding_is_failure(finding))
        write_failure(out, report);
    write_section(out, "Notes", &report->notes);
    /* Of a handout nothing was measured, and no command would repeat it. */
    if (finding->shrinking == SHRINKING_NOT_TRIED)
        return;
    buffer_printf(out, "\n%s\n", report->usage.text);
    buffer_printf(out, "%zu case%s tried in %zu run%s; --seed %" PRIu64 " repeats them.\n",
                  finding->cases, text_plural(finding->cases), finding->runs,
                  text_plural(finding->runs), finding->seed);
}
