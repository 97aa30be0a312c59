/* The inside of a renderer, for the files that implement render.h. */
#pragma once

#include "render/render.h"
#include "render/stamp.h"
#include "render/stroke.h"

struct renderer {
    struct sprig_fonts *fonts;
    struct stamp_cache stamps;
    struct stroke_room stroke_room;
};

/* Narrows the surface's clip to `rect`, and returns the clip to put back. */
SDL_Rect renderer_narrow_clip(SDL_Surface *surface, SDL_Rect rect);
