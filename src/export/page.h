/* What stills and animations share: where things lie on the paper, and the words for them.
 * Lengths on a page are in points, which are pixels at a scale of 1. */
#pragma once

#include "export/poster.h"

enum { PAGE_MARGIN = 28 };

struct page {
    int width, height;   /* in pixels */
    double scale;        /* pixels a point: whole from 2 up, as a camera's cells are */
    struct camera level; /* puts the level in its place */
};

/* An empty page whose scale is near `wanted`, within limits. */
struct page page_at_scale(double wanted);
/* Gives the page its size in points, and puts the whole level's top left corner at a place. */
void page_arrange(struct page *page, struct vec size, const struct grid *grid, int cell,
                  struct vec corner);
/* Empties a list and sets it to draw in points. */
void page_begin(const struct page *page, struct draw_list *list, enum theme theme);

/* The pixels that a level covers, with the pit or the hedge's shadow under it. */
struct vec page_level_size(const struct grid *grid, int cell);
/* The largest cell at which the level fits in so many pixels; perhaps 0. */
int page_fitting_cell(const struct grid *grid, struct vec room);

/* "6 moves" */
struct label page_count(const struct puzzle *puzzle, size_t moves);
/* A run's name as a heading. */
struct label page_name_run(const struct puzzle *puzzle, const struct run *run);
/* A poster's heading: the run's name when it shows only one. */
struct label page_title(const struct poster_subject *subject);
