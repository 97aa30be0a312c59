/* A report and its failure as files in a folder. */
#include "judge/report.h"

#include "base/text.h"
#include "hedgehop/rules_file.h"
#include "os/file.h"
#include "os/folder.h"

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
