/* The export dialog's controls. Their values last from one export to the next. */
#pragma once

#include "export/export.h"

#include <sprig/sprig.h>

enum form_routes { ROUTES_CHOSEN, ROUTES_ALL, ROUTES_NONE };

struct export_form {
    int format; /* an enum export_format */

    bool offers_screen, of_screen; /* the mode has an exhibit; and that is chosen */
    int routes;                    /* an enum form_routes */
    struct choice choice;          /* with ROUTES_CHOSEN; without a case */
    int theme;                     /* an enum theme */
    bool automatic_cell;
    int cell;
    int size;         /* a place in the list of sizes */
    struct point fit; /* with a size of the user's own */
    bool bare;
    int speed; /* a place in the list of speeds */

    int one_case; /* 0 for all */
    bool trace;

    int is_key; /* of a worksheet */
    char title[EXPORT_TEXT_SIZE], cases[EXPORT_TEXT_SIZE];
};

#define FORM_DEFAULTS      \
    ((struct export_form){ \
        .format = EXPORT_PNG, .automatic_cell = true, .cell = 32, .fit = {1600, 900}})

/* Takes up the first of the `count` runs that are on show, which may be NULL. */
void form_choose_run(struct export_form *form, const struct rules *rules, const struct run *run,
                     size_t count);
/* `solution` is NULL while it is not known. */
void form_draw(struct export_form *form, struct sprig *ui, struct sprig_rect rect,
               const struct rules *rules, const struct solution *solution);
/* What the controls ask for. Those that the format does not show are ignored. `case_number` is
 * that of the case on show, or 0 if it is the only one. */
struct export_options form_options(const struct export_form *form, int case_number);
