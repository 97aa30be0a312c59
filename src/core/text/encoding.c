#include "core/text/encoding.h"

#include "base/array.h"
#include "base/text.h"

#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
    SURROGATE_MASK = (1 << SURROGATE_BITS) - 1,
    FIRST_PAIRED = 0x10000,
    LAST_CHARACTER = 0x10FFFF,
};

static size_t shift_of_byte(const struct encoding *encoding, size_t index)
{
    return 8 * (encoding->is_big_endian ? encoding->unit - 1 - index : index);
}

static uint32_t get_unit(const struct encoding *encoding, const char *bytes)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding->unit; i++)
        unit |= (uint32_t)(unsigned char)bytes[i] << shift_of_byte(encoding, i);
    return unit;
}

static void put_unit(const struct encoding *encoding, uint32_t unit, struct buffer *out)
{
    for (size_t i = 0; i < encoding->unit; i++)
        buffer_putc(out, (char)(unit >> shift_of_byte(encoding, i)));
}

static bool starts_in_latin1(const struct encoding *encoding, const char *bytes)
{
    for (size_t at = 0; at < ENCODING_TELLTALE_SIZE; at += encoding->unit) {
        const uint32_t unit = get_unit(encoding, bytes + at);
        if (unit < '\t' || unit > 0xFF)
            return false;
    }
    return true;
}

struct encoding encoding_detect(const char *bytes, size_t size)
{
    static const struct encoding wide[] = {
        {4, false, 4}, {4, true, 4}, {2, false, 2}, {2, true, 2}};
    for (size_t i = 0; i < COUNT_OF(wide); i++) {
        if (size >= wide[i].unit && get_unit(&wide[i], bytes) == BYTE_ORDER_MARK)
            return wide[i];
        if (size >= ENCODING_TELLTALE_SIZE && starts_in_latin1(&wide[i], bytes))
            return (struct encoding){wide[i].unit, wide[i].is_big_endian, 0};
    }
    const bool has_mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0;
    return (struct encoding){.unit = 1, .mark_size = has_mark ? 3 : 0};
}

static bool is_surrogate(uint32_t unit, uint32_t half)
{
    return unit >> SURROGATE_BITS == half >> SURROGATE_BITS;
}

/* Returns the character's size in bytes. */
static size_t decode_wide(const struct encoding *encoding, const char *bytes, size_t size,
                          struct buffer *out)
{
    const uint32_t unit = get_unit(encoding, bytes);
    const bool is_high = is_surrogate(unit, HIGH_SURROGATE);
    const uint32_t next = is_high && size >= 4 ? get_unit(encoding, bytes + 4 - encoding->unit) : 0;
    if (is_surrogate(next, LOW_SURROGATE)) {
        const uint32_t bits = (unit & SURROGATE_MASK) << SURROGATE_BITS | (next & SURROGATE_MASK);
        text_encode(out, FIRST_PAIRED + bits);
        return 4;
    }
    const bool is_valid = !is_high && !is_surrogate(unit, LOW_SURROGATE) && unit <= LAST_CHARACTER;
    text_encode(out, is_valid ? unit : TEXT_REPLACEMENT);
    return encoding->unit;
}

size_t encoding_decode(const struct encoding *encoding, const char *bytes, size_t size,
                       bool is_last, struct buffer *out)
{
    if (encoding->unit == 1) {
        buffer_append(out, bytes, size);
        return size;
    }
    size_t at = 0;
    while (size - at >= (is_last ? encoding->unit : 4))
        at += decode_wide(encoding, bytes + at, size - at, out);
    /* An odd byte at the end is most often a newline or Ctrl-Z that a narrow tool added. */
    for (; is_last && at < size; at++)
        text_encode(out, bytes[at] & 0x80 ? TEXT_REPLACEMENT : (uint32_t)bytes[at]);
    return at;
}

void encoding_encode(const struct encoding *encoding, const char *text, size_t size,
                     struct buffer *out)
{
    if (encoding->unit == 1) {
        if (encoding->mark_size > 0)
            text_encode(out, BYTE_ORDER_MARK);
        buffer_append(out, text, size);
        return;
    }
    if (encoding->mark_size > 0)
        put_unit(encoding, BYTE_ORDER_MARK, out);
    for (size_t at = 0; at < size;) {
        uint32_t character;
        at += text_decode(text + at, size - at, &character);
        if (character >= FIRST_PAIRED && encoding->unit == 2) {
            put_unit(encoding, HIGH_SURROGATE + ((character - FIRST_PAIRED) >> SURROGATE_BITS),
                     out);
            character = LOW_SURROGATE + (character & SURROGATE_MASK);
        }
        put_unit(encoding, character, out);
    }
}
