/* Antialiased shapes, drawn in software.
 *
 * The target is any 32-bit surface, with or without alpha, and its clip rectangle is honoured.
 * Coordinates are pixels; pixel (0, 0) covers the square from (0, 0) to (1, 1). A shape costs what
 * is visible of it, so it may lie anywhere. Colours blend by their alpha. No display is needed. */
#pragma once

#include <SDL.h>
#include <stdint.h>

/* From 0xRRGGBB. */
static inline SDL_Color sprig_rgb(uint32_t rgb)
{
    return (SDL_Color){(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255};
}

/* The colour with its alpha multiplied by `opacity`, from 0 to 1. */
SDL_Color sprig_fade(SDL_Color color, float opacity);
/* `from` at 0, `to` at 1. */
SDL_Color sprig_mix(SDL_Color from, SDL_Color to, float amount);

void sprig_paint_rect(SDL_Surface *target, SDL_Rect rect, SDL_Color color);
void sprig_paint_box(SDL_Surface *target, SDL_FRect box, float radius, SDL_Color color);
void sprig_paint_disc(SDL_Surface *target, SDL_FPoint center, float radius, SDL_Color color);

/* These two lie inside the edge of the shape that they outline. */
void sprig_paint_outline(SDL_Surface *target, SDL_FRect box, float radius, float thickness,
                         SDL_Color color);

/* Ends and joints are round. A translucent polyline is no darker where it meets itself. */
void sprig_paint_line(SDL_Surface *target, SDL_FPoint from, SDL_FPoint to, float thickness,
                      SDL_Color color);
void sprig_paint_polyline(SDL_Surface *target, const SDL_FPoint *points, size_t count,
                          float thickness, SDL_Color color);
