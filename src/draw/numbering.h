/* The numbers along a scene's routes: as many as there is room to read. */
#pragma once

#include "draw/scene.h"

void numbering_draw(const struct scene *scene, struct draw_list *list);
