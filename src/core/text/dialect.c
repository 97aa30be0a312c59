#include "core/text/dialect.h"

#include "core/lanes.h"

#include <ctype.h>
#include <string.h>

/* Rows are compared with this many symbols at a time; the counts are fixed so that loops unroll. */
enum { FEW_SYMBOLS = 3, USUAL_SYMBOLS = 9 };

void alphabet_init(struct alphabet *alphabet, const struct rules *rules)
{
    *alphabet = (struct alphabet){.count = rules->tile_count};
    for (int i = 0; i < RULES_MOST_TILES; i++) {
        const char symbol = rules->tiles[i % rules->tile_count].symbol;
        alphabet->meant[tolower(symbol)] = alphabet->meant[toupper(symbol)] = symbol;
        alphabet->symbols[i] = symbol;
    }
    /* Where a letter is a tile in both cases, each means itself. */
    for (int i = 0; i < rules->tile_count; i++)
        alphabet->meant[(unsigned char)alphabet->symbols[i]] = alphabet->symbols[i];
}

/* Copies sixteen bytes, and sets the lanes of those that are among the first `count` symbols. */
static inline lanes copy_lanes(const char *restrict symbols, size_t count, char *restrict cells,
                               const char *restrict text)
{
    lanes known = {0};
#pragma GCC unroll 16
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
        return copy_wide_row(alphabet->symbols, FEW_SYMBOLS, cells, text, width) ||
               (alphabet->count <= USUAL_SYMBOLS
                    ? copy_wide_row(alphabet->symbols, USUAL_SYMBOLS, cells, text, width)
                    : copy_wide_row(alphabet->symbols, RULES_MOST_TILES, cells, text, width));
    for (size_t x = 0; x < width; x++) {
        cells[x] = alphabet->meant[(unsigned char)text[x]];
        if (!cells[x] || cells[x] != text[x])
            return false;
    }
    return true;
}
