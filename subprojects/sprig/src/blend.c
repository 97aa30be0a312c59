#include "blend.h"

/* Loops of a fixed length are the ones that compilers turn into vector code at -O2. */
enum { BATCH = 8 };

bool sprig_ink_prepare(struct sprig_ink *ink, const SDL_Surface *target, SDL_Color color)
{
    const SDL_PixelFormat *format = target->format;
    if (color.a == 0 || format->BytesPerPixel != 4 || SDL_RectEmpty(&target->clip_rect))
        return false;
    *ink = (struct sprig_ink){
        .pixel = SDL_MapRGB(format, color.r, color.g, color.b),
        .alpha = color.a,
        .alpha_mask = format->Amask,
        .alpha_shift = format->Ashift,
    };
    return true;
}

static bool batch_is_opaque(const uint32_t *pixels, uint32_t alpha_mask)
{
    uint32_t common = alpha_mask;
    for (int i = 0; i < BATCH; i++)
        common &= pixels[i];
    return common == alpha_mask;
}

static void blend_batch(uint32_t *pixels, struct sprig_ink ink)
{
    if (ink.alpha == 255)
        for (int i = 0; i < BATCH; i++)
            pixels[i] = ink.pixel;
    else if (ink.alpha_mask == 0 || batch_is_opaque(pixels, ink.alpha_mask))
        for (int i = 0; i < BATCH; i++)
            pixels[i] = sprig_pixel_mix(pixels[i], ink.pixel, ink.alpha);
    else
        for (int i = 0; i < BATCH; i++)
            sprig_ink_blend(&ink, &pixels[i], ink.alpha);
}

void sprig_ink_run(const struct sprig_ink *ink, uint32_t *pixels, int count)
{
    const struct sprig_ink copy = *ink; /* which the pixels cannot alias */
    int done = 0;
    for (; done + BATCH <= count; done += BATCH)
        blend_batch(pixels + done, copy);
    for (; done < count; done++)
        sprig_ink_blend(&copy, pixels + done, copy.alpha);
}
