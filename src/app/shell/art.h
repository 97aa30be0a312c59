/* The scene's sprites and colours, for use among the widgets. */
#pragma once

#include "draw/cast.h"

#include <sprig/sprig.h>

struct app;

SDL_Color art_color(uint32_t color);
/* The colour of an actor of the document's puzzle. */
SDL_Color art_actor_color(const struct app *app, int actor);

struct sprig_icon art_icon(struct app *app, enum sprite icon);
void art_figure(struct app *app, struct sprig_rect rect, struct figure figure);
void art_thumbnail(struct app *app, struct sprig_rect rect, const struct level *level);

/* False in the frames that only pass input to the widgets, where costly drawing can be left out. */
bool art_is_painting(const struct app *app);
