/* What the window says without asking for an answer. */
#pragma once

#include "base/error.h"

#include <sprig/sprig.h>

struct app;

enum tone { TONE_PLAIN, TONE_GOOD, TONE_WARNING, TONE_BAD };

struct notice {
    char text[ERROR_MESSAGE_SIZE];
    enum tone tone;
    double until;
};

/* Shows a sentence at the foot of the canvas, for about as long as it takes to read. */
void notice_show(struct app *app, enum tone tone, const char *format, ...) PRINTF_LIKE(3);
void notice_draw(struct app *app, struct sprig_rect rect);

/* If the reader had something to say of the document, cuts a banner off the top of `*rect`. */
void notice_draw_banner(struct app *app, struct sprig_rect *rect);

SDL_Color tone_color(enum tone tone);
