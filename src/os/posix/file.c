#include "os/file.h"

#include "base/hash.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK = 64 * 1024 };

static bool too_large(size_t limit, struct error *error)
{
    return error_set(error, "the file is larger than the limit of %g MiB",
                     (double)limit / (1 << 20));
}

static bool read_all(int fd, size_t limit, struct buffer *out, struct error *error)
{
    struct stat status;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && (uintmax_t)status.st_size > limit)
        return too_large(limit, error);
    char chunk[READ_CHUNK];
    for (size_t total = 0;;) {
        const ssize_t count = read(fd, chunk, sizeof chunk);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return error_from_errno(error, "cannot read the file");
        total += (size_t)count;
        if (total > limit)
            return too_large(limit, error);
        buffer_append(out, chunk, (size_t)count);
        if (count == 0 || out->failed)
            return buffer_check(out, error);
    }
}

bool file_is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error)
{
    if (file_is_standard_stream(path))
        return read_all(STDIN_FILENO, limit, out, error);
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return error_from_errno(error, "cannot open the file");
    const bool ok = read_all(fd, limit, out, error);
    close(fd);
    return ok;
}

bool file_remove(const char *path)
{
    return unlink(path) == 0 || errno == ENOENT;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    /* The time of the last change of status cannot be set back, as that of the contents can. */
    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                             status.st_ctim.tv_nsec};
    return hash_bytes(facts, sizeof facts);
}

bool file_is_same(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

void file_visit_folder(const char *folder, bool (*visit)(const char *path, void *context),
                       void *context)
{
    struct dirent **names;
    const int count = scandir(folder, &names, NULL, alphasort);
    if (count < 0)
        return;
    bool goes_on = true;
    for (int i = count - 1; i >= 0; i--) {
        char path[PATH_MAX];
        if (goes_on && snprintf(path, sizeof path, "%s/%s", folder, names[i]->d_name) < PATH_MAX &&
            file_is_regular(path))
            goes_on = visit(path, context);
        free(names[i]);
    }
    free(names);
}

bool file_is_input(const char *input, const char *path)
{
    return file_is_same(file_is_standard_stream(input) ? "/dev/stdin" : input, path);
}

struct file_stream {
    int fd;
};

struct file_stream *file_open(const char *path, struct error *error)
{
    struct file_stream *stream = malloc(sizeof *stream);
    if (!stream) {
        (void)error_no_memory(error);
        return NULL;
    }
    stream->fd = file_is_standard_stream(path) ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                               : open(path, O_RDONLY | O_CLOEXEC);
    if (stream->fd >= 0)
        return stream;
    error_format_errno(error, "cannot open it");
    free(stream);
    return NULL;
}

bool file_read_some(struct file_stream *stream, char *room, size_t size, size_t *count,
                    struct error *error)
{
    ssize_t got;
    do
        got = read(stream->fd, room, size);
    while (got < 0 && errno == EINTR);
    *count = got > 0 ? (size_t)got : 0;
    return got >= 0 || error_from_errno(error, "cannot read it");
}

bool file_is_terminal(const struct file_stream *stream)
{
    return isatty(stream->fd);
}

void file_close(struct file_stream *stream)
{
    if (stream)
        close(stream->fd);
    free(stream);
}

struct lock {
    int fd;
    char path[];
};

/* A file that its last holder removed while we were opening it guards nothing any more. */
static bool claim(int fd)
{
    struct stat status;
    return flock(fd, LOCK_EX | LOCK_NB) == 0 && fstat(fd, &status) == 0 && status.st_nlink > 0;
}

struct lock *lock_take(const char *path, struct error *error)
{
    const size_t size = strlen(path) + 1;
    const int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    struct lock *lock = fd >= 0 && claim(fd) ? malloc(sizeof *lock + size) : NULL;
    if (!lock) {
        error_format_errno(error, "cannot lock %s", path);
        if (fd >= 0)
            close(fd);
        return NULL;
    }
    lock->fd = fd;
    memcpy(lock->path, path, size);
    return lock;
}

void lock_release(struct lock *lock)
{
    if (!lock)
        return;
    unlink(lock->path);
    close(lock->fd);
    free(lock);
}
