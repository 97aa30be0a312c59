/* Rows of premultiplied pixels: alpha in the top byte, the colours in the target's order. */
#pragma once

#include "draw/geometry.h"

#include <SDL.h>

/* Shares of a pixel run from 0 to this. */
enum { PIXEL_WHOLE = 256 };

/* Where a grid's top left corner lies on a surface, and the pixels that a cell takes. */
struct placement {
    SDL_Point origin;
    double cell;
};

static inline uint32_t *pixels_at(const SDL_Surface *surface, int x, int y)
{
    return (uint32_t *)((char *)surface->pixels + (ptrdiff_t)y * surface->pitch) + x;
}

/* All four channels are mixed, two at a time. */
static inline uint32_t pixel_mix(uint32_t from, uint32_t to, uint32_t share)
{
    const uint32_t lanes = 0x00FF00FF, keep = PIXEL_WHOLE - share;
    const uint32_t even = (from & lanes) * keep + (to & lanes) * share;
    const uint32_t odd = (from >> 8 & lanes) * keep + (to >> 8 & lanes) * share;
    return (even >> 8 & lanes) | (odd & ~lanes);
}

static inline uint32_t pixel_over(uint32_t under, uint32_t over)
{
    return over + pixel_mix(under, 0, over >> 24);
}

static inline uint32_t pixel_share(double fraction)
{
    return (uint32_t)(fraction * PIXEL_WHOLE + 0.5);
}

static inline SDL_Color color_to_sdl(uint32_t color)
{
    return (SDL_Color){(Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color,
                       (Uint8)(color >> 24)};
}

/* Whether red is the surface's lowest byte, where a colour has blue. */
bool pixels_are_reversed(const SDL_Surface *surface);
uint32_t pixel_of(uint32_t color, bool reversed);

void pixels_lay(uint32_t *restrict under, const uint32_t *restrict over, int count);
void pixels_lay_faded(uint32_t *restrict under, const uint32_t *restrict over, uint32_t share,
                      int count);

/* The pixels of a placed grid that are inside the surface's clip. False if there are none. */
bool placement_clip(struct placement placement, int columns, int rows, const SDL_Surface *surface,
                    SDL_Rect *visible);
