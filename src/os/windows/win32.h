/* What the files of this folder share: Windows speaks UTF-16, and has errors of its own. */
#pragma once

#include "hedgehop/buffer.h"
#include "os/path.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* What path_root() gives: a made-up folder that holds the drives. No file can have this name. */
#define DRIVES_FOLDER "Drives:"

struct wide_path {
    wchar_t text[PATH_SIZE];
};

/* Both give the empty path for one that is too long. */
struct wide_path wide_path(const char *path);
struct path narrow_path(const wchar_t *path);

/* Text of any length, to be freed; NULL when out of memory. */
wchar_t *wide_copy(const char *text);
/* The same for a list of words, in one block that ends with NULL. */
char **narrow_words(wchar_t *const *words, int count);
/* The words as one line that a program will split into them again. */
wchar_t *wide_command_line(char *const *words);

/* "ACTION: the system's words for GetLastError()". Gives false. */
bool windows_error(struct error *error, const char *format, ...) PRINTF_LIKE(2);

/* Opens a file or folder for questions about it, following links; or INVALID_HANDLE_VALUE. */
HANDLE open_to_inspect(const char *path);
/* Keeps GetLastError(). NULL and INVALID_HANDLE_VALUE are allowed. */
void close_handle(HANDLE handle);
bool write_all(HANDLE file, const char *bytes, size_t size);

/* A path in the folder for temporary files that nothing has yet. */
struct path temporary_name(void);
/* A file that holds the bytes, is ready to be read, can be inherited, and goes when it is closed;
 * or INVALID_HANDLE_VALUE. */
HANDLE temporary_input(const void *bytes, size_t size);

/* A job object, whose processes all end when it is closed, as it is however we die; or NULL. */
HANDLE create_job(void);

/* Calls `visit` for each entry but "." and "..", until it returns false. False if it did, or if
 * the folder cannot be read. */
bool visit_entries(const char *folder,
                   bool (*visit)(const char *name, const WIN32_FIND_DATAW *facts, void *context),
                   void *context);
