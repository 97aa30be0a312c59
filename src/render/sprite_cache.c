#include "render/paint.h"

#include "base/number.h"

#include <SDL_image.h>
#include <stdlib.h>

enum { CACHE_MOST_BYTES = 6 << 20 };

struct sprite_key {
    struct figure figure;
    int width, height;
    bool reversed;
};

struct sprite_image {
    struct sprite_image *next;
    struct sprite_key key;
    uint32_t pixels[];
};

static size_t bucket_of(const struct sprite_key *key)
{
    const struct figure *figure = &key->figure;
    uint32_t hash = (uint32_t)key->width * 131 + (uint32_t)figure->degrees;
    for (const struct part *part = figure->parts; part < figure->parts + figure->count; part++)
        hash = hash * 613 + (uint32_t)(uintptr_t)part->sprite + part->turns * 2U + part->mirrored +
               part->tint;
    return hash % SPRITE_CACHE_BUCKETS;
}

static bool key_equal(const struct sprite_key *a, const struct sprite_key *b)
{
    return a->width == b->width && a->height == b->height && a->reversed == b->reversed &&
           figure_equal(&a->figure, &b->figure);
}

static SDL_Surface *rasterize(const struct sprite_key *key)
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
static void copy_pixels(struct sprite_image *image, const SDL_Surface *picture)
{
    const struct sprite_key *key = &image->key;
    for (int y = 0; y < int_min(key->height, picture->h); y++) {
        const uint32_t *from = pixels_at(picture, 0, y);
        uint32_t *to = image->pixels + (ptrdiff_t)y * key->width;
        for (int x = 0; x < int_min(key->width, picture->w); x++)
            to[x] = pixel_of(SDL_SwapLE32(from[x]), !key->reversed);
    }
}

static size_t bytes_of(const struct sprite_key *key)
{
    return sizeof(struct sprite_image) +
           (size_t)key->width * (size_t)key->height * sizeof(uint32_t);
}

static const struct sprite_image *look_up(const struct sprite_cache *cache,
                                          const struct sprite_key *key)
{
    const struct sprite_image *image = cache->buckets[bucket_of(key)];
    while (image && !key_equal(&image->key, key))
        image = image->next;
    return image;
}

static struct sprite_image *blank_image(const struct sprite_key *key)
{
    struct sprite_image *image = calloc(1, bytes_of(key));
    if (image)
        image->key = *key;
    return image;
}

static const struct sprite_image *keep(struct sprite_cache *cache, struct sprite_image *image)
{
    struct sprite_image **bucket = &cache->buckets[bucket_of(&image->key)];
    image->next = *bucket;
    *bucket = image;
    cache->bytes += bytes_of(&image->key);
    return image;
}

static const struct sprite_image *find_rasterized(struct sprite_cache *cache,
                                                  const struct sprite_key *key)
{
    const struct sprite_image *known = look_up(cache, key);
    if (known)
        return known;
    SDL_Surface *picture = rasterize(key);
    struct sprite_image *image = picture ? blank_image(key) : NULL;
    if (image)
        copy_pixels(image, picture);
    SDL_FreeSurface(picture);
    return image ? keep(cache, image) : NULL;
}

/* Copies a square image, mirrored and turned as the part is. */
static void copy_turned(struct sprite_image *image, const struct sprite_image *upright,
                        struct part part)
{
    const int side = image->key.width, last = side - 1;
    const int corners[] = {0, last, side * side - 1, side * last}, steps[] = {1, side, -1, -side};
    const int across = part.mirrored ? -steps[part.turns] : steps[part.turns];
    const int corner = corners[(part.turns + part.mirrored) % 4],
              down = steps[(part.turns + 1) % 4];
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            image->pixels[corner + y * down + x * across] = upright->pixels[y * side + x];
}

/* Terrain uses each sprite every way round, and one rasterizing serves for them all. */
static const struct sprite_image *find_part(struct sprite_cache *cache, struct sprite_key key,
                                            int index)
{
    const struct part part = key.figure.parts[0] = key.figure.parts[index];
    key.figure.count = 1;
    const bool is_tile = key.width == key.height && key.figure.degrees == 0 && !key.figure.mirrored;
    if (!is_tile || (part.turns == 0 && !part.mirrored))
        return find_rasterized(cache, &key);
    const struct sprite_image *known = look_up(cache, &key);
    if (known)
        return known;
    struct sprite_key upright_key = key;
    upright_key.figure = figure_from(part.sprite, part.tint);
    const struct sprite_image *upright = find_rasterized(cache, &upright_key);
    struct sprite_image *image = upright ? blank_image(&key) : NULL;
    if (!image)
        return NULL;
    copy_turned(image, upright, part);
    return keep(cache, image);
}

/* Many figures share a few parts, and laying a part is far quicker than rasterizing it. */
static const struct sprite_image *assemble(struct sprite_cache *cache, const struct sprite_key *key)
{
    struct sprite_image *image = blank_image(key);
    if (!image)
        return NULL;
    for (int i = 0; i < key->figure.count; i++) {
        const struct sprite_image *part = find_part(cache, *key, i);
        if (!part) {
            free(image);
            return NULL;
        }
        pixels_lay(image->pixels, part->pixels, key->width * key->height);
    }
    return keep(cache, image);
}

const struct sprite_image *sprite_cache_find(struct sprite_cache *cache, const SDL_Surface *surface,
                                             const struct figure *figure, int width, int height)
{
    const struct sprite_key key = {*figure, width, height, pixels_are_reversed(surface)};
    if (figure->count == 1)
        return find_part(cache, key, 0);
    const struct sprite_image *known = look_up(cache, &key);
    return known ? known : assemble(cache, &key);
}

void sprite_image_paint(const struct sprite_image *image, SDL_Surface *surface, int x, int y,
                        uint32_t opacity)
{
    const SDL_Rect clip = surface->clip_rect;
    const int left = int_max(x, clip.x), bottom = int_min(y + image->key.height, clip.y + clip.h);
    const int count = int_min(x + image->key.width, clip.x + clip.w) - left;
    for (int row = int_max(y, clip.y); row < bottom && count > 0; row++) {
        const uint32_t *from = image->pixels + (ptrdiff_t)(row - y) * image->key.width + left - x;
        if (opacity == PIXEL_WHOLE)
            pixels_lay(pixels_at(surface, left, row), from, count);
        else
            pixels_lay_faded(pixels_at(surface, left, row), from, opacity, count);
    }
}

bool figure_paint(struct sprite_cache *cache, SDL_Surface *surface, const struct figure *figure,
                  SDL_Rect rect, uint32_t opacity)
{
    if (figure->count == 0 || !SDL_HasIntersection(&rect, &surface->clip_rect))
        return true;
    sprite_cache_trim(cache);
    const struct sprite_image *image = sprite_cache_find(cache, surface, figure, rect.w, rect.h);
    if (image)
        sprite_image_paint(image, surface, rect.x, rect.y, opacity);
    return image != NULL;
}

void sprite_cache_trim(struct sprite_cache *cache)
{
    if (cache->bytes > CACHE_MOST_BYTES)
        sprite_cache_clear(cache);
}

void sprite_cache_clear(struct sprite_cache *cache)
{
    for (size_t i = 0; i < SPRITE_CACHE_BUCKETS; i++) {
        while (cache->buckets[i]) {
            struct sprite_image *image = cache->buckets[i];
            cache->buckets[i] = image->next;
            free(image);
        }
    }
    cache->bytes = 0;
}
