/* Every picture format, those that need SDL included. None needs a display or the main thread. */
#pragma once

#include "cli/cli.h"
#include "export/export.h"
#include "render/render.h"

diagram_encoder png_encode, gif_encode;

/* NULL for the formats that are not pictures. */
extern diagram_encoder *const picture_encoders[EXPORT_FORMAT_COUNT];

/* `hedgehop export` as hedgehop-gui runs it, with pictures. */
extern const struct subcommand picture_export_command;

/* Turns sheets into rows of pixels. It draws a band at a time, so that memory does not grow with a
 * picture's height. */
struct rasterizer {
    struct renderer *renderer;
    SDL_Surface *band;
    const struct sheet *sheet;
    int top; /* the sheet's row at which the band starts */
};

/* The rasterizer needs closing after a failure too. */
bool rasterizer_open(struct rasterizer *rasterizer, struct diagram_size size, struct error *error);
void rasterizer_close(struct rasterizer *rasterizer);

/* Takes up a frame of the diagram that it was opened for. */
bool rasterizer_load(struct rasterizer *rasterizer, struct diagram *diagram, size_t frame,
                     struct error *error);
/* A row of that frame, whose pixels' low bits are 0xRRGGBB. It lasts until the next call. */
const uint32_t *rasterizer_row(struct rasterizer *rasterizer, int y, struct error *error);
