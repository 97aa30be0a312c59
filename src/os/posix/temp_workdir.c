#include "os/temp_workdir.h"

#include "os/file.h"

#include <dirent.h>
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

/* The folder may be a whole home, and the test has to start at once all the same. */
enum { MOST_LINKS_REPLACED = 4096, MOST_FOLDERS_OPENED = 32, MOST_BYTES_COPIED = 64 << 20 };

struct temp_workdir {
    struct path original;  /* the folder that it looks like, from the root */
    char folder[PATH_MAX]; /* empty until it is made */
    char file[PATH_MAX];
};

struct copying {
    const struct temp_workdir *workdir;
    struct buffer links; /* the path of each link made, with its NUL, the shallowest first */
    off_t bytes_left;
    int folders_left;
};

static bool join(char path[PATH_MAX], const char *folder, const char *name)
{
    char joined[PATH_MAX];
    const int length = snprintf(joined, sizeof joined, "%s/%s", folder, name);
    errno = ENAMETOOLONG;
    if (length < 0 || length >= PATH_MAX)
        return false;
    memcpy(path, joined, (size_t)length + 1);
    return true;
}

static bool link_all_but(struct buffer *links, const char *spared, const char *from,
                         const char *into)
{
    DIR *folder = opendir(from);
    if (!folder)
        return errno == ENOENT;
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(folder));) {
        char target[PATH_MAX], link[PATH_MAX];
        const char *name = entry->d_name;
        if (strcmp(name, spared) == 0 || strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
            continue;
        ok = join(target, from, name) && join(link, into, name) && symlink(target, link) == 0;
        if (ok)
            buffer_append(links, link, strlen(link) + 1);
    }
    closedir(folder);
    return ok;
}

/* A compiled program may look for its libraries beside its real self. */
static bool is_compiled(int file)
{
    char magic[SELFMAG];
    return pread(file, magic, SELFMAG, 0) == SELFMAG && memcmp(magic, ELFMAG, SELFMAG) == 0;
}

static bool write_copy(int original, const struct stat *status, const char *path)
{
    const int copy =
        open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, status->st_mode & ACCESSPERMS);
    if (copy < 0)
        return false;
    ssize_t sent = 1;
    for (off_t done = 0; sent > 0 && done < status->st_size;)
        sent = sendfile(copy, original, &done, (size_t)(status->st_size - done));
    futimens(copy, (struct timespec[]){status->st_atim, status->st_mtim});
    return close(copy) == 0 && sent >= 0;
}

static bool replace_file(struct copying *copying, const char *link, const struct stat *status)
{
    const int original = open(link, O_RDONLY | O_CLOEXEC);
    if (original < 0)
        return true;
    bool ok = true;
    if (status->st_size <= copying->bytes_left && !is_compiled(original)) {
        copying->bytes_left -= status->st_size;
        ok = unlink(link) == 0 && write_copy(original, status, link);
    }
    close(original);
    return ok;
}

/* Both paths are real ones. */
static bool holds(const char *folder, const char *path)
{
    const size_t length = strlen(folder);
    return length == 1 ||
           (strncmp(folder, path, length) == 0 && (!path[length] || path[length] == '/'));
}

/* One that leads back to the original or to the workdir would be copied without end. */
static bool replace_folder(struct copying *copying, const char *link)
{
    const struct temp_workdir *workdir = copying->workdir;
    const struct path real = path_real(link);
    if (copying->folders_left == 0 || file_base_name(link)[0] == '.' ||
        access(link, R_OK | X_OK) != 0 || !real.text[0] ||
        holds(real.text, workdir->original.text) || file_is_same(real.text, workdir->folder))
        return true;
    copying->folders_left--;
    return unlink(link) == 0 && mkdir(link, S_IRWXU) == 0 &&
           link_all_but(&copying->links, "", real.text, link);
}

/* Works outward from the program's own folder, where it is most likely to write. */
static bool replace_links(struct copying *copying)
{
    const struct buffer *links = &copying->links;
    bool ok = true;
    for (size_t at = 0, count = 0; ok && at < links->size && count < MOST_LINKS_REPLACED; count++) {
        char link[PATH_MAX];
        struct stat status;
        at += (size_t)snprintf(link, sizeof link, "%s", links->data + at) + 1;
        if (stat(link, &status) != 0)
            unlink(link); /* writing to a link that leads nowhere would create its target */
        else if (S_ISREG(status.st_mode))
            ok = replace_file(copying, link, &status);
        else if (S_ISDIR(status.st_mode))
            ok = replace_folder(copying, link);
    }
    if (links->failed)
        errno = ENOMEM;
    return ok && !links->failed;
}

/* Each folder on the way to the file is a real one, so that writing it goes through no link. */
static bool link_around(struct temp_workdir *workdir, char *name, struct buffer *links)
{
    char from[PATH_MAX], *rest;
    memcpy(from, workdir->original.text, PATH_MAX);
    memcpy(workdir->file, workdir->folder, PATH_MAX);
    for (const char *part = strtok_r(name, "/", &rest); part; part = strtok_r(NULL, "/", &rest)) {
        if (strcmp(part, ".") == 0)
            continue;
        if ((mkdir(workdir->file, S_IRWXU) != 0 && errno != EEXIST) ||
            !link_all_but(links, part, from, workdir->file) || !join(from, from, part) ||
            !join(workdir->file, workdir->file, part))
            return false;
    }
    return true;
}

static bool fill(struct temp_workdir *workdir, char *name)
{
    struct copying copying = {workdir, .bytes_left = MOST_BYTES_COPIED,
                              .folders_left = MOST_FOLDERS_OPENED};
    const bool ok = link_around(workdir, name, &copying.links) && replace_links(&copying);
    buffer_free(&copying.links);
    return ok;
}

static bool names_file_inside(const char *name, const char *fenced)
{
    const char *last = file_base_name(name);
    return name[0] != '/' && !strstr(fenced, "/../") && *last && strcmp(last, ".") != 0;
}

static bool make_empty_folder(struct temp_workdir *workdir, struct error *error)
{
    char folder[PATH_MAX];
    const char *temporary = getenv("TMPDIR");
    if (!join(folder, temporary && *temporary == '/' ? temporary : "/tmp", "hedgehop-XXXXXX") ||
        !mkdtemp(folder))
        return error_from_errno(error, "cannot make a temporary folder");
    memcpy(workdir->folder, folder, PATH_MAX);
    return true;
}

static bool make_folder(struct temp_workdir *workdir, const char *original, const char *name,
                        struct error *error)
{
    char fenced[PATH_MAX];
    if (!join(fenced, "", name) || !join(fenced, fenced, "") || !names_file_inside(name, fenced))
        return error_set(
            error, "the file is '%s'; expected a name inside the folder, such as DATA41.txt", name);
    workdir->original = path_real(original);
    if (!workdir->original.text[0])
        return error_from_errno(error, "cannot make a temporary folder");
    if (!make_empty_folder(workdir, error))
        return false;
    return fill(workdir, fenced) ||
           error_from_errno(error, "cannot put the files of %s in a temporary folder",
                            workdir->original.text);
}

struct temp_workdir *temp_workdir_create(const char *original, const char *name,
                                         struct error *error)
{
    struct temp_workdir *workdir = calloc(1, sizeof *workdir);
    if (workdir ? make_folder(workdir, original, name, error) : error_no_memory(error))
        return workdir;
    temp_workdir_remove(workdir);
    return NULL;
}

struct temp_workdir *temp_workdir_create_empty(struct error *error)
{
    struct temp_workdir *workdir = calloc(1, sizeof *workdir);
    if (workdir ? make_empty_folder(workdir, error) : error_no_memory(error))
        return workdir;
    free(workdir);
    return NULL;
}

const char *temp_workdir_path(const struct temp_workdir *workdir)
{
    return workdir->folder;
}

char *temp_workdir_copy_word(const struct temp_workdir *workdir, const char *word)
{
    const bool climbs = strcmp(word, "..") == 0 || strncmp(word, "../", 3) == 0;
    if (!climbs || !workdir)
        return strdup(word);
    char *path;
    return asprintf(&path, "%s/%s", workdir->original.text, word) < 0 ? NULL : path;
}

bool temp_workdir_write(const struct temp_workdir *workdir, const struct buffer *contents,
                        struct error *error)
{
    unlink(workdir->file);
    FILE *file = fopen(workdir->file, "wxe");
    const bool written =
        file && fwrite(buffer_text(contents), 1, contents->size, file) == contents->size;
    if (!file || fclose(file) != 0 || !written)
        return error_from_errno(error, "cannot write %s", workdir->file);
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

void temp_workdir_remove(struct temp_workdir *workdir)
{
    enum { OPEN_FOLDERS = 16 };
    if (workdir && workdir->folder[0])
        nftw(workdir->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    free(workdir);
}
