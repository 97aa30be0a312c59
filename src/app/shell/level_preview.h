/* A small level on show with one of its runs, which plays while the pointer is over it. */
#pragma once

#include "draw/scene.h"

#include <sprig/sprig.h>

struct app;

/* It points into itself, so it must stay where it is. Start from {0}, and fill in `level` and
 * `solution`, which it then owns. */
struct diorama {
    struct level level;
    struct solution solution;
    struct mask mask; /* cells to mark, if it has flags; borrowed */
    bool shows_actor; /* at rest, at his start: for a level with no marker of his */

    struct stage *stage;
    struct timeline *timeline;
    bool playing;
    double started_at;
};

/* Fills in a copy of the level, and its solution. */
bool diorama_solve(struct diorama *diorama, const struct level *level, struct error *error);
/* Makes it ready to draw one of the solution's runs. */
bool diorama_stage(struct diorama *diorama, size_t run, struct error *error);
void diorama_free(struct diorama *diorama);

/* As large as whole pixels to the cell allow. Draws nothing unless it is staged. */
void diorama_draw(struct app *app, struct diorama *diorama, struct sprig_rect rect, bool plays);
