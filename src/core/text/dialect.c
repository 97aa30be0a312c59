#include "core/text/dialect.h"

#include "core/lanes.h"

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
        alphabet->symbols[i] = symbol;
    }
}

/* Copies sixteen bytes, and sets the lanes of those that are among the first `count` symbols. */
static inline lanes copy_lanes(const char *restrict symbols, size_t count, char *restrict cells,
                               const char *restrict text)
{
    lanes known = {0};
#pragma GCC unroll 9
    for (size_t i = 0; i < count; i++)
        known |= lanes_matching(text, symbols[i]);
    memcpy(cells, text, LANE_COUNT);
    return known;
}

static inline bool copy_wide_row(const char *restrict symbols, size_t count, char *restrict cells,
                                 const char *restrict text, size_t width)
{
    /* The last sixteen overlap their neighbours, so that no odd bytes are left. */
    const size_t last = width - LANE_COUNT;
    lanes known = copy_lanes(symbols, count, cells + last, text + last);
    for (size_t x = 0; x < last; x += LANE_COUNT)
        known &= copy_lanes(symbols, count, cells + x, text + x);
    return lanes_to_bits(known) == (1U << LANE_COUNT) - 1;
}

bool alphabet_copy_row(const struct alphabet *alphabet, char *cells, const char *text, size_t width)
{
    /* Most rows are all terrain, which takes a third of the compares. */
    if (width >= LANE_COUNT)
        return copy_wide_row(alphabet->symbols, ALPHABET_COMMON, cells, text, width) ||
               copy_wide_row(alphabet->symbols, ALPHABET_MOST, cells, text, width);
    for (size_t x = 0; x < width; x++) {
        cells[x] = alphabet->meant[(unsigned char)text[x]];
        if (!cells[x] || cells[x] != text[x])
            return false;
    }
    return true;
}
