/* The layout and the timing of an animation. Runs to one goal play together, and the goals take
 * turns. A camera can follow only one runner, so a level that is too large to show whole has only
 * its best run played. */
#pragma once

#include "draw/scene.h"
#include "export/page.h"

/* What one frame shows. */
struct frame {
    struct timeline *const *timelines;
    size_t timeline_count;
    double time;
};

struct film {
    struct page page;
    double speed;
    struct frame *frames;
    size_t frame_count, frame_capacity;
    struct vec *centres; /* the camera's in each frame; NULL when the whole level is in view */
};

/* Borrows the timelines of the runs shown, at least one, in order of goal. `cell` may be 0.
 * The film needs freeing after a failure too. */
bool film_create(struct film *film, const struct poster_subject *subject,
                 struct timeline *const *timelines, int cell, struct error *error);
void film_free(struct film *film);

/* Whether it runs too fast for single moves to be made out. */
bool film_is_hurried(const struct film *film);
struct camera film_camera(const struct film *film, size_t frame);
