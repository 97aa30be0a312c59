#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* The lowest character that needs each length of encoding. */
static const uint32_t first_of_length[] = {0, 0, 0x80, 0x800, 0x10000};

static size_t announced_length(unsigned char lead)
{
    if (lead < 0xC0)
        return lead < 0x80 ? 1 : 0;
    return lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF8 ? 4 : 0;
}

size_t text_decode(const char *bytes, size_t size, uint32_t *character)
{
    const unsigned char *units = (const unsigned char *)bytes;
    const size_t length = announced_length(units[0]);
    *character = length == 1 ? units[0] : TEXT_REPLACEMENT;
    if (length < 2 || length > size)
        return 1;
    uint32_t value = units[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((units[i] & 0xC0) != 0x80)
            return 1;
        value = value << 6 | (units[i] & 0x3FU);
    }
    const bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < first_of_length[length] || value > 0x10FFFF || is_surrogate)
        return 1;
    *character = value;
    return length;
}

void text_encode(struct buffer *out, uint32_t character)
{
    static const uint32_t lead_bits[] = {0, 0, 0xC0, 0xE0, 0xF0};
    int length = 4;
    while (character < first_of_length[length])
        length--;
    buffer_putc(out, (char)(lead_bits[length] | character >> 6 * (length - 1)));
    for (int rest = length - 2; rest >= 0; rest--)
        buffer_putc(out, (char)(0x80 | (character >> 6 * rest & 0x3F)));
}

bool text_is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0);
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
