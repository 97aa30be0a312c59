#include "os/file.h"

#include "base/hash.h"
#include "os/clock.h"
#include "os/folder.h"
#include "os/windows/win32.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { READ_CHUNK = 64 * 1024 };

bool file_is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

/* Reading */

struct file_stream {
    HANDLE handle;
};

/* Others stay free to write or replace the file meanwhile. */
static HANDLE open_to_read(const char *path)
{
    HANDLE self = GetCurrentProcess(), copy;
    if (file_is_standard_stream(path))
        return DuplicateHandle(self, GetStdHandle(STD_INPUT_HANDLE), self, &copy, 0, FALSE,
                               DUPLICATE_SAME_ACCESS)
                   ? copy
                   : INVALID_HANDLE_VALUE;
    return CreateFileW(wide_path(path).text, GENERIC_READ,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       0, NULL);
}

/* Of a folder, Windows says only that access is denied. */
static bool explain_no_open(const char *path, const char *action, struct error *error)
{
    windows_error(error, "%s", action);
    return folder_exists(path) && error_set(error, "%s: it is a folder", action);
}

static bool read_some(HANDLE file, char *room, size_t size, size_t *count)
{
    DWORD got = 0;
    const bool ok = ReadFile(file, room, size < READ_CHUNK ? (DWORD)size : READ_CHUNK, &got, NULL);
    *count = ok ? got : 0;
    return ok || GetLastError() == ERROR_BROKEN_PIPE; /* which is how a pipe ends */
}

static bool read_all(HANDLE file, size_t limit, struct buffer *out, struct error *error)
{
    char chunk[READ_CHUNK];
    for (size_t total = 0, count; read_some(file, chunk, sizeof chunk, &count);) {
        total += count;
        if (total > limit)
            return error_set(error, "the file is larger than the limit of %g MiB",
                             (double)limit / (1 << 20));
        buffer_append(out, chunk, count);
        if (count == 0 || out->failed)
            return buffer_check(out, error);
    }
    return windows_error(error, "cannot read the file");
}

bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error)
{
    HANDLE file = open_to_read(path);
    if (file == INVALID_HANDLE_VALUE)
        return explain_no_open(path, "cannot open the file", error);
    const bool ok = read_all(file, limit, out, error);
    CloseHandle(file);
    return ok;
}

struct file_stream *file_open(const char *path, struct error *error)
{
    struct file_stream *stream = malloc(sizeof *stream);
    if (!stream) {
        (void)error_no_memory(error);
        return NULL;
    }
    stream->handle = open_to_read(path);
    if (stream->handle != INVALID_HANDLE_VALUE)
        return stream;
    explain_no_open(path, "cannot open it", error);
    free(stream);
    return NULL;
}

bool file_read_some(struct file_stream *stream, char *room, size_t size, size_t *count,
                    struct error *error)
{
    return read_some(stream->handle, room, size, count) || windows_error(error, "cannot read it");
}

bool file_is_terminal(const struct file_stream *stream)
{
    DWORD mode;
    return GetConsoleMode(stream->handle, &mode);
}

void file_close(struct file_stream *stream)
{
    if (stream)
        CloseHandle(stream->handle);
    free(stream);
}

/* Writing */

static struct path follow_links(const char *path)
{
    const DWORD attributes = GetFileAttributesW(wide_path(path).text);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return path_from(path);
    struct wide_path target;
    HANDLE file = open_to_inspect(path);
    const DWORD length = GetFinalPathNameByHandleW(file, target.text, PATH_SIZE, 0);
    close_handle(file);
    return length > 0 && length < PATH_SIZE ? narrow_path(target.text) : path_from(path);
}

/* Some file systems have no permissions to keep; the draft then takes its folder's. */
static HANDLE create_draft(const wchar_t *draft, const wchar_t *target)
{
    DWORD permissions[1024], size;
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    if (GetFileSecurityW(target, DACL_SECURITY_INFORMATION, permissions, sizeof permissions, &size))
        security.lpSecurityDescriptor = permissions;
    return CreateFileW(draft, GENERIC_WRITE, 0, &security, CREATE_NEW, 0, NULL);
}

/* A virus scanner holds on to a file for a moment after it is written. */
static bool move_patiently(const wchar_t *draft, const wchar_t *target)
{
    enum { TRIES = 20, PAUSE_MILLISECONDS = 25 };
    for (int tries = 1;; tries++) {
        if (MoveFileExW(draft, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        const DWORD cause = GetLastError();
        if (tries == TRIES || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION))
            return false;
        Sleep(PAUSE_MILLISECONDS);
    }
}

static bool explain_no_write(struct error *error)
{
    return GetLastError() == ERROR_PATH_NOT_FOUND
               ? error_set(error, "cannot write the file: its folder does not exist")
               : windows_error(error, "cannot write the file");
}

static bool replace_file(const char *path, const char *bytes, size_t size, struct error *error)
{
    char name[48];
    struct path beside;
    snprintf(name, sizeof name, ".hedgehop-%llx.tmp", clock_fresh_seed());
    if (!path_join(path_parent(path).text, name, &beside, error))
        return false;
    const struct wide_path target = wide_path(path), draft = wide_path(beside.text);
    HANDLE file = create_draft(draft.text, target.text);
    if (file == INVALID_HANDLE_VALUE)
        return explain_no_write(error);
    const bool written = write_all(file, bytes, size) && FlushFileBuffers(file);
    close_handle(file);
    if (written && move_patiently(draft.text, target.text))
        return true;
    explain_no_write(error);
    DeleteFileW(draft.text);
    return false;
}

bool file_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    if (folder_exists(path))
        return error_set(error, "cannot write the file: it is a folder");
    HANDLE old = CreateFileW(wide_path(path).text, GENERIC_WRITE,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                             OPEN_EXISTING, 0, NULL);
    const bool exists = old != INVALID_HANDLE_VALUE;
    if (!exists && GetLastError() == ERROR_ACCESS_DENIED)
        return error_set(error, "cannot write the file: it is read-only");
    /* A device or a pipe must be written to, not replaced. */
    const bool is_device = exists && GetFileType(old) != FILE_TYPE_DISK;
    const bool ok = is_device && (write_all(old, bytes, size) || explain_no_write(error));
    close_handle(old);
    return is_device ? ok : replace_file(follow_links(path).text, bytes, size, error);
}

bool file_remove(const char *path)
{
    return DeleteFileW(wide_path(path).text) || !file_exists(path);
}

/* Questions */

/* These two close the handle. */
static bool inspect(HANDLE file, BY_HANDLE_FILE_INFORMATION *facts)
{
    const bool ok = file != INVALID_HANDLE_VALUE && GetFileType(file) == FILE_TYPE_DISK &&
                    GetFileInformationByHandle(file, facts);
    close_handle(file);
    return ok;
}

static bool is_file_at(HANDLE file, const char *path)
{
    BY_HANDLE_FILE_INFORMATION a, b;
    /* Some network drives number every file 0, but then the times still tell them apart. */
    return inspect(file, &a) && inspect(open_to_inspect(path), &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow &&
           CompareFileTime(&a.ftCreationTime, &b.ftCreationTime) == 0;
}

bool file_exists(const char *path)
{
    return GetFileAttributesW(wide_path(path).text) != INVALID_FILE_ATTRIBUTES;
}

bool file_is_regular(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts;
    return inspect(open_to_inspect(path), &facts) &&
           !(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
}

uint64_t file_stamp(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!inspect(open_to_inspect(path), &facts))
        return 0;
    facts.ftLastAccessTime = (FILETIME){0};
    facts.dwFileAttributes = 0;
    return hash_bytes(&facts, sizeof facts);
}

bool file_is_same(const char *a, const char *b)
{
    return is_file_at(open_to_inspect(a), b);
}

bool file_is_input(const char *input, const char *path)
{
    return file_is_standard_stream(input) ? is_file_at(open_to_read(input), path)
                                          : file_is_same(input, path);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct folder_entry *)a)->name, ((const struct folder_entry *)b)->name);
}

void file_visit_folder(const char *folder, bool (*visit)(const char *path, void *context),
                       void *context)
{
    struct folder listing = {0};
    struct error ignored;
    if (folder_read(&listing, folder, &ignored) && listing.count > 0)
        qsort(listing.entries, listing.count, sizeof *listing.entries, compare_names);
    for (size_t i = listing.count; i-- > 0;) {
        struct path path;
        if (!listing.entries[i].is_folder &&
            path_join(folder, listing.entries[i].name, &path, &ignored) &&
            !visit(path.text, context))
            break;
    }
    folder_free(&listing);
}

/* Locks */

struct lock {
    HANDLE handle;
};

struct lock *lock_take(const char *path, struct error *error)
{
    HANDLE file = CreateFileW(wide_path(path).text, GENERIC_READ | GENERIC_WRITE, 0, NULL,
                              OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        windows_error(error, "cannot lock %s", path);
        return NULL;
    }
    struct lock *lock = malloc(sizeof *lock);
    if (!lock) {
        CloseHandle(file);
        (void)error_no_memory(error);
        return NULL;
    }
    lock->handle = file;
    return lock;
}

void lock_release(struct lock *lock)
{
    if (lock)
        CloseHandle(lock->handle);
    free(lock);
}
