/* Grids drawn as one flat colour a cell, at a cost that follows the pixels and not the cells. */
#pragma once

#include "draw/draw.h"
#include "render/pixels.h"

/* These return false when out of memory. */
bool mosaic_terrain(SDL_Surface *surface, const struct level *level, struct placement placement,
                    enum theme theme, double opacity);
bool mosaic_mask(SDL_Surface *surface, const struct mask *mask, struct placement placement);
