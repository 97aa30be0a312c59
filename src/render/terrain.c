#include "render/terrain.h"

#include "draw/look.h"
#include "render/mosaic.h"

struct tiler {
    struct stamp_cache *cache;
    SDL_Surface *surface;
    const struct look *look;
    int cell;
    const struct stamp *stamps[LOOK_VARIANTS]; /* found as they are met */
};

static const struct stamp *stamp_of(struct tiler *tiler, unsigned variant)
{
    if (!tiler->stamps[variant]) {
        const struct figure figure = tiler->look->terrain(variant);
        tiler->stamps[variant] =
            stamp_find(tiler->cache, tiler->surface, &figure, tiler->cell, tiler->cell);
    }
    return tiler->stamps[variant];
}

static bool press_tiles(struct tiler *tiler, const struct grid *grid, SDL_Point origin,
                        SDL_Rect visible, uint32_t opacity)
{
    unsigned (*const variant_at)(const struct grid *, struct point) =
        tiler->cell < LOOK_DETAIL_PIXELS ? tiler->look->far_variant : tiler->look->variant;
    const int cell = tiler->cell, left = visible.x - origin.x, top = visible.y - origin.y;
    for (int y = top / cell; y * cell < top + visible.h; y++) {
        for (int x = left / cell; x * cell < left + visible.w; x++) {
            const unsigned variant = variant_at(grid, (struct point){x, y});
            if (variant == 0)
                continue;
            const struct stamp *stamp = stamp_of(tiler, variant);
            if (!stamp)
                return false;
            stamp_press(stamp, tiler->surface, origin.x + x * cell, origin.y + y * cell, opacity);
        }
    }
    return true;
}

bool terrain_paint(struct stamp_cache *stamps, SDL_Surface *surface, const struct level *level,
                   struct placement placement, enum theme theme, double opacity)
{
    if (placement.cell < TERRAIN_SPRITE_PIXELS)
        return mosaic_terrain(surface, level, placement, theme, opacity);
    SDL_Rect visible;
    if (!placement_clip(placement, level->grid.width, level->grid.height, surface, &visible))
        return true;
    stamp_cache_trim(stamps);
    struct tiler tiler = {stamps, surface, look_of(level->puzzle), (int)placement.cell, {NULL}};
    return press_tiles(&tiler, &level->grid, placement.origin, visible, pixel_share(opacity));
}
