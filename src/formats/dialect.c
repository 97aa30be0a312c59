#include "formats/dialect.h"

#include <ctype.h>
#include <string.h>

const struct dialect *dialect_of(const struct puzzle *puzzle)
{
    static const struct dialect dialects[PUZZLE_COUNT] = {
        [PUZZLE_PLATFORM] = {.tile_list = "one of . = # h s j C F T"},
        [PUZZLE_MAZE] = {.has_end_marker = true,
                         .has_loose_rows = true,
                         .tile_list = "X, E, G or a space"},
    };
    return &dialects[puzzle->id];
}

void alphabet_init(struct alphabet *alphabet, const struct puzzle *puzzle)
{
    memset(alphabet->meant, 0, sizeof alphabet->meant);
    for (size_t i = 0; i < ALPHABET_MOST; i++) {
        const char symbol = puzzle->tiles[i % puzzle->tile_count].symbol;
        alphabet->meant[tolower(symbol)] = alphabet->meant[toupper(symbol)] = symbol;
        memset(&alphabet->lanes[i], symbol, sizeof(byte_lanes));
    }
}

/* Copies sixteen bytes, and sets the lanes of those that are among the first `count` tiles. */
static inline byte_lanes copy_lanes(const byte_lanes *tiles, size_t count, char *cells,
                                    const char *text)
{
    byte_lanes bytes, known = {0};
    memcpy(&bytes, text, sizeof bytes);
    memcpy(cells, &bytes, sizeof bytes);
#pragma GCC unroll 9
    for (size_t i = 0; i < count; i++)
        known |= bytes == tiles[i];
    return known;
}

static inline bool copy_wide_row(const struct alphabet *restrict alphabet, size_t count,
                                 char *restrict cells, const char *restrict text, size_t width)
{
    /* The last sixteen overlap their neighbours, so that no odd bytes are left. */
    const size_t last = width - sizeof(byte_lanes);
    byte_lanes known = copy_lanes(alphabet->lanes, count, cells + last, text + last);
    for (size_t x = 0; x < last; x += sizeof(byte_lanes))
        known &= copy_lanes(alphabet->lanes, count, cells + x, text + x);
    uint64_t halves[2];
    memcpy(halves, &known, sizeof halves);
    return (halves[0] & halves[1]) == UINT64_MAX;
}

bool alphabet_copy_row(const struct alphabet *alphabet, char *cells, const char *text, size_t width)
{
    /* Most rows are all terrain, which takes a third of the compares. */
    if (width >= sizeof(byte_lanes))
        return copy_wide_row(alphabet, ALPHABET_COMMON, cells, text, width) ||
               copy_wide_row(alphabet, ALPHABET_MOST, cells, text, width);
    for (size_t x = 0; x < width; x++) {
        cells[x] = alphabet->meant[(unsigned char)text[x]];
        if (!cells[x] || cells[x] != text[x])
            return false;
    }
    return true;
}
