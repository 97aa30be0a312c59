/* Layout by cutting rectangles: take a strip off one side, and lay out the rest. */
#pragma once

#include <stdbool.h>

/* In units, which are pixels at an interface scale of 1. An SDL_Rect is always in pixels. */
struct sprig_rect {
    int x, y, w, h;
};

/* The theme's measures. */
enum {
    SPRIG_CONTROL_HEIGHT = 30,
    SPRIG_HEADING_HEIGHT = 28,
    SPRIG_LINE_HEIGHT = 20,
    SPRIG_GAP = 6,
    SPRIG_PADDING = 16,
    SPRIG_RADIUS = 6,
};

/* Each removes a strip from `*rect` and returns it; never more than there is. */
struct sprig_rect sprig_cut_left(struct sprig_rect *rect, int width);
struct sprig_rect sprig_cut_right(struct sprig_rect *rect, int width);
struct sprig_rect sprig_cut_top(struct sprig_rect *rect, int height);
struct sprig_rect sprig_cut_bottom(struct sprig_rect *rect, int height);
/* A strip from the top as high as a control, and the gap under it. */
struct sprig_rect sprig_cut_row(struct sprig_rect *rect);

/* Smaller by `x` on the left and right and by `y` above and below; larger if they are negative. */
struct sprig_rect sprig_inset(struct sprig_rect rect, int x, int y);
struct sprig_rect sprig_center(struct sprig_rect rect, int width, int height);
/* One of `count` equal columns with SPRIG_GAP between them. */
struct sprig_rect sprig_column(struct sprig_rect rect, int index, int count);

struct sprig_rect sprig_intersect(struct sprig_rect a, struct sprig_rect b);
