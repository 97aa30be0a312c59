/* A diagram's frames, shrunk to fit the dialog. */
#pragma once

#include "render/encode.h"

struct export_preview {
    struct diagram *diagram; /* its own copy */
    struct diagram_size size;
    struct rasterizer rasterizer;
    SDL_Surface *image;
    uint32_t (*sums)[4]; /* for each pixel of a row: red, green, blue, and the pixels summed */
    size_t frame;        /* the one in `image` */
};

/* Draws the first frame, no larger than `room`. It needs freeing after a failure too. */
bool preview_create(struct export_preview *preview, const struct diagram *diagram, SDL_Point room,
                    const struct progress *progress, struct error *error);
void preview_free(struct export_preview *preview);

/* Draws the frame that is due after so many seconds of looping. */
bool preview_play(struct export_preview *preview, double seconds, struct error *error);
