/* Rules in the window: which are in force, Edit's Rules tab, and comparing two on one case. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature rules_feature;

/* The name of the rules in force, on a button that opens the menu of rules. */
void rules_draw_button(struct app *app, struct sprig_rect rect);
/* The same, cut off the right of a row. */
void rules_cut_button(struct app *app, struct sprig_rect *row);
/* Call after all that the menu may cover. A choice may replace the document. */
void rules_draw_menu(struct app *app);

enum { RULES_TAB_WIDTH = 284 };

/* Whether the open document's puzzle has the tab. */
bool rules_can_be_edited(const struct app *app);
void rules_draw_tab(struct app *app, struct sprig_rect rect);
/* For the tab: the runs that differ from those under the contest's rules; and the chosen ones as
 * they would be there, to go between the ground and the action. */
void rules_draw_differences(struct app *app, struct sprig_rect rect);
void rules_draw_other_routes(const struct app *app, struct draw_list *list);

/* While the tab is open or rules are being compared: the answer under the other rules, else NULL;
 * and whether a run reaches its goal under only one of the two. */
const char *rules_other_answer(const struct app *app);
bool rules_run_is_marked(const struct app *app, size_t run);
/* The link that starts comparing, at the right of `rect`. */
void rules_draw_compare_link(struct app *app, struct sprig_rect rect);
