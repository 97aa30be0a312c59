/* Laying one colour over a surface's pixels. Callers do the clipping. */
#pragma once

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

struct sprig_ink {
    uint32_t pixel; /* the colour, opaque, in the target's format */
    uint32_t alpha;
    uint32_t alpha_mask; /* 0 if the target has no alpha */
    uint32_t alpha_shift;
};

/* False if nothing could show: a clear colour, an empty clip, or a target that is not 32-bit. */
bool sprig_ink_prepare(struct sprig_ink *ink, const SDL_Surface *target, SDL_Color color);
void sprig_ink_run(const struct sprig_ink *ink, uint32_t *pixels, int count);

static inline uint32_t *sprig_pixel_row(const SDL_Surface *surface, int y)
{
    return (uint32_t *)((char *)surface->pixels + (ptrdiff_t)y * surface->pitch);
}

/* Mixes all four channels, two at a time. `amount` runs from 0 to 255. */
static inline uint32_t sprig_pixel_mix(uint32_t from, uint32_t to, uint32_t amount)
{
    const uint32_t lanes = 0x00ff00ff, half = 0x00800080;
    const uint32_t take = amount + (amount >> 7), keep = 256 - take;
    const uint32_t even = (from & lanes) * keep + (to & lanes) * take + half;
    const uint32_t odd = (from >> 8 & lanes) * keep + (to >> 8 & lanes) * take + half;
    return (even >> 8 & lanes) | (odd & ~lanes);
}

/* Blends at `alpha`, from 1 to 255, in place of the ink's own. */
static inline void sprig_ink_blend(const struct sprig_ink *ink, uint32_t *pixel, uint32_t alpha)
{
    if ((*pixel & ink->alpha_mask) == ink->alpha_mask) {
        *pixel = sprig_pixel_mix(*pixel, ink->pixel, alpha);
        return;
    }
    const uint32_t under = (*pixel & ink->alpha_mask) >> ink->alpha_shift;
    const uint32_t total = alpha + under * (255 - alpha) / 255;
    const uint32_t color = sprig_pixel_mix(*pixel, ink->pixel, alpha * 255 / total);
    *pixel = (color & ~ink->alpha_mask) | total << ink->alpha_shift;
}

/* The ink's alpha on a pixel of which `coverage`, held to 0..1, is covered. */
static inline uint32_t sprig_ink_alpha(const struct sprig_ink *ink, float coverage)
{
    if (!(coverage > 0))
        return 0;
    return coverage < 1 ? (uint32_t)(coverage * ((float)ink->alpha + 0.5F)) : ink->alpha;
}

static inline void sprig_ink_cover(const struct sprig_ink *ink, uint32_t *pixel, float coverage)
{
    const uint32_t alpha = sprig_ink_alpha(ink, coverage);
    if (alpha > 0)
        sprig_ink_blend(ink, pixel, alpha);
}
