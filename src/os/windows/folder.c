#include "os/folder.h"

#include "os/folder_listing.h"
#include "os/windows/win32.h"

#include <stdio.h>
#include <string.h>

static bool add_entry(const char *name, const WIN32_FIND_DATAW *facts, void *folder)
{
    /* Explorer leaves these out too, even when it shows hidden files. */
    const DWORD protected = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
    const DWORD attributes = facts->dwFileAttributes;
    if ((attributes & protected) == protected ||
        folder_add_entry(folder, name, attributes & FILE_ATTRIBUTE_DIRECTORY))
        return true;
    SetLastError(ERROR_NOT_ENOUGH_MEMORY);
    return false;
}

static bool add_drives(struct folder *folder)
{
    char name[] = "A:\\";
    for (DWORD drives = GetLogicalDrives(); drives; drives >>= 1, name[0]++)
        if (drives & 1 && !folder_add_entry(folder, name, true))
            return false;
    return true;
}

bool folder_list(struct folder *folder, struct error *error)
{
    const char *path = folder->path.text;
    if (strcmp(path, DRIVES_FOLDER) == 0)
        return add_drives(folder) || error_no_memory(error);
    return (path[0] && visit_entries(path, add_entry, folder)) ||
           windows_error(error, "cannot open the folder");
}

bool folder_exists(const char *path)
{
    const DWORD attributes = GetFileAttributesW(wide_path(path).text);
    return attributes == INVALID_FILE_ATTRIBUTES ? strcmp(path, DRIVES_FOLDER) == 0
                                                 : attributes & FILE_ATTRIBUTE_DIRECTORY;
}

bool folder_create(const char *path, struct error *error)
{
    return CreateDirectoryW(wide_path(path).text, NULL) ||
           windows_error(error, "cannot create the folder");
}

bool folder_create_above(const char *path, enum folder_access access, struct error *error)
{
    (void)access; /* what is made in a user's profile is private already */
    for (size_t at = path_root_length(path); at < PATH_SIZE && path[at]; at++) {
        if (!path_is_separator(path[at]))
            continue;
        struct path folder = {""};
        memcpy(folder.text, path, at);
        if (!folder_exists(folder.text) && !CreateDirectoryW(wide_path(folder.text).text, NULL) &&
            GetLastError() != ERROR_ALREADY_EXISTS)
            return windows_error(error, "cannot create the folder %s", folder.text);
    }
    return true;
}

bool folder_inspect(const struct folder *folder, size_t index, struct file_facts *facts)
{
    static const char months[][4] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                     "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    struct path path;
    struct error ignored;
    WIN32_FILE_ATTRIBUTE_DATA data;
    SYSTEMTIME universal, local;
    /* A drive that is empty or far away would keep us waiting. */
    if (!path_join(folder->path.text, folder->entries[index].name, &path, &ignored) ||
        path_is_root(path.text) ||
        !GetFileAttributesExW(wide_path(path.text).text, GetFileExInfoStandard, &data))
        return false;
    *facts = (struct file_facts){.size = (uint64_t)data.nFileSizeHigh << 32 | data.nFileSizeLow};
    if (FileTimeToSystemTime(&data.ftLastWriteTime, &universal) &&
        SystemTimeToTzSpecificLocalTime(NULL, &universal, &local))
        snprintf(facts->modified, sizeof facts->modified, "%2d %.3s %d, %02d:%02d", local.wDay,
                 months[local.wMonth - 1], local.wYear, local.wHour, local.wMinute);
    return true;
}
