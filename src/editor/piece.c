#include "editor/piece.h"

#include "base/array.h"
#include "base/text.h"
#include "editor/document.h"

#include <ctype.h>
#include <string.h>

enum { NO_BREAK_SPACE = 0xA0, FIRST_BEYOND_ASCII = 0x80 };
static const char line_ends[] = "\r\n", byte_order_mark[] = "\xEF\xBB\xBF";

bool piece_copy(struct grid *piece, const struct grid *grid, struct block block,
                struct error *error)
{
    if (!grid_create(piece, block.width, block.height, '\0', error))
        return false;
    for (int y = 0; y < block.height; y++)
        memcpy(grid_row(piece, y), grid_row(grid, block.y + y) + block.x, (size_t)block.width);
    return true;
}

void piece_flip(struct grid *piece, enum flip flip)
{
    for (struct point at = {0, 0}; at.y < piece->height; at.y++) {
        for (at.x = 0; at.x < piece->width; at.x++) {
            const struct point opposite = flip == FLIP_LEFT_RIGHT
                                              ? (struct point){piece->width - 1 - at.x, at.y}
                                              : (struct point){at.x, piece->height - 1 - at.y};
            if (grid_index(piece, at) < grid_index(piece, opposite)) {
                const char tile = grid_get(piece, at);
                grid_set(piece, at, grid_get(piece, opposite));
                grid_set(piece, opposite, tile);
            }
        }
    }
}

bool piece_format(const struct grid *piece, struct buffer *out, struct error *error)
{
    for (int y = 0; y < piece->height; y++) {
        buffer_append(out, grid_row(piece, y), (size_t)piece->width);
        buffer_putc(out, '\n');
    }
    return buffer_check(out, error);
}

/* '\0' for a character that stands for no tile. */
static char tile_for(const struct rules *rules, uint32_t character)
{
    if (character == ' ' || character == NO_BREAK_SPACE)
        return rules->puzzle->clear;
    if (character >= FIRST_BEYOND_ASCII)
        return '\0';
    /* The letter as typed comes first, since rules may use both its cases. */
    const int spellings[] = {(int)character, tolower((int)character), toupper((int)character)};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (rules_tile(rules, (char)spellings[i]))
            return (char)spellings[i];
    return '\0';
}

static bool refuse_character(const struct rules *rules, const char *bytes, size_t size,
                             struct point at, struct error *error)
{
    struct buffer shown = {0};
    text_append_visible(&shown, bytes, size);
    error_format(error, (size_t)at.y + 1, (size_t)at.x + 1,
                 "'%s' (line %d, column %d) is no tile of a %s", buffer_text(&shown), at.y + 1,
                 at.x + 1, rules->puzzle->noun);
    buffer_free(&shown);
    return false;
}

/* Fills the piece's cells, or while it has none, measures it. */
static bool read_rows(struct grid *piece, const struct rules *rules, const char *text,
                      struct error *error)
{
    const char *end = text + strlen(text);
    for (struct point at = {0, 0}; text < end;) {
        if (strchr(line_ends, *text)) {
            text += text[0] == '\r' && text[1] == '\n' ? 2 : 1;
            at = (struct point){0, int_min(at.y + 1, DOCUMENT_MAX_SIDE)};
            continue;
        }
        uint32_t character;
        const size_t size = text_decode(text, (size_t)(end - text), &character);
        const char tile = tile_for(rules, character);
        if (!tile)
            return refuse_character(rules, text, size, at, error);
        if (at.x >= DOCUMENT_MAX_SIDE || at.y >= DOCUMENT_MAX_SIDE)
            return error_set(error, "the text is more than %d cells a side", DOCUMENT_MAX_SIDE);
        if (piece->cells)
            grid_set(piece, at, tile);
        piece->width = int_max(piece->width, ++at.x);
        piece->height = int_max(piece->height, at.y + 1);
        text += size;
    }
    return piece->width > 0 || error_set(error, "there is no text");
}

static bool read_first_case(struct grid *piece, const struct rules *rules, const char *text,
                            struct error *error)
{
    struct document_note failure;
    struct document *document = document_from_bytes("", text, strlen(text), rules, &failure);
    if (!document) {
        *error = failure.error;
        return false;
    }
    const bool ok = grid_copy(piece, &document_case(document, 0)->grid, error);
    document_free(document);
    return ok;
}

bool piece_parse(struct grid *piece, const struct rules *rules, const char *text,
                 struct error *error)
{
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        text += strlen(byte_order_mark);
    text += strspn(text, line_ends);
    if (isdigit((unsigned char)text[strspn(text, " \t")]))
        return read_first_case(piece, rules, text, error);
    struct grid measured = {0};
    return read_rows(&measured, rules, text, error) &&
           grid_create(piece, measured.width, measured.height, rules->puzzle->clear, error) &&
           read_rows(piece, rules, text, error);
}
