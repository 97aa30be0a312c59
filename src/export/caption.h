/* The words over and under an animation: who is running, how far they are, and the answer. */
#pragma once

#include "export/film.h"

/* The room that they need, in points. */
enum { CAPTION_MARGIN = 20, CAPTION_ABOVE = 56, CAPTION_BELOW = 40, CAPTION_LEAST_WIDTH = 560 };

void caption_draw(struct draw_list *list, const struct poster_subject *subject,
                  const struct frame *frame, double speed);
