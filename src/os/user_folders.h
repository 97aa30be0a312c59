/* Hedgehop's folders in the user's home, as the XDG Base Directory Specification places them. */
#pragma once

#include "hedgehop/error.h"

#include <limits.h>

enum xdg_folder { XDG_CONFIG, XDG_STATE };

/* The path of `name` in one of them. Nothing is created. */
bool xdg_path(enum xdg_folder folder, const char *name, char path[PATH_MAX], struct error *error);
/* Creates the missing folders that lead to `path`, for this user's eyes only. */
bool xdg_create_folders(const char *path, struct error *error);
