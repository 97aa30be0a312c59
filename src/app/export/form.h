/* The export dialog's controls. Their values last from one export to the next. */
#pragma once

#include "export/export_case.h"

#include <sprig/sprig.h>

struct app;

enum form_routes { ROUTES_CHOSEN, ROUTES_ALL, ROUTES_NONE };

struct form {
    int format; /* an enum export_format */

    int routes;           /* an enum form_routes */
    struct choice choice; /* with ROUTES_CHOSEN; without a case */
    int theme;            /* an enum theme */
    bool automatic_cell;
    int cell;

    int one_case; /* 0 for all */
    bool trace;
};

#define FORM_DEFAULTS ((struct form){.format = EXPORT_PNG, .automatic_cell = true, .cell = 32})

/* Takes up the route that is on show. */
void form_follow_window(struct form *form, const struct app *app);
void form_draw(struct form *form, struct app *app, struct sprig_rect rect);
/* What the controls ask for. Those that the format does not show have no say. */
struct export_options form_options(const struct form *form, const struct app *app);
