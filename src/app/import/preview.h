/* The dialog that shows what was read from a picture, laid over it, and lets the user put it right
 * before it is taken. */
#pragma once

#include "core/importer.h"

struct app;

/* Called if the user accepts. The import stays the dialog's. */
typedef void import_taker(struct app *app, const char *name, const struct import *import);

/* Copies the file, and decodes it in the background, after which a damaged one gets a message. A
 * picture that no grid fits stays on show. */
bool import_preview_open(struct app *app, const char *name, const char *bytes, size_t size,
                         import_taker *take, struct error *error);
