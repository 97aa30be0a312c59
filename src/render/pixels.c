#include "render/pixels.h"

#include "scene/color.h"

/* Loops of a fixed length are the ones that compilers turn into vector code at -O2. */
enum { BATCH = 4 };

bool pixels_are_reversed(const SDL_Surface *surface)
{
    return surface->format->Rshift == 0;
}

uint32_t pixel_of(uint32_t color, bool reversed)
{
    const uint32_t alpha = color_alpha(color);
    const uint32_t rgb = reversed ? SDL_Swap32(color) >> 8 : color_rgb(color);
    return alpha << 24 | pixel_mix(0, rgb, alpha + (alpha >> 7));
}

void pixels_lay(uint32_t *restrict under, const uint32_t *restrict over, int count)
{
    for (; count >= BATCH; count -= BATCH, under += BATCH, over += BATCH)
        for (int i = 0; i < BATCH; i++)
            under[i] = pixel_over(under[i], over[i]);
    for (int i = 0; i < count; i++)
        under[i] = pixel_over(under[i], over[i]);
}

void pixels_lay_mix(uint32_t *restrict under, const uint32_t *first, const uint32_t *second,
                    uint32_t share, int count)
{
    for (; count >= BATCH; count -= BATCH, under += BATCH, first += BATCH, second += BATCH)
        for (int i = 0; i < BATCH; i++)
            under[i] = pixel_over(under[i], pixel_mix(first[i], second[i], share));
    for (int i = 0; i < count; i++)
        under[i] = pixel_over(under[i], pixel_mix(first[i], second[i], share));
}

void pixels_lay_faded(uint32_t *restrict under, const uint32_t *restrict over, uint32_t share,
                      int count)
{
    for (int i = 0; i < count; i++)
        under[i] = pixel_over(under[i], pixel_mix(0, over[i], share));
}

bool placement_clip(struct placement placement, int columns, int rows, const SDL_Surface *surface,
                    SDL_Rect *visible)
{
    const SDL_Rect all = {placement.origin.x, placement.origin.y,
                          (int)fmax(round(columns * placement.cell), 1),
                          (int)fmax(round(rows * placement.cell), 1)};
    return SDL_IntersectRect(&all, &surface->clip_rect, visible);
}
