/* The panel on the right, and its sections for modes that lay out their own. */
#pragma once

#include "app/shell/feature.h"
#include "app/shell/screen.h"

/* What the panel keeps from frame to frame. */
struct results {
    struct choice_list outputs, runs, steps;
    struct sprig_scroll problems, differences;
    bool whole_file; /* in the contest output */
};

extern const struct feature results_feature;

/* Output, runs, the mode's detail and overlays, from top to bottom. */
void results_draw(struct app *app, struct sprig_rect rect);

/* These cut what they need off the top of `*rect`, but the overlays off its bottom. */
void results_draw_output(struct app *app, struct sprig_rect *rect);
void results_draw_runs(struct app *app, struct sprig_rect *rect);
void results_draw_overlays(struct app *app, struct sprig_rect *rect);

/* These fill `rect`. The steps give some of it to the problems, if there are any. */
void results_draw_steps(struct app *app, struct sprig_rect rect);
void results_draw_problems(struct app *app, struct sprig_rect rect);

struct differences_view {
    const char *const *sides; /* a short name for each of the two rules */
    bool lists_all;           /* the runs that do not differ too */
};

/* The runs that differ under the other rules, and how each ends. Both sides must be solved. */
void results_draw_differences(struct app *app, struct sprig_rect rect,
                              struct differences_view view);

/* What the rules call the tile on which a run starts. */
const char *results_start_name(const struct rules *rules);
/* Whether a run that fails gets a "why?". */
bool results_can_explain(const struct app *app);

enum { RESULTS_SECTION_GAP = 10 };
