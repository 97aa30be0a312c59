#include "os/file.h"

#include "os/web/browser.h"

#include <stdlib.h>
#include <string.h>

bool file_is_standard_stream(const char *path)
{
    (void)path;
    return false;
}

bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error)
{
    const int size = js_read_file(path);
    if (size < 0)
        return error_set(error, "the page no longer has the file; choose it again with Open");
    if ((size_t)size > limit)
        return error_set(error, "the file is larger than the limit of %g MiB",
                         (double)limit / (1 << 20));
    browser_take(size, out);
    return buffer_check(out, error);
}

bool file_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    return js_write_file(path, bytes, size) ||
           error_set(error, "the browser's storage is full or switched off");
}

bool file_remove(const char *path)
{
    js_remove_file(path);
    return !file_exists(path);
}

bool file_exists(const char *path)
{
    return file_stamp(path) != 0;
}

bool file_is_regular(const char *path)
{
    return file_exists(path);
}

uint64_t file_stamp(const char *path)
{
    return (uint64_t)js_file_stamp(path);
}

bool file_is_same(const char *a, const char *b)
{
    return file_exists(a) && strcmp(path_real(a).text, path_real(b).text) == 0;
}

bool file_is_input(const char *input, const char *path)
{
    return file_is_same(input, path);
}

void file_visit_folder(const char *folder, bool (*visit)(const char *path, void *context),
                       void *context)
{
    struct buffer paths = {0};
    browser_take(js_list_stored(), &paths);
    for (size_t at = 0; at < paths.size; at += strlen(paths.data + at) + 1) {
        const char *path = paths.data + at;
        if (strcmp(path_parent(path).text, folder) == 0 && !visit(path, context))
            break;
    }
    buffer_free(&paths);
}

struct file_stream {
    struct buffer bytes;
    size_t taken;
};

struct file_stream *file_open(const char *path, struct error *error)
{
    struct file_stream *stream = calloc(1, sizeof *stream);
    if (stream ? file_read(path, SIZE_MAX, &stream->bytes, error) : error_no_memory(error))
        return stream;
    file_close(stream);
    return NULL;
}

bool file_read_some(struct file_stream *stream, char *room, size_t size, size_t *count,
                    struct error *error)
{
    (void)error;
    const size_t left = stream->bytes.size - stream->taken;
    *count = left < size ? left : size;
    memcpy(room, buffer_text(&stream->bytes) + stream->taken, *count);
    stream->taken += *count;
    return true;
}

bool file_is_terminal(const struct file_stream *stream)
{
    (void)stream;
    return false;
}

void file_close(struct file_stream *stream)
{
    if (stream)
        buffer_free(&stream->bytes);
    free(stream);
}

struct lock {
    struct path path;
};

struct lock *lock_take(const char *path, struct error *error)
{
    struct lock *lock = malloc(sizeof *lock);
    if (lock && js_take_lock(path)) {
        lock->path = path_from(path);
        return lock;
    }
    free(lock);
    (void)error_set(error, "cannot lock %s", path);
    return NULL;
}

void lock_release(struct lock *lock)
{
    if (lock)
        js_release_lock(lock->path.text);
    free(lock);
}
