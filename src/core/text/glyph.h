/* The characters of a line, as the ASCII that they stood for before some editor changed them. */
#pragma once

#include "core/text/lines.h"

enum { GLYPH_FOREIGN = 0x7F };

struct glyph {
    uint32_t character; /* as written */
    size_t size;        /* in bytes */
    char plain;         /* ASCII, or GLYPH_FOREIGN */
    size_t cells;       /* how many of `plain` it stands for: 0, 1 or 3 */
    enum untidy form;   /* UNTIDY_NONE when it is what it seems */
};

struct glyph glyph_decode(const char *text, size_t size);

/* The glyph at an offset inside the line. */
static inline struct glyph glyph_at(const struct line *line, size_t offset)
{
    const unsigned char byte = (unsigned char)line->text[offset];
    if (byte >= ' ' && byte <= '~')
        return (struct glyph){byte, 1, (char)byte, 1, UNTIDY_NONE};
    return glyph_decode(line->text + offset, line->size - offset);
}

static inline bool glyph_is_blank(char plain)
{
    return plain == ' ' || plain == '\t';
}

/* Whether it is unsafe to show: a control character, or a byte that is no UTF-8. */
bool glyph_is_control(const struct glyph *glyph);

/* The offset at which this many cells have gone by, or the line's end. */
size_t glyph_skip(const struct line *line, size_t cells);

/* Names the glyph for a message: "'?'", "a space", "'é' (U+00E9)". */
struct label glyph_name(const struct line *line, size_t offset);
