#include "render/paint.h"

#include "draw/color.h"

#include <string.h>

/* Four pixels, and the same bits as eight lanes with room to multiply a channel in each. */
typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint16_t lanes __attribute__((vector_size(16)));

enum { QUAD = sizeof(quad) / sizeof(uint32_t) };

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

static quad quad_at(const uint32_t *pixels)
{
    quad four;
    memcpy(&four, pixels, sizeof four);
    return four;
}

static quad quad_over(quad under, quad over)
{
    const quad keep = PIXEL_WHOLE - (over >> 24);
    const lanes factors = (lanes)(keep | keep << 16);
    const lanes even = ((lanes)under & 0xFF) * factors, odd = ((lanes)under >> 8) * factors;
    return over + (quad)(even >> 8 | (odd & 0xFF00));
}

void pixels_lay(uint32_t *restrict under, const uint32_t *restrict over, int count)
{
    if (count < QUAD) {
        for (int i = 0; i < count; i++)
            under[i] = pixel_over(under[i], over[i]);
        return;
    }
    /* The last four may overlap the four before, so they are worked out first. */
    const int last = count - QUAD;
    const quad end = quad_over(quad_at(under + last), quad_at(over + last));
    for (int i = 0; i < last; i += QUAD) {
        const quad laid = quad_over(quad_at(under + i), quad_at(over + i));
        memcpy(under + i, &laid, sizeof laid);
    }
    memcpy(under + last, &end, sizeof end);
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
