/* Edit: drawing levels and mazes. */
#pragma once

#include "app/shell/mode.h"

extern const struct feature edit_feature;
extern const struct mode edit_mode;

/* A tile as the palette shows it. */
void edit_draw_tile(struct app *app, struct sprig_rect rect, const struct puzzle *puzzle,
                    char tile);
