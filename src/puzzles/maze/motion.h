/* How the walker moves. See struct look for the contracts. */
#pragma once

#include "draw/look.h"

struct figure walker_figure(int entrance);
struct pace walker_pace(const struct grid *grid, const struct run *run, size_t step, size_t falls);
void walker_trace(struct draw_list *list, const struct run *run, struct stretch stretch);
struct vec walker_place(const struct run *run, size_t step, double share, bool in_lane);
struct pose walker_pose(const struct grid *grid, const struct run *run, struct moment moment);
/* Turns his eyes along a row or column, and leaves his hand where it is. */
void walker_look(struct pose *pose, struct point way);
