/* Writes a report for a terminal, as JSON, or to a folder. */
#include "judge/report.h"

#include "base/number.h"
#include "base/text.h"
#include "hedgehop/json.h"
#include "hedgehop/rules_file.h"
#include "judge/infer/tell.h"
#include "os/file.h"
#include "os/folder.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* For a terminal */

#define REPORT_OPENING "Verdict: "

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

bool report_has_short_lines(const struct report *report)
{
    return line_length(buffer_text(&report->expected)) < COLUMN;
}

/* Side by side where they fit, with a mark at each line that differs. */
static void write_answers(struct buffer *out, const struct report *report)
{
    const char *expected = buffer_text(&report->expected), *actual = buffer_text(&report->actual);
    const bool is_silent = *actual == '\0';
    actual = is_silent ? "(nothing)" : actual;
    if (!report_has_short_lines(report)) {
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
    buffer_printf(out, "\n%s\n", report->usage.text);
    buffer_printf(out, "%zu case%s tried in %zu run%s; --seed %" PRIu64 " repeats them.\n",
                  finding->cases, text_plural(finding->cases), finding->runs,
                  text_plural(finding->runs), finding->seed);
}

/* As JSON */

static bool add_text(cJSON *object, const char *key, const struct buffer *text)
{
    return json_add(object, key, json_text(buffer_text(text), text->size));
}

static bool add_count(cJSON *object, const char *key, size_t count)
{
    return json_add(object, key, cJSON_CreateNumber((double)count));
}

/* In thousandths; null when there is no telling. */
static bool add_measure(cJSON *object, const char *key, double value)
{
    return json_add(object, key,
                    value > 0 ? cJSON_CreateNumber(ceil(value * 1000) / 1000) : cJSON_CreateNull());
}

static bool add_case_text(cJSON *object, const struct finding *finding)
{
    struct buffer text = {0};
    finding_write_cases(finding, &text);
    const bool ok = !text.failed && add_text(object, "text", &text);
    buffer_free(&text);
    return ok;
}

static bool add_mistakes(cJSON *object, const struct finding *finding)
{
    cJSON *names = cJSON_AddArrayToObject(object, "mistakes");
    bool ok = names;
    for (size_t i = 0; ok && i < finding->rules->puzzle->mistake_count; i++)
        if (finding->mistakes & 1U << i)
            ok =
                json_add(names, NULL, cJSON_CreateString(finding->rules->puzzle->mistakes[i].name));
    return ok;
}

static bool add_earlier(cJSON *object, const struct finding *finding)
{
    cJSON *grids = cJSON_AddArrayToObject(object, "earlier");
    bool ok = grids;
    for (size_t i = finding->earlier; ok && i > 0; i--)
        ok = json_add(grids, NULL, json_grid(finding_case(finding) - i));
    return ok;
}

static bool add_failure(cJSON *object, const struct report *report)
{
    const struct finding *finding = report->finding;
    return json_add(object, "grid", json_grid(finding_case(finding))) &&
           add_text(object, "expected", &report->expected) &&
           add_text(object, "actual", &report->actual) && add_earlier(object, finding) &&
           add_text(object, "dispute", &report->dispute.claim) &&
           add_text(object, "route", &report->dispute.route) &&
           add_text(object, "diagnosis", &report->diagnosis) &&
           add_text(object, "stderr", &finding->printed.errors) && add_case_text(object, finding);
}

cJSON *report_to_json(const struct report *report)
{
    const struct finding *finding = report->finding;
    /* Raw, since a double would round a long seed. */
    const struct label seed = label_format("%" PRIu64, finding->seed);
    cJSON *object = cJSON_CreateObject();
    const bool ok =
        json_add(object, "verdict", cJSON_CreateString(finding_verdict(finding))) &&
        (!finding_is_failure(finding) || add_failure(object, report)) &&
        (!finding->did_not_compile || add_text(object, "stderr", &finding->compiler_messages)) &&
        add_mistakes(object, finding) && inference_add_json(&finding->inference, object) &&
        json_add(object, "trace", trace_json(&report->trace)) &&
        add_text(object, "summary", &report->summary) &&
        add_text(object, "notes", &report->notes) && add_count(object, "cases", finding->cases) &&
        add_count(object, "runs", finding->runs) &&
        add_measure(object, "slowest_seconds", finding->slowest_seconds) &&
        add_measure(object, "peak_mib", finding->peak_mib) &&
        json_add(object, "seed", cJSON_CreateRaw(seed.text));
    return json_keep_if(ok, object);
}

bool report_write_json(const struct report *report, struct buffer *out, struct error *error)
{
    const bool ok = json_print(out, report_to_json(report), error);
    buffer_putc(out, '\n');
    return ok;
}

/* To a folder */

enum {
    FILE_REPORT,
    FILE_CASE,
    FILE_INPUT,
    FILE_EXPECTED,
    FILE_ACTUAL,
    FILE_ERRORS,
    FILE_FOLLOWS,
    FILE_COUNT
};

const char *const report_file_names[FILE_COUNT + 1] = {"report.txt",   "case.txt",   "input.txt",
                                                       "expected.txt", "actual.txt", "stderr.txt",
                                                       "follows.json", NULL};

static struct path saved_path(const char *folder, int file)
{
    struct path path = {0};
    path_join(folder, report_file_names[file], &path, &(struct error){0});
    return path;
}

/* How many of the files, from the first, an earlier report in the folder accounts for. */
static int count_earlier_files(const char *folder)
{
    enum { LONGEST_REPORT = 16 << 20 };
    const struct path path = saved_path(folder, FILE_REPORT);
    struct buffer bytes = {0};
    if (file_is_regular(path.text))
        file_read(path.text, LONGEST_REPORT, &bytes, &(struct error){0});
    const char *text = buffer_text(&bytes);
    const bool has_run =
        text_starts_with(text, REPORT_OPENING) && text_ends_with(text, " repeats them.\n");
    const bool has_failure = has_run && !text_starts_with(text, REPORT_OPENING "accepted\n");
    const bool is_report = has_run || text_starts_with(text, REPORT_OPENING "did-not-compile\n");
    buffer_free(&bytes);
    return has_failure ? FILE_COUNT : is_report;
}

bool report_may_save(const char *folder, struct error *error)
{
    if (file_exists(folder) && !folder_exists(folder))
        return error_set(error, "this is a file; expected a folder for the report");
    for (int file = count_earlier_files(folder); file < FILE_COUNT; file++)
        if (file_exists(saved_path(folder, file).text))
            return error_set(error,
                             "the report would overwrite %s, which is no part of an earlier one; "
                             "name another folder",
                             report_file_names[file]);
    return true;
}

static bool clear_earlier_failure(const char *folder, struct error *error)
{
    for (int file = FILE_REPORT + 1; file < FILE_COUNT; file++) {
        const struct path path = saved_path(folder, file);
        if (file_exists(path.text) && !file_remove(path.text))
            return error_set(error, "cannot remove the earlier %s", report_file_names[file]);
    }
    return true;
}

static bool save(const char *folder, int file, const struct buffer *contents, struct error *error)
{
    struct path path;
    struct error cause;
    const bool ok = path_join(folder, report_file_names[file], &path, &cause) &&
                    buffer_check(contents, &cause) &&
                    folder_create_above(path.text, FOLDER_SHARED, &cause) &&
                    file_write(path.text, buffer_text(contents), contents->size, &cause);
    return ok || error_set(error, "%s: %s", report_file_names[file], cause.message);
}

static bool save_failure(const struct finding *finding, const char *folder, struct error *error)
{
    const struct program_run *run = &finding->run;
    struct buffer cases = {0}, expected = {0};
    finding_write_cases(finding, &cases);
    for (size_t i = 0; i < run->cases.count; i++)
        buffer_puts(&expected, buffer_text(&run->replies[i].expected));
    const bool ok = save(folder, FILE_CASE, &cases, error) &&
                    save(folder, FILE_INPUT, &run->input, error) &&
                    save(folder, FILE_EXPECTED, &expected, error) &&
                    save(folder, FILE_ACTUAL, &run->process.output, error) &&
                    save(folder, FILE_ERRORS, &run->process.errors, error);
    buffer_free(&cases);
    buffer_free(&expected);
    return ok;
}

static bool save_rules(const struct rules *follows, const char *folder, struct error *error)
{
    struct buffer text = {0};
    const bool ok = rules_write(follows, &text, error) && save(folder, FILE_FOLLOWS, &text, error);
    buffer_free(&text);
    return ok;
}

bool report_save(const struct report *report, const char *folder, struct error *error)
{
    const struct rules *follows = report->finding->inference.follows;
    struct buffer text = {0};
    report_write_text(report, &text);
    const bool ok =
        report_may_save(folder, error) && clear_earlier_failure(folder, error) &&
        save(folder, FILE_REPORT, &text, error) &&
        (!finding_is_failure(report->finding) || save_failure(report->finding, folder, error)) &&
        (!follows || save_rules(follows, folder, error));
    buffer_free(&text);
    return ok;
}
