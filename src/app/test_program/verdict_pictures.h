/* In the report: each move as it should be, beside the move as the program has it. */
#pragma once

#include "app/shell/level_preview.h"
#include "judge/infer/tell.h"

/* It points into itself and borrows the inference, so it must stay where it is. */
struct verdict_pictures {
    struct screen *screen;
    const struct difference *differences[INFERENCE_MOST_PICTURES];
    struct level_preview previews[INFERENCE_MOST_PICTURES][2];
    size_t count;
};

/* A picture that there is no memory for is left blank. */
void verdict_pictures_open(struct verdict_pictures *pictures, struct screen *screen,
                           const struct inference *inference);
void verdict_pictures_close(struct verdict_pictures *pictures);
/* Takes the room that it needs from the top of `rect`. */
void verdict_pictures_draw(struct verdict_pictures *pictures, struct sprig_rect *rect);
