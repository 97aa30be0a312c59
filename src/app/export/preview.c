#include "app/export/preview.h"

#include "base/number.h"
#include "render/paint.h"

#include <stdlib.h>
#include <string.h>

static void add_row(struct export_preview *preview, const uint32_t *row)
{
    const int from = preview->size.width, to = preview->image->w;
    for (int column = 0, x = 0; column < to; column++) {
        uint32_t *sum = preview->sums[column];
        for (const int end = (column + 1) * from / to; x < end; x++) {
            sum[0] += row[x] >> 16 & 0xFF;
            sum[1] += row[x] >> 8 & 0xFF;
            sum[2] += row[x] & 0xFF;
            sum[3]++;
        }
    }
}

static void put_means(struct export_preview *preview, int line)
{
    uint32_t *pixels = pixels_at(preview->image, 0, line);
    for (int column = 0; column < preview->image->w; column++) {
        const uint32_t *sum = preview->sums[column];
        pixels[column] = sum[0] / sum[3] << 16 | sum[1] / sum[3] << 8 | sum[2] / sum[3];
    }
}

/* Each pixel is the mean of those that it stands for, so thin lines fade but never vanish. */
static bool draw_frame(struct export_preview *preview, size_t frame,
                       const struct progress *progress, struct error *error)
{
    const int from = preview->size.height, to = preview->image->h;
    preview->frame = frame;
    if (!rasterizer_load(&preview->rasterizer, preview->diagram, frame, error))
        return false;
    for (int line = 0, y = 0; line < to; line++) {
        memset(preview->sums, 0, (size_t)preview->image->w * sizeof *preview->sums);
        for (const int end = (line + 1) * from / to; y < end; y++) {
            const uint32_t *row = rasterizer_row(&preview->rasterizer, y, error);
            if (!row || !export_go_on(progress, (double)y / from, error))
                return false;
            add_row(preview, row);
        }
        put_means(preview, line);
    }
    return true;
}

bool preview_create(struct export_preview *preview, const struct diagram *diagram, SDL_Point room,
                    const struct progress *progress, struct error *error)
{
    const struct diagram_size size = diagram_size(diagram);
    const double fit = fmin(1, fmin((double)room.x / size.width, (double)room.y / size.height));
    const int width = int_max((int)(size.width * fit), 1);
    const int height = int_max((int)(size.height * fit), 1);
    *preview = (struct export_preview){
        .diagram = diagram_copy(diagram, error),
        .size = size,
        .image = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_XRGB8888),
        .sums = calloc((size_t)width, sizeof *preview->sums),
    };
    if (!preview->diagram || !preview->image || !preview->sums)
        return error_no_memory(error);
    return rasterizer_open(&preview->rasterizer, size, error) &&
           draw_frame(preview, 0, progress, error);
}

void preview_free(struct export_preview *preview)
{
    free(preview->sums);
    SDL_FreeSurface(preview->image);
    rasterizer_close(&preview->rasterizer);
    diagram_free(preview->diagram);
    *preview = (struct export_preview){0};
}

bool preview_play(struct export_preview *preview, double seconds, struct error *error)
{
    const size_t frame = (size_t)(seconds * DIAGRAM_FRAMES_A_SECOND) % preview->size.frames;
    return frame == preview->frame || draw_frame(preview, frame, NULL, error);
}
