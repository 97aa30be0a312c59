/* A poster's frames, shrunk to fit the dialog. */
#pragma once

#include "render/rasterize.h"

struct preview {
    struct poster *poster; /* its own copy */
    struct poster_size size;
    struct press press;
    SDL_Surface *image;
    uint32_t (*sums)[4]; /* for each pixel of a row: red, green, blue, and the pixels summed */
    size_t frame;        /* the one in `image` */
};

/* Draws the first frame, no larger than `room`. It needs freeing after a failure too. */
bool preview_create(struct preview *preview, const struct poster *poster, SDL_Point room,
                    const struct progress *progress, struct error *error);
void preview_free(struct preview *preview);

/* Draws the frame that is due after so many seconds of looping. */
bool preview_play(struct preview *preview, double seconds, struct error *error);
