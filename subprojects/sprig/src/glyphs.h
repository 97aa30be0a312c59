/* The cache of glyphs behind font.h.
 *
 * Glyphs are rendered SPRIG_SUBPIXELS times too wide. That keeps the font's hinting from top to
 * bottom, where it makes text crisp, and lets letters stand between pixels from left to right,
 * where whole pixels would space them unevenly. */
#pragma once

#include <sprig/font.h>

#include <stdint.h>

enum { SPRIG_SUBPIXELS = 4, SPRIG_LARGEST_FONT = 512 };

struct sprig_glyph {
    uint64_t key;
    int advance, left, width; /* in subpixels */
    int top, height;          /* in pixels; `top` counts upward from the baseline */
    uint8_t *coverage;        /* of the pixel that starts at each subpixel; NULL if blank */
};

/* Never NULL. Valid until the next call. */
const struct sprig_glyph *sprig_glyph(struct sprig_font font, uint32_t code);
