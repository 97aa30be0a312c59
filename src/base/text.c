#include "base/text.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

size_t text_decode(const char *bytes, size_t size, uint32_t *character)
{
    assert(size > 0);
    int32_t decoded;
    const ptrdiff_t length = utf8proc_iterate((const uint8_t *)bytes, (ptrdiff_t)size, &decoded);
    *character = length > 0 ? (uint32_t)decoded : TEXT_REPLACEMENT;
    return length > 0 ? (size_t)length : 1;
}

void text_encode(struct buffer *out, uint32_t character)
{
    uint8_t bytes[4];
    buffer_append(out, bytes, (size_t)utf8proc_encode_char((int32_t)character, bytes));
}

bool text_is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

void text_format_list(char *out, size_t size, const char *format, va_list arguments)
{
    if (vsnprintf(out, size, format, arguments) < (int)size || size < 2)
        return;
    size_t last = size - 2;
    while (last > 0 && text_continues_character(out[last]))
        last--;
    int32_t character;
    if (utf8proc_iterate((const uint8_t *)out + last, (ptrdiff_t)(size - 1 - last), &character) < 0)
        out[last] = '\0';
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(out, size, format, arguments);
    va_end(arguments);
}

static void append_mapped(struct buffer *out, const char *bytes, size_t size,
                          int32_t (*map)(int32_t))
{
    for (size_t at = 0; at < size;) {
        uint32_t character;
        at += text_decode(bytes + at, size - at, &character);
        text_encode(out, (uint32_t)map((int32_t)character));
    }
}

void text_append_upper(struct buffer *out, const char *bytes, size_t size)
{
    append_mapped(out, bytes, size, utf8proc_toupper);
}

void text_append_lower(struct buffer *out, const char *bytes, size_t size)
{
    append_mapped(out, bytes, size, utf8proc_tolower);
}

static struct phrase map_first(const char *words, int32_t (*map)(int32_t))
{
    uint32_t first;
    const size_t length = text_decode(words, strlen(words) + 1, &first);
    struct phrase phrase = {""};
    if (first == '\0')
        return phrase;
    const size_t used = (size_t)utf8proc_encode_char(map((int32_t)first), (uint8_t *)phrase.text);
    text_format(phrase.text + used, sizeof phrase.text - used, "%s", words + length);
    return phrase;
}

struct phrase text_capitalize(const char *words)
{
    return map_first(words, utf8proc_toupper);
}

struct phrase text_uncapitalize(const char *words)
{
    return map_first(words, utf8proc_tolower);
}

size_t text_write_visible(char *out, const char *bytes, size_t size)
{
    char *next = out;
    for (size_t at = 0, length; at < size; at += length) {
        uint32_t character;
        length = text_decode(bytes + at, size - at, &character);
        if (character == TEXT_REPLACEMENT && length == 1)
            next += sprintf(next, "\\x%02X", (unsigned char)bytes[at]);
        else if (text_is_control(character))
            next += sprintf(next, "\\x%02X", character);
        else
            next = (char *)memcpy(next, bytes + at, length) + length;
    }
    *next = '\0';
    return (size_t)(next - out);
}

void text_append_visible(struct buffer *out, const char *bytes, size_t size)
{
    const size_t start = out->size;
    char *room = buffer_extend(out, TEXT_VISIBLE_ROOM(size));
    if (room)
        buffer_truncate(out, start + text_write_visible(room, bytes, size));
}

bool text_starts_with(const char *text, const char *start)
{
    for (; *start; text++, start++)
        if (tolower((unsigned char)*text) != tolower((unsigned char)*start))
            return false;
    return true;
}

bool text_matches(const char *text, const char *other)
{
    return text_starts_with(text, other) && !text[strlen(other)];
}

bool text_is_same_name(const char *name, const char *other)
{
    while (*name && *other) {
        uint32_t one, two;
        name += text_decode(name, strlen(name), &one);
        other += text_decode(other, strlen(other), &two);
        if (utf8proc_tolower((int32_t)one) != utf8proc_tolower((int32_t)two))
            return false;
    }
    return *name == *other;
}

int text_columns(const char *bytes, size_t size)
{
    int columns = 0;
    for (size_t at = 0; at < size;) {
        uint32_t character;
        at += text_decode(bytes + at, size - at, &character);
        columns += utf8proc_charwidth((int32_t)character);
    }
    return columns;
}

bool text_ends_with(const char *text, const char *ending)
{
    const size_t length = strlen(text), ending_length = strlen(ending);
    return length >= ending_length && text_matches(text + length - ending_length, ending);
}

bool text_contains(const char *text, const char *part)
{
    while (!text_starts_with(text, part))
        if (!*text++)
            return false;
    return true;
}

const char *text_find_last(const char *bytes, size_t size, char byte)
{
    while (size-- > 0)
        if (bytes[size] == byte)
            return bytes + size;
    return NULL;
}

const char *text_plural(size_t count)
{
    return count == 1 ? "" : "s";
}

const char *text_next_line(const char *text)
{
    const char *end = strchr(text, '\n');
    return end ? end + 1 : "";
}
