/* The blocks beside or under a still: the answer, the routes, the moves and the key. */
#pragma once

#include "export/poster.h"

enum { LEGEND_WIDTH = 300 };

enum legend_block { LEGEND_ANSWER, LEGEND_ROUTES, LEGEND_MOVES, LEGEND_KEY, LEGEND_BLOCK_COUNT };

/* Draws a block in points and returns its height, which is 0 when it has nothing to say.
 * `tints` has the route_tint() of each run shown. With a NULL list and tints it only measures. */
double legend_draw(struct draw_list *list, const struct poster_subject *subject,
                   const uint32_t *tints, enum legend_block block, struct vec corner);
