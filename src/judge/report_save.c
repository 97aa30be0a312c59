/* The report as a folder of files. */
#include "judge/report.h"

#include "os/file.h"
#include "os/folder.h"

enum { FILE_REPORT, FILE_CASE, FILE_INPUT, FILE_EXPECTED, FILE_ACTUAL, FILE_ERRORS, FILE_COUNT };

const char *const report_file_names[FILE_COUNT + 1] = {
    "report.txt", "case.txt", "input.txt", "expected.txt", "actual.txt", "stderr.txt", NULL};

static bool save(const char *folder, int file, const struct buffer *contents, struct error *error)
{
    struct buffer path = {0};
    struct error cause;
    buffer_printf(&path, "%s/%s", folder, report_file_names[file]);
    const bool ok = buffer_check(&path, &cause) && buffer_check(contents, &cause) &&
                    folder_create_above(path.data, 0777, &cause) &&
                    file_write(path.data, buffer_text(contents), contents->size, &cause);
    buffer_free(&path);
    return ok || error_set(error, "%s: %s", report_file_names[file], cause.message);
}

static bool save_failure(const struct finding *finding, const char *folder, struct error *error)
{
    const struct trial *trial = &finding->trial;
    struct buffer cases = {0}, expected = {0};
    finding_write_cases(finding, &cases);
    for (size_t i = 0; i < trial->cases.count; i++)
        buffer_puts(&expected, buffer_text(&trial->replies[i].expected));
    const bool ok = save(folder, FILE_CASE, &cases, error) &&
                    save(folder, FILE_INPUT, &trial->input, error) &&
                    save(folder, FILE_EXPECTED, &expected, error) &&
                    save(folder, FILE_ACTUAL, &trial->process.output, error) &&
                    save(folder, FILE_ERRORS, &trial->process.errors, error);
    buffer_free(&cases);
    buffer_free(&expected);
    return ok;
}

bool report_save(const struct report *report, const char *folder, struct error *error)
{
    struct buffer text = {0};
    report_write_text(report, &text);
    const bool ok =
        save(folder, FILE_REPORT, &text, error) &&
        (!finding_is_failure(report->finding) || save_failure(report->finding, folder, error));
    buffer_free(&text);
    return ok;
}
