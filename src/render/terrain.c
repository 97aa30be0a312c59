/* Terrain and masks: a sprite or a flat colour for each cell. */
#include "render/paint.h"

#include "base/number.h"
#include "draw/look.h"

#include <stdlib.h>
#include <string.h>

/* A pixel is coloured by up to TAPS cells each way, whose weights add up to WEIGHT. */
enum { TAPS = 4, WEIGHT = 12, FULL_COVER = WEIGHT * WEIGHT };
/* Loops of a fixed length are the ones that compilers turn into vector code at -O2. At -O3 they
 * must be kept from unrolling them first. */
enum { BATCH = 16 };

struct sample_window {
    int first;
    uint8_t weights[TAPS];
};

/* Cells of one colour: those of a mask or, with `tiles`, those that hold `tile`. */
struct layer {
    struct mask mask;
    const char *tiles;
    char tile;
};

struct sampler {
    const struct layer *layer;
    uint32_t pixels[FULL_COVER + 1]; /* by how much of a pixel is covered */
    struct sample_window *columns;   /* for each pixel of a line, with the weights reversed */
    int width;
    int first, count; /* the columns of cells that they reach */
    uint8_t *sums;    /* for each of those, the weight of the rows in which it is covered */
    uint32_t *line;
};

/* Cells smaller than a pixel are averaged in twos or fours, whatever the pixel covers. Evenly
 * spaced walls would otherwise show as broad false bands. */
static struct sample_window window_at(int pixel, double cell, int cells)
{
    const double width = fmin(cell >= 1 ? 1 / cell : cell > 0.5 ? 2 : TAPS, cells);
    double start = double_clamp((pixel + 0.5) / cell - width / 2, 0, cells - width);
    if (width > 2)
        start = round(start);
    struct sample_window window = {.first = (int)(start + 1e-9)};
    for (int i = 0, given = 0; i < TAPS; i++) {
        const double share = (window.first + i + 1 - start) / width;
        window.weights[i] = (uint8_t)((int)(double_clamp(share, 0, 1) * WEIGHT + 0.5) - given);
        given += window.weights[i];
    }
    return window;
}

static inline void add_tiles(uint8_t *restrict sums, const char *tiles, char tile, uint8_t weight,
                             int count)
{
#pragma GCC unroll 1
    for (int i = 0; i < count; i++)
        sums[i] = (uint8_t)(sums[i] + (tiles[i] == tile ? weight : 0));
}

static inline void add_flags(uint8_t *restrict sums, const uint8_t *flags, uint8_t weight,
                             int count)
{
#pragma GCC unroll 1
    for (int i = 0; i < count; i++)
        sums[i] = (uint8_t)(sums[i] + (flags[i] ? weight : 0));
}

static inline void add_values(uint8_t *restrict sums, const int32_t *values, int32_t low,
                              int32_t high, uint8_t weight, int count)
{
#pragma GCC unroll 1
    for (int i = 0; i < count; i++)
        sums[i] = (uint8_t)(sums[i] + (((values[i] >= low) & (values[i] <= high)) ? weight : 0));
}

static inline void add_cells(uint8_t *restrict sums, const struct layer *layer, ptrdiff_t index,
                             uint8_t weight, int count)
{
    const struct mask *mask = &layer->mask;
    if (layer->tiles)
        add_tiles(sums, layer->tiles + index, layer->tile, weight, count);
    else if (mask->flags)
        add_flags(sums, mask->flags + index, weight, count);
    else
        add_values(sums, mask->values + index, mask->low, mask->high, weight, count);
}

static void add_row(const struct sampler *sampler, int row, uint8_t weight)
{
    const struct layer layer = *sampler->layer;
    const ptrdiff_t start = (ptrdiff_t)row * layer.mask.width + sampler->first;
    const int count = sampler->count;
    uint8_t *sums = sampler->sums;
    int done = 0;
    for (; done + BATCH <= count; done += BATCH)
        add_cells(sums + done, &layer, start + done, weight, BATCH);
    add_cells(sums + done, &layer, start + done, weight, count - done);
}

/* One multiplication leaves the sum of four products in the top byte. */
static uint32_t weigh(const uint8_t sums[TAPS], const uint8_t reversed_weights[TAPS])
{
    uint32_t a, b;
    memcpy(&a, sums, TAPS);
    memcpy(&b, reversed_weights, TAPS);
    return a * b >> 24;
}

static void sample_line(const struct sampler *sampler, struct sample_window rows)
{
    memset(sampler->sums, 0, (size_t)sampler->count);
    for (int i = 0; i < TAPS; i++)
        if (rows.weights[i] > 0)
            add_row(sampler, rows.first + i, rows.weights[i]);
    const struct sample_window *column = sampler->columns;
    for (uint32_t *to = sampler->line, *end = to + sampler->width; to < end; to++, column++)
        *to = sampler->pixels[weigh(sampler->sums + column->first, column->weights)];
}

/* `left` counts pixels from the layer's edge. */
static bool prepare(struct sampler *sampler, int left, double cell, bool reversed)
{
    const struct mask *mask = &sampler->layer->mask;
    const int last = window_at(left + sampler->width - 1, cell, mask->width).first;
    sampler->first = window_at(left, cell, mask->width).first;
    sampler->count = int_min(last + TAPS, mask->width) - sampler->first;
    sampler->columns = calloc((size_t)sampler->width, sizeof *sampler->columns);
    sampler->line = calloc((size_t)sampler->width, sizeof *sampler->line);
    sampler->sums = calloc((size_t)sampler->count + TAPS, 1);
    if (!sampler->columns || !sampler->line || !sampler->sums)
        return false;
    for (int i = 0; i < sampler->width; i++) {
        const struct sample_window window = window_at(left + i, cell, mask->width);
        const uint8_t *weights = window.weights;
        sampler->columns[i] = (struct sample_window){
            window.first - sampler->first, {weights[3], weights[2], weights[1], weights[0]}};
    }
    const uint32_t pixel = pixel_of(mask->color, reversed);
    for (uint32_t cover = 0; cover <= FULL_COVER; cover++)
        sampler->pixels[cover] = pixel_mix(0, pixel, cover * PIXEL_WHOLE / FULL_COVER);
    return true;
}

static bool lay(SDL_Surface *surface, const struct layer *layer, struct placement placement)
{
    SDL_Rect visible;
    if (!placement_clip(placement, layer->mask.width, layer->mask.height, surface, &visible))
        return true;
    struct sampler sampler = {.layer = layer, .width = visible.w};
    const bool ready = prepare(&sampler, visible.x - placement.origin.x, placement.cell,
                               pixels_are_reversed(surface));
    struct sample_window sampled = {.first = -1};
    for (int y = visible.y; ready && y < visible.y + visible.h; y++) {
        const struct sample_window rows =
            window_at(y - placement.origin.y, placement.cell, layer->mask.height);
        if (rows.first != sampled.first || memcmp(rows.weights, sampled.weights, TAPS) != 0)
            sample_line(&sampler, rows);
        sampled = rows;
        pixels_lay(pixels_at(surface, visible.x, y), sampler.line, visible.w);
    }
    free(sampler.columns);
    free(sampler.line);
    free(sampler.sums);
    return ready;
}

static bool paint_flat_terrain(SDL_Surface *surface, const struct level *level,
                               struct placement placement, enum theme theme, double opacity)
{
    const struct rules *rules = level_rules(level);
    for (int i = 0; i < rules->tile_count; i++) {
        const char tile = rules->tiles[i].symbol;
        const uint32_t color = color_faded(look_flat_color(rules, tile, theme), opacity);
        const struct layer layer = {mask_of_flags(&level->grid, NULL, color), level->grid.cells,
                                    tile};
        if (color_alpha(color) > 0 && !lay(surface, &layer, placement))
            return false;
    }
    return true;
}

bool mask_paint(SDL_Surface *surface, const struct mask *mask, struct placement placement)
{
    placement.cell *= mask->span;
    return lay(surface, &(struct layer){.mask = *mask}, placement);
}

struct tiler {
    struct sprite_cache *cache;
    SDL_Surface *surface;
    const struct look *look;
    int cell;
    const struct sprite_image *images[LOOK_VARIANTS]; /* found as they are met */
};

static const struct sprite_image *image_of(struct tiler *tiler, unsigned variant)
{
    if (!tiler->images[variant]) {
        const struct figure figure = tiler->look->terrain(variant);
        tiler->images[variant] =
            sprite_cache_find(tiler->cache, tiler->surface, &figure, tiler->cell, tiler->cell);
    }
    return tiler->images[variant];
}

static bool paint_tiles(struct tiler *tiler, const struct grid *grid, SDL_Point origin,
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
            const struct sprite_image *image = image_of(tiler, variant);
            if (!image)
                return false;
            sprite_image_paint(image, tiler->surface, origin.x + x * cell, origin.y + y * cell,
                               opacity);
        }
    }
    return true;
}

bool terrain_paint(struct sprite_cache *images, SDL_Surface *surface, const struct level *level,
                   struct placement placement, enum theme theme, double opacity)
{
    if (placement.cell < TERRAIN_SPRITE_PIXELS || !level->puzzle->look->terrain)
        return paint_flat_terrain(surface, level, placement, theme, opacity);
    SDL_Rect visible;
    if (!placement_clip(placement, level->grid.width, level->grid.height, surface, &visible))
        return true;
    sprite_cache_trim(images);
    struct tiler tiler = {images, surface, level->puzzle->look, (int)placement.cell, {NULL}};
    return paint_tiles(&tiler, &level->grid, placement.origin, visible, pixel_share(opacity));
}
