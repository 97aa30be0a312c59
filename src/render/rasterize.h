/* Turns sheets into rows of pixels. It draws a band at a time, so that memory does not grow with a
 * picture's height. */
#pragma once

#include "export/poster.h"
#include "render/render.h"

struct press {
    struct renderer *renderer;
    SDL_Surface *band;
    const struct sheet *sheet;
    int top; /* the sheet's row at which the band starts */
};

/* The press needs closing after a failure too. */
bool press_open(struct press *press, struct poster_size size, struct error *error);
void press_close(struct press *press);

/* Takes up a frame of the poster that it was opened for. */
bool press_load(struct press *press, struct poster *poster, size_t frame, struct error *error);
/* A row of that frame, whose pixels' low bits are 0xRRGGBB. It lasts until the next call. */
const uint32_t *press_row(struct press *press, int y, struct error *error);
