#include "render/encoders.h"
#include "render/gif_palette.h"
#include "render/rasterize.h"

#include <cgif.h>
#include <stdlib.h>
#include <string.h>

/* The frames whose colours make the palette, spread evenly from the first to the last. */
enum { SAMPLED_FRAMES = 16 };
/* When one pixel in so many changes, the camera has moved, and the whole frame packs better. */
enum { WHOLE_FRAME_SHARE = 8 };

struct reel {
    struct poster *poster;
    struct poster_size size;
    struct press press;
    struct inks inks;
    size_t area;
    /* The latest frame: as drawn, in inks, and with only the inks that it changed. */
    uint32_t *pixels;
    uint8_t *shown, *changes;
};

static bool sample_frame(struct reel *reel, size_t frame, struct error *error)
{
    if (!press_load(&reel->press, reel->poster, frame, error))
        return false;
    for (int y = 0; y < reel->size.height; y++) {
        const uint32_t *row = press_row(&reel->press, y, error);
        if (!row)
            return false;
        inks_sample(&reel->inks, row, reel->size.width);
    }
    return true;
}

static bool choose_inks(struct reel *reel, const struct progress *progress, struct error *error)
{
    const size_t last = reel->size.frames - 1;
    for (size_t i = 0; i < SAMPLED_FRAMES && i <= last; i++)
        if (!poster_go_on(progress, 0, error) ||
            !sample_frame(reel, last * i / (SAMPLED_FRAMES - 1), error))
            return false;
    return inks_choose(&reel->inks, error);
}

/* Brings a row of `shown` up to date. Returns how many of its pixels changed. */
static size_t update_row(struct reel *reel, const uint32_t *pixels, int y, bool is_first)
{
    const size_t width = (size_t)reel->size.width, start = (size_t)y * width;
    uint8_t *shown = reel->shown + start, *changes = reel->changes + start;
    const uint8_t unchanged = (uint8_t)reel->inks.count;
    if (!is_first && memcmp(reel->pixels + start, pixels, width * sizeof *pixels) == 0) {
        memset(changes, unchanged, width);
        return 0;
    }
    memcpy(reel->pixels + start, pixels, width * sizeof *pixels);
    inks_match(&reel->inks, pixels, reel->size.width, changes);
    size_t count = 0;
    for (size_t x = 0; x < width; x++) {
        const uint8_t ink = changes[x];
        const bool differs = is_first || ink != shown[x];
        changes[x] = differs ? ink : unchanged;
        shown[x] = ink;
        count += differs;
    }
    return count;
}

/* cgif could find the unchanged pixels itself, but that takes it longer than all the drawing. */
static bool add_frame(struct reel *reel, CGIF *gif, size_t frame, struct error *error)
{
    if (!press_load(&reel->press, reel->poster, frame, error))
        return false;
    size_t changed = 0;
    for (int y = 0; y < reel->size.height; y++) {
        const uint32_t *row = press_row(&reel->press, y, error);
        if (!row)
            return false;
        changed += update_row(reel, row, y, frame == 0);
    }
    CGIF_FrameConfig config = {.pImageData = reel->shown, .delay = 100 / POSTER_FRAMES_A_SECOND};
    if (changed < reel->area / WHOLE_FRAME_SHARE) {
        config.pImageData = reel->changes;
        config.attrFlags = CGIF_FRAME_ATTR_HAS_SET_TRANS;
        config.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        config.transIndex = (uint8_t)reel->inks.count;
    }
    return cgif_addframe(gif, &config) == CGIF_OK || error_no_memory(error);
}

static int append_bytes(void *context, const uint8_t *bytes, const size_t size)
{
    struct buffer *out = context;
    buffer_append(out, bytes, size);
    return out->failed ? -1 : 0;
}

static bool write_gif(struct reel *reel, struct buffer *out, const struct progress *progress,
                      struct error *error)
{
    CGIF *gif = cgif_newgif(&(CGIF_Config){
        .pGlobalPalette = &reel->inks.rgb[0][0],
        .numGlobalPaletteEntries = (uint16_t)(reel->inks.count + 1),
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .numLoops = CGIF_INFINITE_LOOP,
        .width = (uint16_t)reel->size.width,
        .height = (uint16_t)reel->size.height,
        .pWriteFn = append_bytes,
        .pContext = out,
    });
    if (!gif)
        return error_no_memory(error);
    bool ok = true;
    for (size_t i = 0; ok && i < reel->size.frames; i++)
        ok = add_frame(reel, gif, i, error) &&
             poster_go_on(progress, (double)(i + 1) / (double)reel->size.frames, error);
    const bool closed = cgif_close(gif) == CGIF_OK;
    return ok && (closed || error_no_memory(error));
}

static bool reel_open(struct reel *reel, struct poster *poster, struct error *error)
{
    const struct poster_size size = poster_size(poster);
    const size_t area = (size_t)size.width * (size_t)size.height;
    *reel = (struct reel){
        .poster = poster,
        .size = size,
        .area = area,
        .pixels = calloc(area, sizeof *reel->pixels),
        .shown = calloc(area, 1),
        .changes = calloc(area, 1),
    };
    if (!reel->pixels || !reel->shown || !reel->changes)
        return error_no_memory(error);
    return inks_create(&reel->inks, error) && press_open(&reel->press, size, error);
}

static void reel_close(struct reel *reel)
{
    press_close(&reel->press);
    inks_free(&reel->inks);
    free(reel->changes);
    free(reel->shown);
    free(reel->pixels);
}

bool gif_encode(struct poster *poster, struct buffer *out, const struct progress *progress,
                struct error *error)
{
    struct reel reel;
    const bool ok = reel_open(&reel, poster, error) && choose_inks(&reel, progress, error) &&
                    write_gif(&reel, out, progress, error);
    reel_close(&reel);
    return ok;
}
