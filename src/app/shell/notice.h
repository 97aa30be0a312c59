/* What the window says without asking for an answer. */
#pragma once

#include "app/shell/screen.h"

enum tone { TONE_PLAIN, TONE_GOOD, TONE_WARNING, TONE_BAD };

struct notice {
    struct screen *screen;
    char text[ERROR_MESSAGE_SIZE];
    enum tone tone;
    double until;
    bool covered; /* a dialog has opened since */
};

/* Shows a sentence at the foot of the canvas, for about as long as it takes to read. A dialog
 * covers it; one that comes while a dialog is open stands clear of that, at the window's top. */
void notice_show(struct notice *notice, enum tone tone, const char *format, ...) PRINTF_LIKE(3);
void notice_draw_at_foot(const struct notice *notice, struct sprig_rect canvas);
void notice_draw_at_top(const struct notice *notice, struct sprig_rect window);

SDL_Color tone_color(enum tone tone);
