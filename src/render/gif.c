#include "base/number.h"
#include "render/encode.h"

#include <cgif.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* One short of a GIF's 256, which leaves an index to mean "unchanged". */
enum { PALETTE_MOST = 255 };

/* The one palette of a GIF: sample some rows of pixels, then choose, and then match any. Every
 * entry is a colour that the frames really have, and there is no dithering, so flat areas keep
 * their exact colour and nothing shimmers from frame to frame. */
struct gif_palette {
    uint8_t rgb[PALETTE_MOST + 1][3];
    int count;
    struct shade *shades; /* a hash table of the colours met */
    size_t shade_count;
};

enum { SLOT_BITS = 17, SLOTS = 1 << SLOT_BITS, MOST_SHADES = SLOTS / 4 * 3 };

struct shade {
    uint32_t rgb;
    uint32_t uses; /* 0 in an empty slot */
    int entry;     /* -1 until it is matched */
};

/* A sampled colour, while the entries are being chosen. */
struct color_candidate {
    uint32_t rgb;
    float weight;
    int distance; /* to the nearest entry so far */
};

static bool palette_create(struct gif_palette *palette, struct error *error)
{
    *palette = (struct gif_palette){.shades = calloc(SLOTS, sizeof *palette->shades)};
    return palette->shades || error_no_memory(error);
}

static void palette_free(struct gif_palette *palette)
{
    free(palette->shades);
    *palette = (struct gif_palette){0};
}

/* Counts a use of the colour. NULL when it is new and the table is full. */
static struct shade *meet(struct gif_palette *palette, uint32_t rgb, int uses)
{
    uint32_t slot = rgb * 0x9E3779B1U >> (32 - SLOT_BITS);
    while (palette->shades[slot].uses > 0 && palette->shades[slot].rgb != rgb)
        slot = (slot + 1) % SLOTS;
    struct shade *shade = &palette->shades[slot];
    if (shade->uses == 0) {
        if (palette->shade_count == MOST_SHADES)
            return NULL;
        palette->shade_count++;
        *shade = (struct shade){.rgb = rgb, .entry = -1};
    }
    shade->uses += (uint32_t)uses;
    return shade;
}

static int count_alike(const uint32_t *pixels, int count)
{
    int length = 1;
    while (length < count && pixels[length] == pixels[0])
        length++;
    return length;
}

static void palette_sample(struct gif_palette *palette, const uint32_t *pixels, int count)
{
    for (int i = 0, length; i < count; i += length) {
        length = count_alike(pixels + i, count - i);
        meet(palette, color_rgb(pixels[i]), length);
    }
}

/* Squared, and weighted roughly as the eye weighs the channels. */
static int distance(uint32_t rgb, const uint8_t entry[3])
{
    const int red = (int)(rgb >> 16) - entry[0], green = (int)(rgb >> 8 & 0xFF) - entry[1],
              blue = (int)(rgb & 0xFF) - entry[2];
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* The colour that is worst served, for how much there is of it; NULL when all have their entry. */
static const struct color_candidate *neediest(const struct color_candidate *candidates,
                                              size_t count)
{
    const struct color_candidate *worst = NULL;
    float most = 0;
    for (size_t i = 0; i < count; i++) {
        const float need = candidates[i].weight * (float)candidates[i].distance;
        if (need > most) {
            most = need;
            worst = &candidates[i];
        }
    }
    return worst;
}

static void add_entry(struct gif_palette *palette, uint32_t rgb, struct color_candidate *candidates,
                      size_t count)
{
    uint8_t *entry = palette->rgb[palette->count++];
    for (int channel = 0; channel < 3; channel++)
        entry[channel] = (uint8_t)(rgb >> (16 - 8 * channel));
    for (size_t i = 0; i < count; i++)
        candidates[i].distance =
            int_min(candidates[i].distance, distance(candidates[i].rgb, entry));
}

static bool palette_choose(struct gif_palette *palette, struct error *error)
{
    struct color_candidate *candidates = malloc((palette->shade_count + 1) * sizeof *candidates);
    if (!candidates)
        return error_no_memory(error);
    size_t count = 0;
    /* Weighed by less than their area, or the sky would take every entry from the faces. */
    for (const struct shade *shade = palette->shades; shade < palette->shades + SLOTS; shade++)
        if (shade->uses > 0)
            candidates[count++] =
                (struct color_candidate){shade->rgb, powf((float)shade->uses, 0.7F), INT_MAX};
    for (const struct color_candidate *next;
         palette->count < PALETTE_MOST && (next = neediest(candidates, count));)
        add_entry(palette, next->rgb, candidates, count);
    free(candidates);
    return true;
}

static int nearest_entry(const struct gif_palette *palette, uint32_t rgb)
{
    int nearest = 0, least = INT_MAX;
    for (int i = 0; i < palette->count; i++) {
        const int away = distance(rgb, palette->rgb[i]);
        if (away < least) {
            least = away;
            nearest = i;
        }
    }
    return nearest;
}

static int entry_of(struct gif_palette *palette, uint32_t rgb)
{
    struct shade *shade = meet(palette, rgb, 1);
    if (!shade)
        return nearest_entry(palette, rgb);
    if (shade->entry < 0)
        shade->entry = nearest_entry(palette, rgb);
    return shade->entry;
}

static void palette_match(struct gif_palette *palette, const uint32_t *pixels, int count,
                          uint8_t *indexes)
{
    for (int i = 0, length; i < count; i += length) {
        length = count_alike(pixels + i, count - i);
        memset(indexes + i, entry_of(palette, color_rgb(pixels[i])), (size_t)length);
    }
}

/* The frames whose colours make the palette, spread evenly from the first to the last. */
enum { SAMPLED_FRAMES = 16 };
/* When one pixel in so many changes, the camera has moved, and the whole frame packs better. */
enum { WHOLE_FRAME_SHARE = 8 };

struct gif_writer {
    struct diagram *diagram;
    struct diagram_size size;
    struct rasterizer rasterizer;
    struct gif_palette palette;
    size_t area;
    /* The latest frame: as drawn, as palette indexes, and with only the indexes that it changed. */
    uint32_t *pixels;
    uint8_t *shown, *changes;
};

static bool sample_frame(struct gif_writer *writer, size_t frame, struct error *error)
{
    if (!rasterizer_load(&writer->rasterizer, writer->diagram, frame, error))
        return false;
    for (int y = 0; y < writer->size.height; y++) {
        const uint32_t *row = rasterizer_row(&writer->rasterizer, y, error);
        if (!row)
            return false;
        palette_sample(&writer->palette, row, writer->size.width);
    }
    return true;
}

static bool choose_palette(struct gif_writer *writer, const struct progress *progress,
                           struct error *error)
{
    const size_t last = writer->size.frames - 1;
    for (size_t i = 0; i < SAMPLED_FRAMES && i <= last; i++)
        if (!export_go_on(progress, 0, error) ||
            !sample_frame(writer, last * i / (SAMPLED_FRAMES - 1), error))
            return false;
    return palette_choose(&writer->palette, error);
}

/* Brings a row of `shown` up to date. Returns how many of its pixels changed. */
static size_t update_row(struct gif_writer *writer, const uint32_t *pixels, int y, bool is_first)
{
    const size_t width = (size_t)writer->size.width, start = (size_t)y * width;
    uint8_t *shown = writer->shown + start, *changes = writer->changes + start;
    const uint8_t unchanged = (uint8_t)writer->palette.count;
    if (!is_first && memcmp(writer->pixels + start, pixels, width * sizeof *pixels) == 0) {
        memset(changes, unchanged, width);
        return 0;
    }
    memcpy(writer->pixels + start, pixels, width * sizeof *pixels);
    palette_match(&writer->palette, pixels, writer->size.width, changes);
    size_t count = 0;
    for (size_t x = 0; x < width; x++) {
        const uint8_t entry = changes[x];
        const bool differs = is_first || entry != shown[x];
        changes[x] = differs ? entry : unchanged;
        shown[x] = entry;
        count += differs;
    }
    return count;
}

/* cgif could find the unchanged pixels itself, but that takes it longer than all the drawing. */
static bool add_frame(struct gif_writer *writer, CGIF *gif, size_t frame, struct error *error)
{
    if (!rasterizer_load(&writer->rasterizer, writer->diagram, frame, error))
        return false;
    size_t changed = 0;
    for (int y = 0; y < writer->size.height; y++) {
        const uint32_t *row = rasterizer_row(&writer->rasterizer, y, error);
        if (!row)
            return false;
        changed += update_row(writer, row, y, frame == 0);
    }
    CGIF_FrameConfig config = {.pImageData = writer->shown, .delay = 100 / DIAGRAM_FRAMES_A_SECOND};
    if (changed < writer->area / WHOLE_FRAME_SHARE) {
        config.pImageData = writer->changes;
        config.attrFlags = CGIF_FRAME_ATTR_HAS_SET_TRANS;
        config.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        config.transIndex = (uint8_t)writer->palette.count;
    }
    return cgif_addframe(gif, &config) == CGIF_OK || error_no_memory(error);
}

static int append_bytes(void *context, const uint8_t *bytes, const size_t size)
{
    struct buffer *out = context;
    buffer_append(out, bytes, size);
    return out->failed ? -1 : 0;
}

/* From 0.4 on, cgif merges frames that are alike unless it is told not to. */
#ifndef CGIF_GEN_KEEP_IDENT_FRAMES
#define CGIF_GEN_KEEP_IDENT_FRAMES 0
#endif

static bool write_gif(struct gif_writer *writer, struct buffer *out,
                      const struct progress *progress, struct error *error)
{
    CGIF *gif = cgif_newgif(&(CGIF_Config){
        .pGlobalPalette = &writer->palette.rgb[0][0],
        .numGlobalPaletteEntries = (uint16_t)(writer->palette.count + 1),
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .genFlags = CGIF_GEN_KEEP_IDENT_FRAMES,
        .numLoops = CGIF_INFINITE_LOOP,
        .width = (uint16_t)writer->size.width,
        .height = (uint16_t)writer->size.height,
        .pWriteFn = append_bytes,
        .pContext = out,
    });
    if (!gif)
        return error_no_memory(error);
    bool ok = true;
    for (size_t i = 0; ok && i < writer->size.frames; i++)
        ok = add_frame(writer, gif, i, error) &&
             export_go_on(progress, (double)(i + 1) / (double)writer->size.frames, error);
    const bool closed = cgif_close(gif) == CGIF_OK;
    return ok && (closed || error_no_memory(error));
}

static bool writer_open(struct gif_writer *writer, struct diagram *diagram, struct error *error)
{
    const struct diagram_size size = diagram_size(diagram);
    const size_t area = (size_t)size.width * (size_t)size.height;
    *writer = (struct gif_writer){
        .diagram = diagram,
        .size = size,
        .area = area,
        .pixels = calloc(area, sizeof *writer->pixels),
        .shown = calloc(area, 1),
        .changes = calloc(area, 1),
    };
    if (!writer->pixels || !writer->shown || !writer->changes)
        return error_no_memory(error);
    return palette_create(&writer->palette, error) &&
           rasterizer_open(&writer->rasterizer, size, error);
}

static void writer_close(struct gif_writer *writer)
{
    rasterizer_close(&writer->rasterizer);
    palette_free(&writer->palette);
    free(writer->changes);
    free(writer->shown);
    free(writer->pixels);
}

bool gif_encode(struct diagram *diagram, struct buffer *out, const struct progress *progress,
                struct error *error)
{
    struct gif_writer writer;
    const bool ok = writer_open(&writer, diagram, error) &&
                    choose_palette(&writer, progress, error) &&
                    write_gif(&writer, out, progress, error);
    writer_close(&writer);
    return ok;
}
