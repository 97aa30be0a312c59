/* Edit: drawing and changing cases. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature edit_feature;
extern const struct mode edit_mode;

/* Asks for a puzzle and a size, and replaces the document without asking about unsaved work. */
void edit_open_new_dialog(struct app *app);
