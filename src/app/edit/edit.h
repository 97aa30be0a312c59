/* Edit: drawing and changing cases. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature edit_feature;
extern const struct mode edit_mode;

/* Whether the open document's puzzle has the Rules tab; going there; and whether it is on show. */
bool edit_offers_rules(const struct app *app);
void edit_open_rules(struct app *app);
bool edit_shows_rules(const struct app *app);

/* Asks for a puzzle and a size, and replaces the document without asking about unsaved work. */
void edit_open_new_dialog(struct app *app);
