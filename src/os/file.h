/* Whole files. Messages do not repeat the path: the caller says which file it was. */
#pragma once

#include "hedgehop/buffer.h"

#include <limits.h>
#include <stdint.h>

/* Whether the path is "-". */
bool file_is_standard_stream(const char *path);

/* Appends the file to `out`, or fails once it proves longer than `limit` bytes. "-" is standard
 * input. */
bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error);

/* Replaces the file all at once or not at all, and syncs it to the disk. Keeps its permissions,
 * follows symbolic links, and refuses a file that is marked read-only. */
bool file_write(const char *path, const void *bytes, size_t size, struct error *error);

/* False when the file is still there afterwards. */
bool file_remove(const char *path);

/* These follow symbolic links. */
bool file_exists(const char *path);
bool file_is_regular(const char *path);
/* A number that changes whenever the file is written or replaced; 0 when there is no file. */
uint64_t file_stamp(const char *path);

/* The path from the root, with its folder's links resolved. The file itself need not exist. */
bool file_absolute_path(const char *path, char absolute[PATH_MAX], struct error *error);
/* The path from the root of an existing file, with every link resolved. */
bool file_real_path(const char *path, char real[PATH_MAX]);

/* Whether both paths lead to one existing file, by whatever links. */
bool file_is_same(const char *a, const char *b);

/* Calls `visit` with the path of each file in `folder`, the last by name first, until it returns
 * false. A folder that cannot be read counts as empty. */
void file_visit_folder(const char *folder, bool (*visit)(const char *path, void *context),
                       void *context);

/* The part of `path` after its last slash. */
const char *file_base_name(const char *path);
