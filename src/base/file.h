/* Whole files. Messages do not repeat the path: the caller says which file it was. */
#pragma once

#include "base/buffer.h"

/* Appends the file to `out`, or fails once it proves longer than `limit` bytes. "-" is standard
 * input. */
bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error);

/* Replaces the file all at once or not at all, and syncs it to the disk. Keeps its permissions,
 * follows symbolic links, and refuses a file that is marked read-only. */
bool file_write(const char *path, const void *bytes, size_t size, struct error *error);

/* Whether both paths lead to one existing file, by whatever links. */
bool file_is_same(const char *a, const char *b);

/* The part of `path` after its last slash. */
const char *file_base_name(const char *path);
