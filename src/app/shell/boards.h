/* The middle of the window: the canvas, or two of it side by side, with their rulers. */
#pragma once

#include <sprig/sprig.h>

struct app;

void boards_draw(struct app *app, struct sprig_rect rect);

/* Rulers start on where positions are talked about, and off elsewhere. Each keeps its setting. */
bool boards_have_rulers(const struct app *app);
void boards_toggle_rulers(struct app *app);
