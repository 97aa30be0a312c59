#include "reading.h"

#include "hedgehop/writer.h"
#include "support/disk.h"

#include <criterion/criterion.h>
#include <iconv.h>
#include <string.h>

static const char *keep(struct buffer *buffer)
{
    cr_assert_not(buffer->failed);
    const char *text = textf("%s", buffer_text(buffer));
    buffer_free(buffer);
    return text;
}

static void hear(void *context, enum untidy form, struct place place)
{
    cr_assert(place.line > 0 && place.column > 0);
    cr_assert_not_null(strstr(untidy_description(form), "expected"));
    *(unsigned *)context |= 1U << form;
}

struct reading read_bytes(const char *bytes, size_t size)
{
    struct reading reading = {0};
    const struct reader_options options = {.listener = {hear, &reading.forms}};
    struct reader *reader = reader_from_memory(bytes, size, &options, &reading.error);
    cr_assert_not_null(reader);
    struct buffer cases = {0};
    while ((reading.result = reader_next(reader, &reading.error)) == READ_CASE)
        writer_append_case(&cases, &reader_level(reader)->grid);
    if (cases.size > 0)
        writer_append_end(&cases, reader_level(reader)->puzzle);
    reader_warning(reader, &reading.warning);
    reader_close(reader);
    reading.cases = keep(&cases);
    return reading;
}

struct reading read_text(const char *text)
{
    return read_bytes(text, strlen(text));
}

const char *replaced(const char *text, const char *old, const char *new)
{
    struct buffer out = {0};
    cr_assert_not_null(strstr(text, old), "there is no '%s' to replace", old);
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
        buffer_append(&out, text, (size_t)(found - text));
        buffer_puts(&out, new);
    }
    buffer_puts(&out, text);
    return keep(&out);
}

const char *indented(const char *text, const char *prefix)
{
    const char *after_each = replaced(text, "\n", textf("\n%s", prefix));
    return textf("%s%.*s", prefix, (int)(strlen(after_each) - strlen(prefix)), after_each);
}

const char *encoded(const char *text, const char *encoding, size_t *size)
{
    size_t left = strlen(text), room = 4 * left;
    char *in = textf("%s", text), *bytes = textf("%*s", (int)room, ""), *out = bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    cr_assert_eq(iconv(converter, &in, &left, &out, &room), 0);
    iconv_close(converter);
    *size = (size_t)(out - bytes);
    return bytes;
}
