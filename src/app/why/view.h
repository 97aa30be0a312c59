/* What the "why?" mode shows: a picture on the level, and words in the panel. */
#pragma once

#include "app/why/explain_job.h"
#include "export/exhibit.h"

#include <sprig/sprig.h>

enum why_view { VIEW_AS_IT_IS, VIEW_REPAIRED };

struct why {
    struct explain_job *job; /* NULL while the case is being solved, or without memory */
    enum why_view view;
    double time;        /* in the view's timeline; INFINITY for its end */
    size_t next_change; /* that the legend goes to */
    struct sprig_scroll scroll;
};

/* The run on show, or NULL. */
struct timeline *why_timeline(const struct why *why);

/* The picture and the legend share these colours. */
uint32_t why_clue_color(const struct explain_job *job, enum clue clue);
uint32_t why_repair_color(const struct explain_job *job);

/* `scene` has the stage, and the overlays that the user has chosen. */
void why_draw_picture(const struct why *why, struct scene scene, struct draw_list *list);
/* The same picture, with its words, for Export. */
bool why_exhibit(const struct why *why, struct exhibit *exhibit, struct error *error);
/* Appends the reason or, in the repaired view, the repair. */
void why_tell(const struct why *why, struct buffer *out);
/* Gives the place of the legend's line that was clicked, or NOWHERE. */
struct point why_draw_words(struct why *why, struct sprig *ui, struct sprig_rect rect);
