/* What folder.c needs of the system. */
#pragma once

#include "os/folder.h"

/* Adds what is in `folder->path`, in any order. That is empty if path_real() has just failed. */
bool folder_list(struct folder *folder, struct error *error);

/* False when out of memory. */
bool folder_add_entry(struct folder *folder, const char *name, bool is_folder);
