/* How each puzzle's contest writes its cases down. */
#pragma once

#include "hedgehop/puzzle.h"

#include <limits.h>

struct dialect {
    bool has_end_marker;
    /* Any line is a row: what is missing of it is wall, and what is past the width is a note.
     * Otherwise a row has exactly the width, and blanks around it mean nothing. */
    bool has_loose_rows;
    const char *tile_list; /* for messages */
};

const struct dialect *dialect_of(const struct puzzle *puzzle);

enum { ALPHABET_COMMON = 3, ALPHABET_MOST = 9 };

/* A puzzle's tiles, arranged for reading. */
struct alphabet {
    char meant[UCHAR_MAX + 1];   /* the tile that a byte is, in either case; or 0 */
    char symbols[ALPHABET_MOST]; /* terrain first, and repeated to fill the array */
};

void alphabet_init(struct alphabet *alphabet, const struct puzzle *puzzle);
/* Copies a row and tells whether it was all tiles, exactly as the contest writes them. */
bool alphabet_copy_row(const struct alphabet *alphabet, char *cells, const char *text,
                       size_t width);
