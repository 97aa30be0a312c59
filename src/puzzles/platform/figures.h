/* What stands and moves in a level: the brothers, their goals, and how their runs end. */
#pragma once

#include "draw/scene.h"

/* A brother standing, or a goal; empty for any other tile. */
struct figure platform_marker_figure(char tile);
void platform_draw_markers(const struct scene *scene, struct draw_list *list);
void platform_draw_runners(const struct scene *scene, struct draw_list *list);
