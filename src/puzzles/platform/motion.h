/* How the brothers move. See struct look for the contracts. */
#pragma once

#include "draw/look.h"

struct figure brother_standing(int brother);
struct pace brother_pace(const struct grid *grid, const struct run *run, size_t step, size_t falls);
void brother_trace(struct draw_list *list, const struct run *run, struct stretch stretch);
struct vec brother_place(const struct run *run, size_t step, double share, bool in_lane);
struct pose brother_pose(const struct grid *grid, const struct run *run, struct moment moment);
