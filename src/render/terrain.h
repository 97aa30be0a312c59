/* A level's terrain: sprites where cells are large enough for them, and otherwise flat colours. */
#pragma once

#include "draw/color.h"
#include "hedgehop/puzzle.h"
#include "render/stamp.h"

/* Cells of this size or more must be a whole number of pixels. */
enum { TERRAIN_SPRITE_PIXELS = 3 };

/* False when out of memory. */
bool terrain_paint(struct stamp_cache *stamps, SDL_Surface *surface, const struct level *level,
                   struct placement placement, enum theme theme, double opacity);
