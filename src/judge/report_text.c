/* The report for a terminal. */
#include "judge/report.h"

#include "base/number.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

enum { PAGE_WIDTH = 78, WIDEST_GRID = 70, TALLEST_GRID = 40, MOST_EARLIER_SHOWN = 3 };

static int line_length(const char *text)
{
    return (int)strcspn(text, "\n");
}

/* Breaks a paragraph at the last space that fits. */
static int fitting_length(const char *text, int width)
{
    if (line_length(text) <= width)
        return line_length(text);
    const char *space = memrchr(text, ' ', (size_t)width + 1);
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

/* With rulers, since routes are told by position. */
static void write_grid(struct buffer *out, const struct grid *grid)
{
    if (grid->width > WIDEST_GRID || grid->height > TALLEST_GRID) {
        buffer_printf(out, "  (%d x %d is too large to show; -o DIR saves it)\n", grid->width,
                      grid->height);
        return;
    }
    buffer_puts(out, "    x ");
    for (int x = 0; x < grid->width; x++)
        buffer_putc(out, (char)('0' + x % 10));
    for (int y = 0; y < grid->height; y++)
        buffer_printf(out, "\n  %c%2d %.*s", y == 0 ? 'y' : ' ', y, grid->width, grid_row(grid, y));
    buffer_putc(out, '\n');
}

static void write_cases(struct buffer *out, const struct finding *finding)
{
    const struct grid *culprit = finding_case(finding);
    for (size_t i = finding->earlier; i > 0 && finding->earlier <= MOST_EARLIER_SHOWN; i--) {
        buffer_puts(out, "\nEarlier case:\n");
        write_grid(out, culprit - i);
    }
    buffer_puts(out, finding->earlier > 0 ? "\nFailing case:\n" : "\n");
    write_grid(out, culprit);
}

/* Side by side where they fit, with a mark at each line that differs. */
static void write_answers(struct buffer *out, const char *expected, const char *actual)
{
    enum { COLUMN = 14 };
    const bool is_silent = *actual == '\0';
    actual = is_silent ? "(nothing)" : actual;
    if (line_length(expected) >= COLUMN) {
        buffer_printf(out, "\n  Expected  %s", expected);
        for (const char *label = "Actual"; *actual; actual = text_next_line(actual), label = "")
            buffer_printf(out, "  %-8s  %.*s\n", label, line_length(actual), actual);
        return;
    }
    buffer_printf(out, "\n  %-*sActual\n", COLUMN, "Expected");
    for (; *expected || *actual;
         expected = text_next_line(expected), actual = text_next_line(actual)) {
        const int left = line_length(expected), right = line_length(actual);
        const bool differs = left != right || memcmp(expected, actual, (size_t)left) != 0;
        buffer_printf(out, "  %-*.*s%.*s", right > 0 ? COLUMN : 0, left, expected, right, actual);
        if (differs && right > 0 && !is_silent)
            buffer_printf(out, "%*s<-", int_max(COLUMN - right, 2) - 1, "");
        buffer_putc(out, '\n');
    }
}

static void write_failure(struct buffer *out, const struct report *report)
{
    write_cases(out, report->finding);
    write_answers(out, buffer_text(&report->expected), buffer_text(&report->actual));
    if (report->dispute.claim.size > 0) {
        buffer_putc(out, '\n');
        write_paragraph(out, 0, report->dispute.claim.data);
        for (const char *line = buffer_text(&report->dispute.route); *line;
             line = text_next_line(line))
            write_paragraph(out, 2, line);
    }
    if (report->errors.size > 0)
        buffer_puts(out, "\nIts error output:\n");
    for (const char *line = buffer_text(&report->errors); *line; line = text_next_line(line))
        buffer_printf(out, "  %.*s\n", line_length(line), line);
    write_section(out, "Diagnosis", &report->diagnosis);
}

void report_write_text(const struct report *report, struct buffer *out)
{
    const struct finding *finding = report->finding;
    buffer_printf(out, "Verdict: %s\n", finding_verdict(finding));
    write_paragraph(out, 0, buffer_text(&report->summary));
    if (finding_is_failure(finding))
        write_failure(out, report);
    write_section(out, "Notes", &report->notes);
    buffer_printf(out, "\n%zu case%s tried in %zu run%s; --seed %" PRIu64 " repeats them.\n",
                  finding->cases, text_plural(finding->cases), finding->runs,
                  text_plural(finding->runs), finding->seed);
}
