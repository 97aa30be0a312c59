/* The panel on the right, and its sections for modes that lay out their own. */
#pragma once

#include <sprig/sprig.h>

struct app;

/* Output, runs, the mode's detail and overlays, from top to bottom. */
void results_draw(struct app *app, struct sprig_rect rect);

/* These cut what they need off the top of `*rect`, but the overlays off its bottom. */
void results_draw_output(struct app *app, struct sprig_rect *rect);
void results_draw_runs(struct app *app, struct sprig_rect *rect);
void results_draw_overlays(struct app *app, struct sprig_rect *rect);

/* These fill `rect`. The steps give some of it to the problems, if there are any. */
void results_draw_steps(struct app *app, struct sprig_rect rect);
void results_draw_problems(struct app *app, struct sprig_rect rect);

/* What results_draw_runs() does for each puzzle. They need a solved analysis. */
void results_draw_matrix(struct app *app, struct sprig_rect *rect);
void results_draw_entrances(struct app *app, struct sprig_rect *rect);

enum { RESULTS_SECTION_GAP = 10 };
