#include "utf8.h"

#include <stdbool.h>
#include <string.h>

enum { LONGEST = 4 };

static size_t sequence_length(unsigned char lead)
{
    if (lead < 0xc0 || lead >= 0xf8)
        return 0;
    return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

static bool is_encodable(uint32_t code, size_t length)
{
    static const uint32_t least[LONGEST + 1] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    return code >= least[length] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
}

uint32_t sprig_utf8_decode(const char *text, size_t *at)
{
    const unsigned char *bytes = (const unsigned char *)text + (*at)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    const size_t length = sequence_length(bytes[0]);
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return SPRIG_REPLACEMENT_CHARACTER;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (length == 0 || !is_encodable(code, length))
        return SPRIG_REPLACEMENT_CHARACTER;
    *at += length - 1;
    return code;
}

size_t sprig_utf8_next(const char *text, size_t at)
{
    if (text[at])
        sprig_utf8_decode(text, &at);
    return at;
}

size_t sprig_utf8_previous(const char *text, size_t at)
{
    for (size_t back = LONGEST; back > 1; back--)
        if (back <= at && sprig_utf8_next(text, at - back) == at)
            return at - back;
    return at > 0 ? at - 1 : 0;
}

size_t sprig_utf8_prefix(const char *text, size_t limit)
{
    size_t length = 0;
    for (size_t next; text[length] && (next = sprig_utf8_next(text, length)) <= limit;)
        length = next;
    return length;
}

void sprig_utf8_copy(char *to, size_t capacity, const char *from)
{
    const size_t length = from ? sprig_utf8_prefix(from, capacity - 1) : 0;
    if (length > 0)
        memmove(to, from, length);
    to[length] = '\0';
}
