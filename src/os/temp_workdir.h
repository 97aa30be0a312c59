/* A temporary folder that looks like another but for one file.
 *
 * Files that a program might write to are copies, so that the originals are safe. Compiled
 * programs, hidden folders and whatever is too much to copy are links. */
#pragma once

#include "hedgehop/buffer.h"

struct temp_workdir;

/* `name` is the file's path within the folder `original`, where it need not exist. */
struct temp_workdir *temp_workdir_create(const char *original, const char *name,
                                         struct error *error);
/* A folder with nothing in it, of which only the path can be asked. */
struct temp_workdir *temp_workdir_create_empty(struct error *error);
const char *temp_workdir_path(const struct temp_workdir *workdir);
/* Makes the one file anew, whatever has become of it. */
bool temp_workdir_write(const struct temp_workdir *workdir, const struct buffer *contents,
                        struct error *error);
/* A word of a command as it must be written to run there: a path that climbs out of the original
 * is made absolute. Without a workdir it is a plain copy. To be freed; NULL when out of memory. */
char *temp_workdir_copy_word(const struct temp_workdir *workdir, const char *word);
/* Removes the folder and what it holds, following no link, and frees it. NULL is allowed. */
void temp_workdir_remove(struct temp_workdir *workdir);
