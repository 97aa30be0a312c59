#include "core/text/encoding.h"

#include "base/array.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

static const char utf8_mark[] = "\uFEFF", replacement[] = "\uFFFD";

static const struct wide_encoding {
    const char *name, *mark;
    size_t unit, low_byte;
} wide_encodings[] = {
    {"UTF-32LE", "\xFF\xFE\0\0", 4, 0},
    {"UTF-32BE", "\0\0\xFE\xFF", 4, 3},
    {"UTF-16LE", "\xFF\xFE", 2, 0},
    {"UTF-16BE", "\xFE\xFF", 2, 1},
};

/* Without a mark, a wide file shows by the zero bytes around its first characters. */
static bool starts_in_latin1(const struct wide_encoding *wide, const char *bytes)
{
    for (size_t i = 0; i < ENCODING_TELLTALE_SIZE; i++)
        if (i % wide->unit == wide->low_byte ? (unsigned char)bytes[i] < '\t' : bytes[i] != 0)
            return false;
    return true;
}

struct encoding encoding_detect(const char *bytes, size_t size)
{
    for (size_t i = 0; i < COUNT_OF(wide_encodings); i++) {
        const struct wide_encoding *wide = &wide_encodings[i];
        if (size >= wide->unit && memcmp(bytes, wide->mark, wide->unit) == 0)
            return (struct encoding){wide->name, wide->unit, wide->unit};
        if (size >= ENCODING_TELLTALE_SIZE && starts_in_latin1(wide, bytes))
            return (struct encoding){wide->name, wide->unit, 0};
    }
    const size_t mark_size = strlen(utf8_mark);
    const bool has_mark = size >= mark_size && memcmp(bytes, utf8_mark, mark_size) == 0;
    return (struct encoding){"UTF-8", 1, has_mark ? mark_size : 0};
}

/* Appends the bytes up to the first that are no character, and returns how many it took. Each may
 * become `growth` bytes. If it stops early, errno says why. */
static size_t convert(iconv_t converter, const char *bytes, size_t size, size_t growth,
                      struct buffer *out)
{
    size_t left = size, room_left = size * growth;
    char *next = (char *)bytes, *room = buffer_extend(out, room_left);
    if (!room)
        return size;
    iconv(converter, &next, &left, &room, &room_left);
    buffer_truncate(out, out->size - room_left);
    return size - left;
}

static bool open_converter(iconv_t *converter, const char *to, const char *from, struct buffer *out)
{
    *converter = iconv_open(to, from);
    const bool is_open = (intptr_t)*converter != -1;
    out->failed |= !is_open;
    return is_open;
}

size_t encoding_decode(const struct encoding *encoding, const char *bytes, size_t size,
                       bool is_last, struct buffer *out)
{
    iconv_t converter;
    if (encoding->unit == 1 || !open_converter(&converter, "UTF-8", encoding->name, out)) {
        buffer_append(out, bytes, size);
        return size;
    }
    size_t at = 0;
    for (;; at += encoding->unit) {
        at += convert(converter, bytes + at, size - at, 2, out);
        if (size - at < encoding->unit || (errno == EINVAL && !is_last))
            break;
        buffer_puts(out, replacement);
    }
    iconv_close(converter);
    /* An odd byte at the end is most often a newline or Ctrl-Z that a narrow tool added. */
    for (; is_last && at < size; at++) {
        if (bytes[at] & 0x80)
            buffer_puts(out, replacement);
        else
            buffer_putc(out, bytes[at]);
    }
    return at;
}

void encoding_decode_file(const char *bytes, size_t size, struct buffer *out)
{
    const struct encoding encoding = encoding_detect(bytes, size);
    encoding_decode(&encoding, bytes + encoding.mark_size, size - encoding.mark_size, true, out);
}

void encoding_encode(const struct encoding *encoding, const char *text, size_t size,
                     struct buffer *out)
{
    const size_t mark_size = encoding->mark_size > 0 ? strlen(utf8_mark) : 0, unit = encoding->unit;
    iconv_t converter;
    if (unit == 1 || !open_converter(&converter, encoding->name, "UTF-8", out)) {
        buffer_append(out, utf8_mark, mark_size);
        buffer_append(out, text, size);
        return;
    }
    convert(converter, utf8_mark, mark_size, unit, out);
    for (size_t at = 0; (at += convert(converter, text + at, size - at, unit, out)) < size; at++)
        convert(converter, replacement, strlen(replacement), unit, out);
    iconv_close(converter);
}
