/* Files. Messages do not repeat the path: the caller says which file it was. */
#pragma once

#include "hedgehop/buffer.h"
#include "os/path.h"

#include <stdint.h>

/* Whether the path is "-". */
bool file_is_standard_stream(const char *path);

/* Appends the file to `out`, or fails once it proves longer than `limit` bytes. "-" is standard
 * input. */
bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error);

/* Replaces the file all at once or not at all, and syncs it to the disk. Keeps its permissions,
 * access lists and extended attributes, follows symbolic links, and refuses a file that is marked
 * read-only. A device, a pipe or an open stream such as /dev/stdout is written to as it stands. */
bool file_write(const char *path, const void *bytes, size_t size, struct error *error);

/* False when the file is still there afterwards. */
bool file_remove(const char *path);

/* These follow symbolic links. */
bool file_exists(const char *path);
bool file_is_regular(const char *path);
/* A number that changes whenever the file is written or replaced; 0 when there is no file. */
uint64_t file_stamp(const char *path);

/* Whether both paths lead to one existing file, by whatever links. */
bool file_is_same(const char *a, const char *b);
/* The same, where an `input` of "-" is whatever standard input comes from. */
bool file_is_input(const char *input, const char *path);

/* Calls `visit` with the path of each file in `folder`, the last by name first, until it returns
 * false. A folder that cannot be read counts as empty. */
void file_visit_folder(const char *folder, bool (*visit)(const char *path, void *context),
                       void *context);

/* A file that is read a piece at a time. */
struct file_stream;

/* "-" is standard input. */
struct file_stream *file_open(const char *path, struct error *error);
/* Waits for some bytes, at most `size`. *count is 0 at the end, and after a failure. */
bool file_read_some(struct file_stream *stream, char *room, size_t size, size_t *count,
                    struct error *error);
bool file_is_terminal(const struct file_stream *stream);
/* NULL is allowed. */
void file_close(struct file_stream *stream);

/* A claim on a file, which ends with the process, however that ends. */
struct lock;

/* Claims the file at `path`, creating it if need be. Fails at once when it is claimed already,
 * by this process too. */
struct lock *lock_take(const char *path, struct error *error);
/* Removes the file and gives up the claim. NULL is allowed. */
void lock_release(struct lock *lock);
