/* The fields for a case's size, and the dialog that changes it. */
#pragma once

#include "hedgehop/puzzle.h"

#include <sprig/sprig.h>

struct app;

enum { SIZE_FORM_HEIGHT = SPRIG_HEADING_HEIGHT + SPRIG_CONTROL_HEIGHT + SPRIG_HEADING_HEIGHT };

/* Cuts its place off the top of `*rect`. False, and says why, if no case can have that size. */
bool size_form(struct sprig *ui, struct sprig_rect *rect, const struct puzzle *puzzle,
               struct point *size);

void size_open_dialog(struct app *app);
