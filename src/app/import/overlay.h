/* A picture fitted to a place in the window, with the cells that were read from it laid on top. */
#pragma once

#include "core/importer.h"

#include <SDL.h>

enum { OVERLAY_WALL = 0xFF2D95, OVERLAY_DOOR = 0x19D46B, OVERLAY_DOUBT = 0xFFC400 };

struct overlay_view {
    double zoom;               /* pixels of the surface to one of the picture */
    double corner[AXIS_COUNT]; /* where the picture begins on the surface */
};

/* In the middle, with a margin in which a rim that was added can show. */
struct overlay_view overlay_fit(const struct rgb_picture *picture, int width, int height);
/* The pixel of the picture that is nearest to a place on the surface. */
struct point overlay_pixel_at(struct overlay_view view, const struct rgb_picture *picture, double x,
                              double y);
SDL_FRect overlay_place(struct overlay_view view, struct pixel_box box);

/* Fills an RGB888 surface. `import` may be NULL. False when out of memory. */
bool overlay_paint(SDL_Surface *surface, const struct rgb_picture *picture,
                   const struct import *import);
