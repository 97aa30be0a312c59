/* The strip along the top of the window. */
#pragma once

#include <sprig/sprig.h>

struct app;

void toolbar_draw(struct app *app, struct sprig_rect rect);
/* After everything that they drop down over. */
void toolbar_draw_menus(struct app *app);
