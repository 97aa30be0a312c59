/* What render.h is built from: pixels, cached figures, terrain and lines.
 * Pixels are premultiplied, with alpha in the top byte and the colours in the target's order. */
#pragma once

#include "render/render.h"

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

enum { SPRITE_CACHE_BUCKETS = 1024 };

/* A figure turned into pixels at the very size that it is drawn, and kept for the next time. */
struct sprite_image;

/* {0} is empty. */
struct sprite_cache {
    struct sprite_image *buckets[SPRITE_CACHE_BUCKETS];
    size_t bytes;
};

/* An image for this surface, good until the cache is next trimmed. NULL when out of memory. */
const struct sprite_image *sprite_cache_find(struct sprite_cache *cache, const SDL_Surface *surface,
                                             const struct figure *figure, int width, int height);
/* `opacity` runs from 0 to PIXEL_WHOLE. */
void sprite_image_paint(const struct sprite_image *image, SDL_Surface *surface, int x, int y,
                        uint32_t opacity);
/* Both of the above. False when out of memory. */
bool figure_paint(struct sprite_cache *cache, SDL_Surface *surface, const struct figure *figure,
                  SDL_Rect rect, uint32_t opacity);

/* Empties the cache if it has grown too large. */
void sprite_cache_trim(struct sprite_cache *cache);
void sprite_cache_clear(struct sprite_cache *cache);

/* Cells of this size or more must be a whole number of pixels. */
enum { TERRAIN_SPRITE_PIXELS = 3 };

/* In sprites where cells are large enough for them, else in flat colours. False when out of memory.
 */
bool terrain_paint(struct sprite_cache *images, SDL_Surface *surface, const struct level *level,
                   struct placement placement, enum theme theme, double opacity);
/* Its time follows the pixels and not the cells. False when out of memory. */
bool mask_paint(SDL_Surface *surface, const struct mask *mask, struct placement placement);

/* Room for a line's points in pixels, kept from one line to the next. {0} is empty. */
struct stroke_room {
    SDL_FPoint *points;
    size_t capacity;
};

/* Paints an item of kind DRAW_LINE. False when out of memory. */
bool stroke_paint(struct stroke_room *room, SDL_Surface *surface, const struct draw_list *list,
                  const struct draw_item *item);
void stroke_room_free(struct stroke_room *room);

struct renderer {
    struct sprig_fonts *fonts;
    struct sprite_cache images;
    struct stroke_room stroke_room;
};

/* Narrows the surface's clip to `rect`, and returns the clip to put back. */
SDL_Rect renderer_narrow_clip(SDL_Surface *surface, SDL_Rect rect);
