#include "render/export/encoders.h"
#include "render/export/inks.h"
#include "render/export/press.h"

#include <cgif.h>
#include <stdlib.h>

/* The frames whose colours make the palette, spread evenly from the first to the last. */
enum { SAMPLED_FRAMES = 16 };

struct reel {
    struct poster *poster;
    struct poster_size size;
    struct press press;
    struct inks inks;
    uint8_t *indexes; /* of one frame */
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

static bool add_frame(struct reel *reel, CGIF *gif, size_t frame, struct error *error)
{
    const int width = reel->size.width;
    if (!press_load(&reel->press, reel->poster, frame, error))
        return false;
    for (int y = 0; y < reel->size.height; y++) {
        const uint32_t *row = press_row(&reel->press, y, error);
        if (!row)
            return false;
        inks_match(&reel->inks, row, width, reel->indexes + (ptrdiff_t)y * width);
    }
    CGIF_FrameConfig config = {
        .pImageData = reel->indexes,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = 100 / POSTER_FRAMES_A_SECOND,
    };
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
        .numGlobalPaletteEntries = (uint16_t)reel->inks.count,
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

bool gif_encode(struct poster *poster, struct buffer *out, const struct progress *progress,
                struct error *error)
{
    struct reel reel = {.poster = poster, .size = poster_size(poster)};
    reel.indexes = malloc((size_t)reel.size.width * (size_t)reel.size.height);
    const bool ok = (reel.indexes || error_no_memory(error)) && inks_create(&reel.inks, error) &&
                    press_open(&reel.press, reel.size, error) &&
                    choose_inks(&reel, progress, error) && write_gif(&reel, out, progress, error);
    press_close(&reel.press);
    inks_free(&reel.inks);
    free(reel.indexes);
    return ok;
}
