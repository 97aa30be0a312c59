#include "os/folder.h"

#include "base/array.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static const char digits[] = "0123456789";

/* Compares the numbers that both texts start with, however long, and moves past them. */
static int compare_numbers(const char **a, const char **b)
{
    const char *first = *a + strspn(*a, "0"), *second = *b + strspn(*b, "0");
    const size_t length = strspn(first, digits), other_length = strspn(second, digits);
    *a = first + length;
    *b = second + other_length;
    if (length != other_length)
        return length < other_length ? -1 : 1;
    return strncmp(first, second, length);
}

static int compare_names(const char *a, const char *b)
{
    int order = 0;
    while (order == 0 && (*a || *b)) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b))
            order = compare_numbers(&a, &b);
        else
            order = tolower((unsigned char)*a++) - tolower((unsigned char)*b++);
    }
    return order;
}

static int compare_entries(const void *first, const void *second)
{
    const struct folder_entry *a = first, *b = second;
    if (a->is_folder != b->is_folder)
        return a->is_folder ? -1 : 1;
    const int order = compare_names(a->name, b->name);
    return order != 0 ? order : strcmp(a->name, b->name);
}

static bool leads_to_folder(DIR *stream, const struct dirent *entry)
{
    struct stat status;
    if (entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN)
        return entry->d_type == DT_DIR;
    return fstatat(dirfd(stream), entry->d_name, &status, 0) == 0 && S_ISDIR(status.st_mode);
}

static bool add_entry(struct folder *folder, const char *name, bool is_folder)
{
    struct folder_entry *entries =
        array_grow(folder->entries, &folder->capacity, folder->count + 1, sizeof *entries);
    if (!entries)
        return false;
    folder->entries = entries;
    char *copy = strdup(name);
    if (copy)
        entries[folder->count++] = (struct folder_entry){copy, is_folder};
    return copy != NULL;
}

static bool read_entries(struct folder *folder, DIR *stream, struct error *error)
{
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(stream);
        if (!entry)
            return errno == 0 || error_from_errno(error, "cannot read the folder");
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            !add_entry(folder, entry->d_name, leads_to_folder(stream, entry)))
            return error_no_memory(error);
    }
}

bool folder_read(struct folder *folder, const char *path, struct error *error)
{
    struct folder fresh = {.path = path_real(path)};
    DIR *stream = fresh.path.text[0] ? opendir(fresh.path.text) : NULL;
    if (!stream)
        return error_from_errno(error, "cannot open the folder");
    const bool ok = read_entries(&fresh, stream, error);
    closedir(stream);
    if (!ok) {
        folder_free(&fresh);
        return false;
    }
    if (fresh.count > 0)
        qsort(fresh.entries, fresh.count, sizeof *fresh.entries, compare_entries);
    folder_free(folder);
    *folder = fresh;
    return true;
}

void folder_free(struct folder *folder)
{
    for (size_t i = 0; i < folder->count; i++)
        free(folder->entries[i].name);
    free(folder->entries);
    *folder = (struct folder){0};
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
