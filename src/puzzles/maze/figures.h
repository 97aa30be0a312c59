/* What stands and moves in a maze: entrances, the goal, walkers and their sight of it. */
#pragma once

#include "draw/scene.h"

void maze_draw_plate(struct draw_list *list, struct box box, int number, enum outcome outcome);
void maze_draw_markers(const struct scene *scene, struct draw_list *list);
void maze_draw_runners(const struct scene *scene, struct draw_list *list);
