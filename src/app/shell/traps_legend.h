/* What the hatching of the Traps overlay means, or why there is none. */
#pragma once

#include "app/shell/auto_solver.h"

/* At the top of `canvas`. `reach` must have its traps. */
void traps_legend_draw(struct sprig *ui, struct sprig_rect canvas, const struct reach_map *reach);
