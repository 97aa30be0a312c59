/* A temporary folder that looks like another but for one file.
 *
 * Files that a program might write to are copies, so that the originals are safe. Compiled
 * programs, hidden folders and whatever is too much to copy are links. */
#pragma once

#include "hedgehop/buffer.h"

#include <limits.h>

struct mirror {
    char original[PATH_MAX]; /* the folder that it mirrors, from the root */
    char folder[PATH_MAX];   /* empty when there is no mirror */
    char file[PATH_MAX];
};

/* `name` is the file's path within `original`, where it need not exist. After a failure there is
 * nothing to remove. */
bool mirror_create(struct mirror *mirror, const char *original, const char *name,
                   struct error *error);
/* Makes the one file anew, whatever has become of it. */
bool mirror_write(const struct mirror *mirror, const struct buffer *contents, struct error *error);
/* Removes the folder and what it holds, following no link. */
void mirror_remove(struct mirror *mirror);
