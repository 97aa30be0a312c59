/* The real window: SDL's events and the system's clock go in, and the app's frames come out. */
#pragma once

#include "editor/rules_store.h"
#include "hedgehop/puzzle.h"

/* Returns when the user quits. `path` and `kind` may be NULL, and so may `rules->rules`. */
bool window_run(const char *path, const struct puzzle *kind, const struct rules_origin *rules,
                struct error *error);
