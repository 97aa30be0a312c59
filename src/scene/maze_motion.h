/* How the walker moves. See struct look for the contracts. */
#pragma once

#include "scene/look.h"

struct figure walker_figure(int entrance);
void walker_trace(struct draw_list *list, const struct run *run, struct stretch stretch);
struct vec walker_midpoint(const struct run *run, size_t step, bool in_lane);
struct pose walker_pose(const struct grid *grid, const struct run *run, struct moment moment);
/* Turns a walker at the end of his run this share of the way to face the goal. */
void walker_turn_toward(struct pose *pose, const struct run *run, struct point goal, double share);
