/* Windows lets few users make symbolic links. So everything is a copy, up to a limit, and a command
 * reaches what lies beyond the limit in the original. */
#include "os/temp_workdir.h"

#include "os/file.h"
#include "os/folder.h"
#include "os/windows/win32.h"

#include <stdlib.h>
#include <string.h>

/* The folder may be a whole home, and the test has to start at once all the same. */
enum { MOST_FILES_COPIED = 1024, MOST_FOLDERS_OPENED = 32, MOST_BYTES_COPIED = 64 << 20 };

struct temp_workdir {
    struct path original; /* the folder that it looks like, from the root */
    struct path folder;   /* empty until it is made */
    struct path file;
};

struct copying {
    const struct temp_workdir *workdir;
    struct buffer folders; /* those to copy, each with its NUL, the shallowest first */
    struct path current;   /* these are all relative to the original */
    int64_t bytes_left;
    int files_left, folders_left;
};

/* What cannot be copied is left out: a folder of documents has files that are in use. */
static bool copy_entry(const char *name, const WIN32_FIND_DATAW *facts, void *context)
{
    struct copying *copying = context;
    const struct temp_workdir *workdir = copying->workdir;
    struct path within, from, to;
    struct error ignored;
    if (!path_join(copying->current.text, name, &within, &ignored) ||
        !path_join(workdir->original.text, within.text, &from, &ignored) ||
        !path_join(workdir->folder.text, within.text, &to, &ignored))
        return true;
    const int64_t size = (int64_t)facts->nFileSizeHigh << 32 | facts->nFileSizeLow;
    if (!(facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)) {
        if (size <= copying->bytes_left &&
            CopyFileW(wide_path(from.text).text, wide_path(to.text).text, TRUE)) {
            copying->bytes_left -= size;
            copying->files_left--;
        }
    } else if (name[0] != '.' && !(facts->dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) &&
               copying->folders_left > 0 && !file_is_same(from.text, workdir->folder.text) &&
               folder_create(to.text, &ignored)) {
        copying->folders_left--;
        buffer_append(&copying->folders, within.text, strlen(within.text) + 1);
    }
    return copying->files_left > 0;
}

static bool fill(const struct temp_workdir *workdir, struct error *error)
{
    struct copying copying = {workdir, .bytes_left = MOST_BYTES_COPIED,
                              .files_left = MOST_FILES_COPIED, .folders_left = MOST_FOLDERS_OPENED};
    struct buffer *folders = &copying.folders;
    buffer_putc(folders, '\0');
    for (size_t at = 0; at < folders->size && copying.files_left > 0;) {
        struct path from;
        copying.current = path_from(folders->data + at);
        at += strlen(folders->data + at) + 1;
        if (path_join(workdir->original.text, copying.current.text, &from, error))
            visit_entries(from.text, copy_entry, &copying);
    }
    const bool ok = buffer_check(folders, error);
    buffer_free(folders);
    return ok;
}

static bool climbs(const char *path)
{
    for (const char *part = path; *part; part += strspn(part, "\\/")) {
        const size_t length = strcspn(part, "\\/");
        if (length == 2 && strncmp(part, "..", 2) == 0)
            return true;
        part += length;
    }
    return false;
}

static bool imitate(struct temp_workdir *workdir, const char *original, const char *name,
                    struct error *error)
{
    const char *last = file_base_name(name);
    if (path_is_absolute(name) || climbs(name) || !*last || strcmp(last, ".") == 0)
        return error_set(
            error, "the file is '%s'; expected a name inside the folder, such as DATA41.txt", name);
    workdir->original = path_real(original);
    if (!workdir->original.text[0])
        return windows_error(error, "cannot make a temporary folder");
    return fill(workdir, error) && path_join(workdir->folder.text, name, &workdir->file, error) &&
           folder_create_above(workdir->file.text, FOLDER_PRIVATE, error);
}

struct temp_workdir *temp_workdir_create_empty(struct error *error)
{
    struct temp_workdir *workdir = calloc(1, sizeof *workdir);
    if (!workdir) {
        (void)error_no_memory(error);
        return NULL;
    }
    workdir->folder = temporary_name();
    if (CreateDirectoryW(wide_path(workdir->folder.text).text, NULL))
        return workdir;
    windows_error(error, "cannot make a temporary folder");
    free(workdir);
    return NULL;
}

struct temp_workdir *temp_workdir_create(const char *original, const char *name,
                                         struct error *error)
{
    struct temp_workdir *workdir = temp_workdir_create_empty(error);
    if (workdir && imitate(workdir, original, name, error))
        return workdir;
    temp_workdir_remove(workdir);
    return NULL;
}

const char *temp_workdir_path(const struct temp_workdir *workdir)
{
    return workdir->folder.text;
}

char *temp_workdir_copy_word(const struct temp_workdir *workdir, const char *word)
{
    struct path original, copy;
    struct error ignored;
    const bool is_left_out =
        workdir && path_join(workdir->original.text, word, &original, &ignored) &&
        path_join(workdir->folder.text, word, &copy, &ignored) &&
        (climbs(word) || (file_exists(original.text) && !file_exists(copy.text)));
    return _strdup(is_left_out ? original.text : word);
}

static void remove_tree(const char *path);

static bool remove_entry(const char *name, const WIN32_FIND_DATAW *facts, void *folder)
{
    (void)facts;
    struct path path;
    struct error ignored;
    if (path_join(folder, name, &path, &ignored))
        remove_tree(path.text);
    return true;
}

static void remove_tree(const char *path)
{
    const struct wide_path wide = wide_path(path);
    const DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return;
    const bool is_link = attributes & FILE_ATTRIBUTE_REPARSE_POINT;
    if (!is_link && attributes & FILE_ATTRIBUTE_READONLY)
        SetFileAttributesW(wide.text, FILE_ATTRIBUTE_NORMAL);
    if (!is_link && attributes & FILE_ATTRIBUTE_DIRECTORY)
        visit_entries(path, remove_entry, (void *)path);
    if (!RemoveDirectoryW(wide.text))
        DeleteFileW(wide.text);
}

bool temp_workdir_write(const struct temp_workdir *workdir, const struct buffer *contents,
                        struct error *error)
{
    remove_tree(workdir->file.text);
    HANDLE file = CreateFileW(wide_path(workdir->file.text).text, GENERIC_WRITE, 0, NULL,
                              CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY, NULL);
    const bool ok =
        file != INVALID_HANDLE_VALUE && write_all(file, buffer_text(contents), contents->size);
    close_handle(file);
    return ok || windows_error(error, "cannot write %s", workdir->file.text);
}

void temp_workdir_remove(struct temp_workdir *workdir)
{
    if (workdir)
        remove_tree(workdir->folder.text);
    free(workdir);
}
