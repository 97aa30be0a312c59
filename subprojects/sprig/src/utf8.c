#include "utf8.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST = 4 };

uint32_t sprig_utf8_decode(const char *text, size_t *at)
{
    int32_t code;
    /* With no length given it stops at the first byte that does not belong, such as the NUL. */
    const ptrdiff_t length = utf8proc_iterate((const uint8_t *)text + *at, -1, &code);
    *at += length > 0 ? (size_t)length : 1;
    return length > 0 ? (uint32_t)code : SPRIG_REPLACEMENT_CHARACTER;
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
