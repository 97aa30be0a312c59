/* Opening, saving and recovering documents. */
#pragma once

#include "app/mode.h"

extern const struct feature files_feature;

/* Asks about unsaved changes, then opens the file or says why it cannot. */
void files_open(struct app *app, const char *path);
