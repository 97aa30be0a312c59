/* What the export dialog shows of an order: the picture or the text, its size, and how far it is.
 * The order may be NULL, while the last one is still stopping. */
#pragma once

#include "app/export/export_job.h"

#include <sprig/sprig.h>

struct app;

/* The largest preview, in units. */
enum { PROOF_WIDTH = 600, PROOF_HEIGHT = 440 };

/* An animation has been playing for `seconds`. */
void proof_draw(struct app *app, struct sprig_rect rect, struct order *order, double seconds);
/* One line. */
void proof_draw_size(struct sprig *ui, struct sprig_rect rect, struct order *order);
