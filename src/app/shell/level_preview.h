/* A small level on show with one of its runs, which plays while the pointer is over it. */
#pragma once

#include "app/shell/screen.h"
#include "draw/scene.h"

/* It points into itself, so it must stay where it is. Start from {0}, and fill in `level` and
 * `solution`, which it then owns. */
struct level_preview {
    struct level level;
    struct solution solution;
    struct mask mask; /* cells to mark, if it has flags; borrowed */
    bool hides_answer;
    bool shows_actor; /* at rest, at his start: for a level with no marker of his */

    struct stage *stage;
    struct timeline *timeline;
    bool playing;
    double started_at;
};

/* Fills in a copy of the level, and its solution. */
bool level_preview_solve(struct level_preview *preview, const struct level *level,
                         struct error *error);
/* Makes it ready to draw one of the solution's runs. */
bool level_preview_stage(struct level_preview *preview, size_t run, struct error *error);
void level_preview_free(struct level_preview *preview);

/* As large as whole pixels to the cell allow. Draws nothing unless it is staged. */
void level_preview_draw(struct screen *screen, struct level_preview *preview,
                        struct sprig_rect rect, bool plays);
