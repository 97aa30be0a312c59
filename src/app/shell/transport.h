/* The bar that plays something: its buttons, the scrubber and the speed, which all modes share. */
#pragma once

#include "app/shell/feature.h"

struct transport {
    /* With "watch" its commands are watch.start, .back, .play, .forward, .end and .follow. */
    const char *commands;
    bool playing;
    double time, duration; /* there is no scrubber without a duration */
    size_t done, total;    /* shown as "3 / 12" */
    SDL_Color color;
};

/* True when the user has moved the scrubber, and with it `time`. */
bool transport_draw(struct app *app, struct sprig_rect rect, struct transport *transport);
/* So many places up or down the list of speeds. */
void transport_change_speed(struct app *app, int by);
