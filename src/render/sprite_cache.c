#include "render/paint.h"

#include "base/number.h"

#include <SDL_image.h>
#include <stdlib.h>

enum { CACHE_MOST_BYTES = 6 << 20 };

struct stamp_key {
    struct figure figure;
    int width, height;
    bool reversed;
};

struct stamp {
    struct stamp *next;
    struct stamp_key key;
    uint32_t pixels[];
};

static size_t bucket_of(const struct stamp_key *key)
{
    const struct figure *figure = &key->figure;
    uint32_t hash = (uint32_t)key->width * 131 + (uint32_t)figure->degrees;
    for (const struct part *part = figure->parts; part < figure->parts + figure->count; part++)
        hash = hash * 613 + (uint32_t)(uintptr_t)part->sprite + part->turns * 2U + part->mirrored +
               part->tint;
    return hash % STAMP_BUCKETS;
}

static bool key_equal(const struct stamp_key *a, const struct stamp_key *b)
{
    return a->width == b->width && a->height == b->height && a->reversed == b->reversed &&
           figure_equal(&a->figure, &b->figure);
}

static SDL_Surface *rasterize(const struct stamp_key *key)
{
    struct buffer svg = {0};
    buffer_printf(&svg,
                  "<svg width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
                  "preserveAspectRatio=\"none\">",
                  key->width, key->height, SPRITE_UNITS, SPRITE_UNITS);
    figure_write_svg(&key->figure, FIGURE_INLINE, &svg);
    buffer_puts(&svg, "</svg>");
    SDL_RWops *source = svg.failed ? NULL : SDL_RWFromConstMem(svg.data, (int)svg.size);
    SDL_Surface *picture = source ? IMG_LoadSVG_RW(source) : NULL;
    if (source)
        SDL_RWclose(source);
    buffer_free(&svg);
    return picture;
}

/* SDL_image gives bytes of red, green, blue and alpha, not premultiplied. */
static void copy_pixels(struct stamp *stamp, const SDL_Surface *picture)
{
    const struct stamp_key *key = &stamp->key;
    for (int y = 0; y < int_min(key->height, picture->h); y++) {
        const uint32_t *from = pixels_at(picture, 0, y);
        uint32_t *to = stamp->pixels + (ptrdiff_t)y * key->width;
        for (int x = 0; x < int_min(key->width, picture->w); x++)
            to[x] = pixel_of(SDL_SwapLE32(from[x]), !key->reversed);
    }
}

static size_t bytes_of(const struct stamp_key *key)
{
    return sizeof(struct stamp) + (size_t)key->width * (size_t)key->height * sizeof(uint32_t);
}

static const struct stamp *look_up(const struct stamp_cache *cache, const struct stamp_key *key)
{
    const struct stamp *stamp = cache->buckets[bucket_of(key)];
    while (stamp && !key_equal(&stamp->key, key))
        stamp = stamp->next;
    return stamp;
}

static struct stamp *blank_stamp(const struct stamp_key *key)
{
    struct stamp *stamp = calloc(1, bytes_of(key));
    if (stamp)
        stamp->key = *key;
    return stamp;
}

static const struct stamp *keep(struct stamp_cache *cache, struct stamp *stamp)
{
    struct stamp **bucket = &cache->buckets[bucket_of(&stamp->key)];
    stamp->next = *bucket;
    *bucket = stamp;
    cache->bytes += bytes_of(&stamp->key);
    return stamp;
}

static const struct stamp *find_rasterized(struct stamp_cache *cache, const struct stamp_key *key)
{
    const struct stamp *known = look_up(cache, key);
    if (known)
        return known;
    SDL_Surface *picture = rasterize(key);
    struct stamp *stamp = picture ? blank_stamp(key) : NULL;
    if (stamp)
        copy_pixels(stamp, picture);
    SDL_FreeSurface(picture);
    return stamp ? keep(cache, stamp) : NULL;
}

/* Copies a square stamp, mirrored and turned as the part is. */
static void copy_turned(struct stamp *stamp, const struct stamp *upright, struct part part)
{
    const int side = stamp->key.width, last = side - 1;
    const int corners[] = {0, last, side * side - 1, side * last}, steps[] = {1, side, -1, -side};
    const int across = part.mirrored ? -steps[part.turns] : steps[part.turns];
    const int corner = corners[(part.turns + part.mirrored) % 4],
              down = steps[(part.turns + 1) % 4];
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            stamp->pixels[corner + y * down + x * across] = upright->pixels[y * side + x];
}

/* Terrain uses each sprite every way round, and one rasterizing serves for them all. */
static const struct stamp *find_part(struct stamp_cache *cache, struct stamp_key key, int index)
{
    const struct part part = key.figure.parts[0] = key.figure.parts[index];
    key.figure.count = 1;
    const bool is_tile = key.width == key.height && key.figure.degrees == 0 && !key.figure.mirrored;
    if (!is_tile || (part.turns == 0 && !part.mirrored))
        return find_rasterized(cache, &key);
    const struct stamp *known = look_up(cache, &key);
    if (known)
        return known;
    struct stamp_key upright_key = key;
    upright_key.figure = figure_from(part.sprite, part.tint);
    const struct stamp *upright = find_rasterized(cache, &upright_key);
    struct stamp *stamp = upright ? blank_stamp(&key) : NULL;
    if (!stamp)
        return NULL;
    copy_turned(stamp, upright, part);
    return keep(cache, stamp);
}

/* Many figures share a few parts, and laying a part is far quicker than rasterizing it. */
static const struct stamp *assemble(struct stamp_cache *cache, const struct stamp_key *key)
{
    struct stamp *stamp = blank_stamp(key);
    if (!stamp)
        return NULL;
    for (int i = 0; i < key->figure.count; i++) {
        const struct stamp *part = find_part(cache, *key, i);
        if (!part) {
            free(stamp);
            return NULL;
        }
        pixels_lay(stamp->pixels, part->pixels, key->width * key->height);
    }
    return keep(cache, stamp);
}

const struct stamp *stamp_find(struct stamp_cache *cache, const SDL_Surface *surface,
                               const struct figure *figure, int width, int height)
{
    const struct stamp_key key = {*figure, width, height, pixels_are_reversed(surface)};
    if (figure->count == 1)
        return find_part(cache, key, 0);
    const struct stamp *known = look_up(cache, &key);
    return known ? known : assemble(cache, &key);
}

void stamp_paint(const struct stamp *stamp, SDL_Surface *surface, int x, int y, uint32_t opacity)
{
    const SDL_Rect clip = surface->clip_rect;
    const int left = int_max(x, clip.x), bottom = int_min(y + stamp->key.height, clip.y + clip.h);
    const int count = int_min(x + stamp->key.width, clip.x + clip.w) - left;
    for (int row = int_max(y, clip.y); row < bottom && count > 0; row++) {
        const uint32_t *from = stamp->pixels + (ptrdiff_t)(row - y) * stamp->key.width + left - x;
        if (opacity == PIXEL_WHOLE)
            pixels_lay(pixels_at(surface, left, row), from, count);
        else
            pixels_lay_faded(pixels_at(surface, left, row), from, opacity, count);
    }
}

bool stamp_figure(struct stamp_cache *cache, SDL_Surface *surface, const struct figure *figure,
                  SDL_Rect rect, uint32_t opacity)
{
    if (figure->count == 0 || !SDL_HasIntersection(&rect, &surface->clip_rect))
        return true;
    stamp_cache_trim(cache);
    const struct stamp *stamp = stamp_find(cache, surface, figure, rect.w, rect.h);
    if (stamp)
        stamp_paint(stamp, surface, rect.x, rect.y, opacity);
    return stamp != NULL;
}

void stamp_cache_trim(struct stamp_cache *cache)
{
    if (cache->bytes > CACHE_MOST_BYTES)
        stamp_cache_clear(cache);
}

void stamp_cache_clear(struct stamp_cache *cache)
{
    for (size_t i = 0; i < STAMP_BUCKETS; i++) {
        while (cache->buckets[i]) {
            struct stamp *stamp = cache->buckets[i];
            cache->buckets[i] = stamp->next;
            free(stamp);
        }
    }
    cache->bytes = 0;
}
