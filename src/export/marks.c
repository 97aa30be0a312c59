#include "export/marks.h"

#include "base/array.h"
#include "base/text.h"
#include "hedgehop/json.h"
#include "os/file.h"
#include "os/folder.h"

#include <string.h>

/* A spreadsheet */

static bool starts_formula(const char *text)
{
    static const char *const wide_signs[] = {"＝", "＋", "－", "＠"};
    text += strspn(text, " \"");
    for (size_t i = 0; i < COUNT_OF(wide_signs); i++)
        if (text_starts_with(text, wide_signs[i]))
            return true;
    return *text && strchr("=+-@", *text);
}

/* An apostrophe makes text of a formula. Where the comma is a decimal sign, a spreadsheet starts a
 * cell at each semicolon too. */
static void put_cell(struct buffer *out, const char *text)
{
    buffer_putc(out, '"');
    for (const char *at = text; *at; at++) {
        if ((at == text || at[-1] == ';') && starts_formula(at))
            buffer_putc(out, '\'');
        if (*at == '"')
            buffer_putc(out, '"');
        buffer_putc(out, *at);
    }
    buffer_putc(out, '"');
}

bool marks_write_csv(const struct marking *marking, struct buffer *out, struct error *error)
{
    struct buffer summary = {0};
    bool ok = true;
    buffer_puts(out, "\xEF\xBB\xBFname,verdict,score,mistakes,seconds,summary\r\n");
    for (const struct mark *mark = marking->marks; ok && mark < marking->marks + marking->count;
         mark++) {
        put_cell(out, mark->name);
        buffer_printf(out, ",%s,", mark_verdict(mark));
        if (mark->outcome != MARK_NOT_MARKED)
            buffer_printf(out, "%d", mark->score);
        buffer_putc(out, ',');
        mark_list_mistakes(mark, out);
        buffer_putc(out, ',');
        if (mark->seconds > 0)
            buffer_printf(out, "%.3f", mark->seconds);
        buffer_putc(out, ',');
        buffer_clear(&summary);
        mark_tell(mark, &summary);
        put_cell(out, buffer_text(&summary));
        buffer_puts(out, "\r\n");
        ok = buffer_check(&summary, error);
    }
    buffer_free(&summary);
    return ok && buffer_check(out, error);
}

/* JSON */

static cJSON *mark_to_json(const struct mark *mark)
{
    struct buffer summary = {0};
    mark_tell(mark, &summary);
    cJSON *object = cJSON_CreateObject();
    const bool ok =
        json_add(object, "name", cJSON_CreateString(mark->name)) &&
        json_add(object, "verdict", cJSON_CreateString(mark_verdict(mark))) &&
        json_add(object, "score",
                 mark->outcome == MARK_NOT_MARKED ? cJSON_CreateNull()
                                                  : cJSON_CreateNumber(mark->score)) &&
        !summary.failed &&
        json_add(object, "summary", json_text(buffer_text(&summary), summary.size)) &&
        json_add(object, "report",
                 mark->outcome == MARK_JUDGED ? report_to_json(&mark->report) : cJSON_CreateNull());
    buffer_free(&summary);
    return json_keep_if(ok, object);
}

bool marks_write_json(const struct marking *marking, struct buffer *out, struct error *error)
{
    cJSON *list = cJSON_CreateArray();
    bool ok = true;
    for (size_t i = 0; ok && i < marking->count; i++)
        ok = json_add(list, NULL, mark_to_json(&marking->marks[i]));
    ok = json_print(out, json_keep_if(ok, list), error);
    buffer_putc(out, '\n');
    return ok && buffer_check(out, error);
}

/* Files */

static bool is_page(const char *path)
{
    return text_ends_with(path, ".html") || text_ends_with(path, ".htm");
}

static bool has_known_ending(const char *path, struct error *error)
{
    return is_page(path) || text_ends_with(path, ".csv") ||
           error_set(error, "the name's ending gives the format; expected .csv or .html");
}

/* Only writing shows that a file is read-only, or that a spreadsheet program is holding it. */
bool marks_may_save(const char *path, struct error *error)
{
    enum { LARGEST_FILE = 256 << 20 };
    if (!has_known_ending(path, error))
        return false;
    if (folder_exists(path))
        return error_set(error, "this is a folder; expected the name of a file");
    const bool is_new = !file_exists(path);
    if (!is_new && !file_is_regular(path))
        return true;
    struct buffer bytes = {0};
    const bool ok = (is_new || file_read(path, LARGEST_FILE, &bytes, error)) &&
                    file_write(path, buffer_text(&bytes), bytes.size, error);
    buffer_free(&bytes);
    if (ok && is_new)
        file_remove(path_real(path).text);
    return ok;
}

bool marks_save(const struct marking *marking, const char *path, struct error *error)
{
    struct buffer bytes = {0};
    const bool ok = has_known_ending(path, error) &&
                    (is_page(path) ? marks_write_page : marks_write_csv)(marking, &bytes, error) &&
                    file_write(path, bytes.data, bytes.size, error);
    buffer_free(&bytes);
    return ok;
}
