#include "core/text/glyph.h"

#include "base/array.h"
#include "base/text.h"

static const struct {
    uint32_t first, last;
    char plain;
    unsigned char cells;
    enum untidy form;
} disguises[] = {
    {'\f', '\f', ' ', 0, UNTIDY_INVISIBLE},     /* a page break, from a PDF */
    {0x00A0, 0x00A0, ' ', 1, UNTIDY_ODD_SPACE}, /* no-break space */
    {0x00AD, 0x00AD, ' ', 0, UNTIDY_INVISIBLE}, /* soft hyphen */
    {0x00D7, 0x00D7, '*', 1, UNTIDY_SIZE_LINE}, /* multiplication sign */
    {0x2000, 0x200A, ' ', 1, UNTIDY_ODD_SPACE}, /* en space, thin space and their kin */
    {0x200B, 0x200F, ' ', 0, UNTIDY_INVISIBLE}, /* zero-width spaces, joiners, direction marks */
    {0x2026, 0x2026, '.', 3, UNTIDY_ELLIPSIS},
    {0x202A, 0x202E, ' ', 0, UNTIDY_INVISIBLE}, /* direction overrides */
    {0x202F, 0x202F, ' ', 1, UNTIDY_ODD_SPACE}, /* narrow no-break space */
    {0x2060, 0x2069, ' ', 0, UNTIDY_INVISIBLE}, /* word joiner, direction isolates */
    {0x3000, 0x3000, ' ', 1, UNTIDY_ODD_SPACE}, /* ideographic space */
    {0xFEFF, 0xFEFF, ' ', 0, UNTIDY_INVISIBLE}, /* the byte order mark of a file joined on */
};

static bool is_invalid(const struct glyph *glyph)
{
    return glyph->character == TEXT_REPLACEMENT && glyph->size == 1;
}

bool glyph_is_control(const struct glyph *glyph)
{
    return text_is_control(glyph->character) || is_invalid(glyph);
}

/* A byte that is no UTF-8 was most likely saved as Windows-1252. */
static uint32_t from_windows(char byte)
{
    return byte == '\x85' ? 0x2026 : (unsigned char)byte;
}

struct glyph glyph_decode(const char *text, size_t size)
{
    struct glyph glyph = {.plain = GLYPH_FOREIGN, .cells = 1, .form = UNTIDY_NONE};
    glyph.size = text_decode(text, size, &glyph.character);
    const uint32_t meant = is_invalid(&glyph) ? from_windows(*text) : glyph.character;
    if (meant < GLYPH_FOREIGN)
        glyph.plain = *text;
    for (size_t i = 0; i < COUNT_OF(disguises) && disguises[i].first <= meant; i++)
        if (meant <= disguises[i].last)
            return (struct glyph){glyph.character, glyph.size, disguises[i].plain,
                                  disguises[i].cells, disguises[i].form};
    return glyph;
}

size_t glyph_skip(const struct line *line, size_t cells)
{
    size_t offset = 0;
    for (size_t passed = 0; passed < cells && offset < line->size;) {
        const struct glyph glyph = glyph_at(line, offset);
        offset += glyph.size;
        passed += glyph.cells;
    }
    return offset;
}

struct label glyph_name(const struct line *line, size_t offset)
{
    const struct glyph glyph = glyph_at(line, offset);
    const char *bytes = line->text + offset;
    if (glyph_is_blank(glyph.plain))
        return label_format(glyph.plain == ' ' ? "' ' (a space)" : "\\x09 (a tab)");
    if (is_invalid(&glyph))
        return label_format("\\x%02X (not UTF-8)", (unsigned char)*bytes);
    if (glyph_is_control(&glyph))
        return label_format("\\x%02X (a control character)", glyph.character);
    if (glyph.size == 1)
        return label_format("'%c'", *bytes);
    return label_format("'%.*s' (U+%04X)", (int)glyph.size, bytes, glyph.character);
}
