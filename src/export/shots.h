/* A camera that follows a runner in a few steady shots. Each frame in which the camera moves
 * costs a GIF a whole picture, where a steady one costs only the runner. */
#pragma once

#include "draw/geometry.h"

/* Turns the runner's place in each frame into the centre of a view of this size, in cells. He is
 * never out of that view, and the view never leaves `bounds`. */
void shots_plan(struct vec *places, size_t count, struct vec view, struct box bounds,
                bool may_glide);
