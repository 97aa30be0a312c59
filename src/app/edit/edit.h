/* Edit: drawing and changing cases. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature edit_feature;
extern const struct mode edit_mode;

/* Goes to Edit's Rules tab, and tells whether that is on show. */
void edit_open_rules(struct app *app);
bool edit_shows_rules(const struct app *app);
/* Puts one of the rules' tiles on the brush. */
void edit_take_tile(struct app *app, char symbol);

/* Asks for a puzzle and a size, and replaces the document without asking about unsaved work. */
void edit_open_new_dialog(struct app *app);
