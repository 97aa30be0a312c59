/* A set of cells, shown by its outline as well as its colour. */
#pragma once

#include "draw/draw.h"

enum region_style { REGION_PLAIN, REGION_HATCHED };

/* Takes a mask with one entry a cell. Its colour is the outline's, and the tint is paler. From
 * afar there is only the tint. */
void region_draw(struct draw_list *list, struct mask mask, enum region_style style);
/* The same for a mask of a whole level, with no outline where a wall bounds the region anyway. */
void region_draw_in(struct draw_list *list, const struct level *level, struct mask mask,
                    enum region_style style);
