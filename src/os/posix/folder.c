#include "os/folder.h"

#include "os/folder_listing.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static bool leads_to_folder(DIR *stream, const struct dirent *entry)
{
    struct stat status;
    if (entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN)
        return entry->d_type == DT_DIR;
    return fstatat(dirfd(stream), entry->d_name, &status, 0) == 0 && S_ISDIR(status.st_mode);
}

static bool read_entries(struct folder *folder, DIR *stream, struct error *error)
{
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(stream);
        if (!entry)
            return errno == 0 || error_from_errno(error, "cannot read the folder");
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            !folder_add_entry(folder, entry->d_name, leads_to_folder(stream, entry)))
            return error_no_memory(error);
    }
}

bool folder_list(struct folder *folder, struct error *error)
{
    DIR *stream = folder->path.text[0] ? opendir(folder->path.text) : NULL;
    if (!stream)
        return error_from_errno(error, "cannot open the folder");
    const bool ok = read_entries(folder, stream, error);
    closedir(stream);
    return ok;
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_create(const char *path, struct error *error)
{
    return mkdir(path, 0777) == 0 || error_from_errno(error, "cannot create the folder");
}

bool folder_create_above(const char *path, enum folder_access access, struct error *error)
{
    const mode_t mode = access == FOLDER_PRIVATE ? 0700 : 0777;
    char folder[PATH_MAX];
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (mkdir(folder, mode) != 0 && errno != EEXIST)
            return error_from_errno(error, "cannot create the folder %s", folder);
    }
    return true;
}

bool folder_inspect(const struct folder *folder, size_t index, struct file_facts *facts)
{
    struct path path;
    struct error ignored;
    struct stat status;
    struct tm local;
    if (!path_join(folder->path.text, folder->entries[index].name, &path, &ignored) ||
        stat(path.text, &status) != 0)
        return false;
    facts->size = (uint64_t)status.st_size;
    if (!localtime_r(&status.st_mtime, &local) ||
        strftime(facts->modified, sizeof facts->modified, "%e %b %Y, %H:%M", &local) == 0)
        facts->modified[0] = '\0';
    return true;
}
