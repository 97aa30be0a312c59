/* The real window: SDL's events and the system's clock go in, and the app's frames come out. */
#pragma once

#include "hedgehop/puzzle.h"

/* Returns when the user quits. `path` and `kind` may be NULL. */
bool window_run(const char *path, const struct puzzle *kind, struct error *error);
