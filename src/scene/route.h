/* The lines and numbers of a scene's runs. */
#pragma once

#include "scene/scene.h"

/* The runs being played and, if the scene asks for them, all of the solution's behind those. */
void route_draw_lines(const struct scene *scene, struct draw_list *list);
void route_draw_numbers(const struct scene *scene, struct draw_list *list);
