/* Figures turned into pixels at the very size that they are drawn, and kept for the next time. */
#pragma once

#include "draw/sprite.h"
#include "render/pixels.h"

enum { STAMP_BUCKETS = 1024 };

struct stamp;

/* {0} is empty. */
struct stamp_cache {
    struct stamp *buckets[STAMP_BUCKETS];
    size_t bytes;
};

/* A stamp for this surface, good until the cache is next trimmed. NULL when out of memory. */
const struct stamp *stamp_find(struct stamp_cache *cache, const SDL_Surface *surface,
                               const struct figure *figure, int width, int height);
/* `opacity` runs from 0 to PIXEL_WHOLE. */
void stamp_press(const struct stamp *stamp, SDL_Surface *surface, int x, int y, uint32_t opacity);
/* Both of the above. False when out of memory. */
bool stamp_figure(struct stamp_cache *cache, SDL_Surface *surface, const struct figure *figure,
                  SDL_Rect rect, uint32_t opacity);

/* Empties the cache if it has grown too large. */
void stamp_cache_trim(struct stamp_cache *cache);
void stamp_cache_clear(struct stamp_cache *cache);
