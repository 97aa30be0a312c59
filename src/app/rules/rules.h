/* Rules in the window: which are in force, and comparing two on one case. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature rules_feature;

/* The name of the rules in force, on a button that opens the menu of rules. */
void rules_draw_button(struct app *app, struct sprig_rect rect);
/* The same, cut off the right of a row. */
void rules_cut_button(struct app *app, struct sprig_rect *row);
/* Call after all that the menu may cover. A choice may replace the document. */
void rules_draw_menu(struct app *app);
/* The link that starts comparing, at the right of `rect`. */
void rules_draw_compare_link(struct app *app, struct sprig_rect rect);
