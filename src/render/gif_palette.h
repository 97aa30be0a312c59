/* The one palette of a GIF. Every ink is a colour that the pictures really have, and there is no
 * dithering, so flat areas keep their exact colour and nothing shimmers from frame to frame. */
#pragma once

#include "hedgehop/error.h"

#include <stdint.h>

/* One short of a GIF's 256, which leaves an index to mean "unchanged". */
enum { INKS_MOST = 255 };

struct inks {
    uint8_t rgb[INKS_MOST + 1][3];
    int count;
    struct shade *shades; /* a hash table of the colours met */
    size_t shade_count;
};

bool inks_create(struct inks *inks, struct error *error);
void inks_free(struct inks *inks);

/* First sample some rows of pixels, then choose, and then match any. */
void inks_sample(struct inks *inks, const uint32_t *pixels, int count);
bool inks_choose(struct inks *inks, struct error *error);
void inks_match(struct inks *inks, const uint32_t *pixels, int count, uint8_t *indexes);
