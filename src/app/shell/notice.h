/* What the window says without asking for an answer. */
#pragma once

#include "hedgehop/error.h"

#include <sprig/sprig.h>

struct app;

enum tone { TONE_PLAIN, TONE_GOOD, TONE_WARNING, TONE_BAD };

struct notice {
    char text[ERROR_MESSAGE_SIZE];
    enum tone tone;
    double until;
    bool covered; /* a dialog has opened since */
};

/* Shows a sentence at the foot of the canvas, for about as long as it takes to read. A dialog
 * covers it; one that comes while a dialog is open stands clear of that, at the window's top. */
void notice_show(struct app *app, enum tone tone, const char *format, ...) PRINTF_LIKE(3);
/* Before the dialogs are drawn, and after. */
void notice_draw_under_dialogs(struct app *app, struct sprig_rect canvas);
void notice_draw_over_dialogs(struct app *app, struct sprig_rect canvas, struct sprig_rect window);

/* If the reader had something to say of the document, cuts a banner off the top of `*rect`. */
void notice_draw_banner(struct app *app, struct sprig_rect *rect);

SDL_Color tone_color(enum tone tone);
