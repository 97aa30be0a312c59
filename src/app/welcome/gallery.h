/* The examples' cards, with what the user has achieved on each. */
#pragma once

#include "app/course/examples.h"

#include <sprig/sprig.h>

struct screen;
struct gallery;

/* NULL when out of memory. */
struct gallery *gallery_create(void);
/* NULL is allowed. */
void gallery_free(struct gallery *gallery);

struct gallery_view {
    struct screen *screen;
    const struct settings *settings;
    bool predicts; /* no card gives an answer away, and ticks are for predictions */
};

/* Returns the example whose card was clicked, or NULL. */
const struct example *gallery_draw(struct gallery *gallery, struct gallery_view view,
                                   struct sprig_rect rect);
/* "3 of 40 won" */
struct label gallery_progress(const struct gallery *gallery, struct gallery_view view);
/* Gives the keyboard to the next card that way, or if no card has it, to the last that had. */
void gallery_move(struct gallery *gallery, struct sprig *ui, enum direction direction);
