/* The layout of a still: a heading, the level, and the legend beside or under it. */
#pragma once

#include "export/legend.h"
#include "export/page.h"

struct still {
    struct page page;
    bool is_ruled;                         /* a worksheet has a grid and coordinates */
    struct vec blocks[LEGEND_BLOCK_COUNT]; /* their top left corners */
};

/* The pixels a cell that make a picture of about a slide's size. */
int still_usual_cell(const struct grid *grid);
struct still still_lay_out(const struct poster_subject *subject, int cell);
/* Draws everything but the level. `tints` are as for legend_draw(). */
void still_draw_page(const struct still *still, const struct poster_subject *subject,
                     const uint32_t *tints, struct draw_list *list);
