/* What the files of the "why?" view share. */
#pragma once

#include "app/shell/app.h"
#include "app/why/explain_job.h"

enum why_view { VIEW_AS_IT_IS, VIEW_REPAIRED };

struct why {
    struct inquiry *inquiry; /* NULL while the case is being solved, or without memory */
    struct errand *dropped;
    enum why_view view;
    double time;        /* in the view's timeline; INFINITY for its end */
    size_t next_change; /* that the legend goes to */
    struct sprig_scroll scroll;
};

/* The run on show, or NULL. */
struct timeline *why_timeline(const struct why *why);

/* What the picture points at. The panel's legend has the same colours. */
enum clue {
    CLUE_REGION,
    CLUE_END,
    CLUE_OBSTACLE,
    CLUE_BORROWED,
    CLUE_FOLLOWED,
    CLUE_UNTOUCHED,
    CLUE_REPAIR
};
uint32_t why_color(const struct inquiry *inquiry, enum clue clue);

void why_draw_scene(struct app *app, struct draw_list *list);
void why_draw_panel(struct app *app, struct sprig_rect rect);
void why_draw_bar(struct app *app, struct sprig_rect rect);
