/* Presenting to a room: the whole screen for the level, with a caption in large type. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature present_feature;

/* Draws the caption along the bottom of the window, and cuts it off `*rect`. */
void present_draw_caption(struct app *app, struct sprig_rect *rect);
/* Takes the keys that mean something else while presenting. */
bool present_take_key(struct app *app, struct shortcut key);
