#include "render/mosaic.h"

#include "base/number.h"
#include "scene/look.h"

#include <limits.h>
#include <stdlib.h>

/* The two neighbouring cells that colour a pixel, along one axis. Where a pixel covers more, two
 * are still enough to keep a maze's alternate walls and paths from shimmering. */
struct tap {
    int first, second;
    uint32_t share; /* of the second */
};

struct mosaic {
    int columns, rows;
    /* Fills `line` with a pixel for each tap, from one row of cells. */
    void (*sample)(const void *source, int row, const struct tap *taps, int count, uint32_t *line);
    const void *source;
};

/* The two rows of cells last sampled: an even one and an odd one. */
struct sampler {
    const struct mosaic *mosaic;
    struct tap *taps;
    int count;
    uint32_t *lines;
    int rows[2];
};

static struct tap tap_at(int pixel, double cell, int cells)
{
    const int first = int_min((int)(pixel / cell + 1e-9), cells - 1);
    const double beyond = pixel + 1 - (first + 1) * cell;
    const double share = double_clamp(beyond, 0, cell < 1 ? 0.5 : 1);
    return (struct tap){first, int_min(first + 1, cells - 1), pixel_share(share)};
}

static const uint32_t *sampled(struct sampler *sampler, int row)
{
    uint32_t *line = sampler->lines + (ptrdiff_t)(row % 2) * sampler->count;
    if (sampler->rows[row % 2] != row)
        sampler->mosaic->sample(sampler->mosaic->source, row, sampler->taps, sampler->count, line);
    sampler->rows[row % 2] = row;
    return line;
}

static void lay_rows(SDL_Surface *surface, struct sampler *sampler, struct placement placement,
                     SDL_Rect visible)
{
    const struct mosaic *mosaic = sampler->mosaic;
    for (int i = 0; i < visible.w; i++)
        sampler->taps[i] =
            tap_at(visible.x + i - placement.origin.x, placement.cell, mosaic->columns);
    for (int y = visible.y; y < visible.y + visible.h; y++) {
        const struct tap tap = tap_at(y - placement.origin.y, placement.cell, mosaic->rows);
        uint32_t *target = pixels_at(surface, visible.x, y);
        const uint32_t *first = sampled(sampler, tap.first);
        if (tap.share == 0)
            pixels_lay(target, first, visible.w);
        else
            pixels_lay_mix(target, first, sampled(sampler, tap.second), tap.share, visible.w);
    }
}

static bool lay(SDL_Surface *surface, const struct mosaic *mosaic, struct placement placement)
{
    SDL_Rect visible;
    if (!placement_clip(placement, mosaic->columns, mosaic->rows, surface, &visible))
        return true;
    struct sampler sampler = {mosaic,
                              calloc((size_t)visible.w, sizeof *sampler.taps),
                              visible.w,
                              calloc(2 * (size_t)visible.w, sizeof *sampler.lines),
                              {-1, -1}};
    const bool has_memory = sampler.taps && sampler.lines;
    if (has_memory)
        lay_rows(surface, &sampler, placement, visible);
    free(sampler.taps);
    free(sampler.lines);
    return has_memory;
}

struct terrain_source {
    const struct grid *grid;
    uint32_t pixels[UCHAR_MAX + 1];
};

static void sample_terrain(const void *source, int row, const struct tap *taps, int count,
                           uint32_t *line)
{
    const struct terrain_source *terrain = source;
    const unsigned char *tiles = (const unsigned char *)grid_row(terrain->grid, row);
    for (int i = 0; i < count; i++)
        line[i] = pixel_mix(terrain->pixels[tiles[taps[i].first]],
                            terrain->pixels[tiles[taps[i].second]], taps[i].share);
}

bool mosaic_terrain(SDL_Surface *surface, const struct level *level, struct placement placement,
                    enum theme theme, double opacity)
{
    const struct puzzle *puzzle = level->puzzle;
    const struct grid *grid = &level->grid;
    struct terrain_source source = {.grid = grid};
    for (size_t i = 0; i < puzzle->tile_count; i++) {
        const char tile = puzzle->tiles[i].symbol;
        const uint32_t color = color_faded(look_of(puzzle)->flat_color(tile, theme), opacity);
        source.pixels[(unsigned char)tile] = pixel_of(color, pixels_are_reversed(surface));
    }
    return lay(surface, &(struct mosaic){grid->width, grid->height, sample_terrain, &source},
               placement);
}

struct mask_source {
    const struct mask *mask;
    uint32_t pixels[PIXEL_WHOLE + 1]; /* by the share that is tinted */
};

static uint32_t tinted_share(bool first, bool second, uint32_t share)
{
    return first * (PIXEL_WHOLE - share) + second * share;
}

static void sample_flags(const void *source, int row, const struct tap *taps, int count,
                         uint32_t *line)
{
    const struct mask_source *tint = source;
    const uint8_t *flags = tint->mask->flags + (ptrdiff_t)row * tint->mask->width;
    for (int i = 0; i < count; i++)
        line[i] =
            tint->pixels[tinted_share(flags[taps[i].first], flags[taps[i].second], taps[i].share)];
}

static void sample_values(const void *source, int row, const struct tap *taps, int count,
                          uint32_t *line)
{
    const struct mask_source *tint = source;
    const int32_t *values = tint->mask->values + (ptrdiff_t)row * tint->mask->width;
    const uint32_t low = (uint32_t)tint->mask->low, range = (uint32_t)tint->mask->high - low;
    for (int i = 0; i < count; i++)
        line[i] = tint->pixels[tinted_share((uint32_t)values[taps[i].first] - low <= range,
                                            (uint32_t)values[taps[i].second] - low <= range,
                                            taps[i].share)];
}

bool mosaic_mask(SDL_Surface *surface, const struct mask *mask, struct placement placement)
{
    if (!mask->flags && mask->low > mask->high)
        return true;
    struct mask_source source = {.mask = mask};
    const uint32_t pixel = pixel_of(mask->color, pixels_are_reversed(surface));
    for (uint32_t share = 0; share <= PIXEL_WHOLE; share++)
        source.pixels[share] = pixel_mix(0, pixel, share);
    const struct mosaic mosaic = {mask->width, mask->height,
                                  mask->flags ? sample_flags : sample_values, &source};
    placement.cell *= mask->span;
    return lay(surface, &mosaic, placement);
}
