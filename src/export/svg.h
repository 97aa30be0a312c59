/* Draw lists as SVG elements, for a file of their own or a place in a page. */
#pragma once

#include "draw/draw.h"

enum { SVG_MOST_SPRITES = 256 };

/* One document, in which no id is used twice. Start with the first two members set. */
struct svg {
    struct buffer *out;
    size_t most_cells_with_sprites; /* larger terrain has flat colours */

    const struct draw_list *list;
    const struct artwork *sprites[SVG_MOST_SPRITES]; /* those that need defining, in order */
    size_t sprite_count;
    int last_id;
};

/* Lengths become pixels of the list's camera. */
void svg_put_list(struct svg *svg, const struct draw_list *list);
/* In a square of SPRITE_UNITS. */
void svg_put_figure(struct svg *svg, const struct figure *figure);
/* Defines the sprites that all of those have referred to. Each one's id is its name. */
void svg_put_sprites(const struct svg *svg);
