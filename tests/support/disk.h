/* Files for tests. Each test is a process of its own, and what these return lasts until it ends. */
#pragma once

#include <stddef.h>

/* Formats a string that needs no freeing. */
char *textf(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A path in this test's own temporary folder, which is removed when the test ends. */
const char *scratch_path(const char *name);
/* Writes a scratch file and returns its path. */
const char *scratch_file(const char *name, const char *text);

/* A path in the checkout. */
const char *source_path(const char *name);
/* A path in the reference data beside the checkout. Skips the test when it is not there. */
const char *shared_path(const char *name);

/* The file's contents and a NUL. `size` may be NULL. */
char *contents_of(const char *path, size_t *size);
