#include "base/mirror.h"

#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static bool link_all_but(const char *spared, const char *from, const char *into)
{
    DIR *folder = opendir(from);
    if (!folder)
        return errno == ENOENT;
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(folder));) {
        char target[PATH_MAX], link[PATH_MAX];
        if (strcmp(entry->d_name, spared) != 0)
            ok = join(target, from, entry->d_name) && join(link, into, entry->d_name) &&
                 (symlink(target, link) == 0 || errno == EEXIST); /* "." and ".." */
    }
    closedir(folder);
    return ok;
}

/* Each folder on the way to the file is a real one, so that writing it goes through no link. */
static bool furnish(struct mirror *mirror, char *name)
{
    char from[PATH_MAX], *rest;
    memcpy(from, mirror->original, PATH_MAX);
    memcpy(mirror->file, mirror->folder, PATH_MAX);
    for (const char *part = strtok_r(name, "/", &rest); part; part = strtok_r(NULL, "/", &rest)) {
        if (strcmp(part, ".") == 0)
            continue;
        if ((mkdir(mirror->file, S_IRWXU) != 0 && errno != EEXIST) ||
            !link_all_but(part, from, mirror->file) || !join(from, from, part) ||
            !join(mirror->file, mirror->file, part))
            return false;
    }
    return true;
}

static bool names_file_inside(const char *name, const char *fenced)
{
    const char *last = file_base_name(name);
    return name[0] != '/' && !strstr(fenced, "/../") && *last && strcmp(last, ".") != 0;
}

bool mirror_create(struct mirror *mirror, const char *original, const char *name,
                   struct error *error)
{
    mirror->folder[0] = '\0';
    char fenced[PATH_MAX], folder[PATH_MAX];
    if (!join(fenced, "", name) || !join(fenced, fenced, "") || !names_file_inside(name, fenced))
        return error_set(
            error, "the input file is '%s'; expected a name inside the folder, such as DATA41.txt",
            name);
    const char *temporary = getenv("TMPDIR");
    if (!file_real_path(original, mirror->original) ||
        !join(folder, temporary && *temporary == '/' ? temporary : "/tmp", "hedgehop-XXXXXX") ||
        !mkdtemp(folder))
        return error_from_errno(error, "cannot make a temporary folder");
    memcpy(mirror->folder, folder, PATH_MAX);
    if (furnish(mirror, fenced))
        return true;
    error_format_errno(error, "cannot link to the files of %s", mirror->original);
    mirror_remove(mirror);
    return false;
}

bool mirror_write(const struct mirror *mirror, const struct buffer *contents, struct error *error)
{
    unlink(mirror->file);
    FILE *file = fopen(mirror->file, "wxe");
    const bool written =
        file && fwrite(buffer_text(contents), 1, contents->size, file) == contents->size;
    if (!file || fclose(file) != 0 || !written)
        return error_from_errno(error, "cannot write %s", mirror->file);
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

void mirror_remove(struct mirror *mirror)
{
    enum { OPEN_FOLDERS = 16 };
    if (mirror->folder[0])
        nftw(mirror->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    mirror->folder[0] = '\0';
}
