#include "os/path.h"

#include "base/text.h"
#include "os/folder.h"
#include "os/windows/win32.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool path_is_separator(char byte)
{
    return byte == '\\' || byte == '/';
}

/* Past the name at `at`, and the separator after it. */
static size_t skip_name(const char *path, size_t at)
{
    at += strcspn(path + at, "\\/");
    return path[at] ? at + 1 : at;
}

/* "C:\", "C:", "\\server\share\" or "\". */
size_t path_root_length(const char *path)
{
    if (strcmp(path, DRIVES_FOLDER) == 0)
        return strlen(path);
    if (isalpha((unsigned char)path[0]) && path[1] == ':')
        return path_is_separator(path[2]) ? 3 : 2;
    if (path_is_separator(path[0]))
        return path_is_separator(path[1]) ? skip_name(path, skip_name(path, 2)) : 1;
    return 0;
}

struct path path_root(void)
{
    return path_from(DRIVES_FOLDER);
}

/* Empty unless it is an absolute path. */
static struct path folder_variable(const wchar_t *name)
{
    struct wide_path value = {L""};
    GetEnvironmentVariableW(name, value.text, PATH_SIZE);
    const struct path folder = narrow_path(value.text);
    return path_is_absolute(folder.text) ? folder : path_from("");
}

struct path path_home(void)
{
    const struct path home = folder_variable(L"USERPROFILE");
    return home.text[0] ? home : path_root();
}

static struct path full_path(const char *path)
{
    struct wide_path full;
    const DWORD length = GetFullPathNameW(wide_path(path).text, PATH_SIZE, full.text, NULL);
    return narrow_path(length > 0 && length < PATH_SIZE ? full.text : L"");
}

/* Links are left as they are. Resolving them would also turn a pupil's H: into the name of the
 * school's server. */
struct path path_real(const char *path)
{
    if (strcmp(path, DRIVES_FOLDER) == 0)
        return path_root();
    struct path real = full_path(path);
    if (GetFileAttributesW(wide_path(real.text).text) == INVALID_FILE_ATTRIBUTES)
        return path_from("");
    return file_base_name(real.text)[0] ? real : path_parent(real.text);
}

bool path_absolute(const char *path, struct path *absolute, struct error *error)
{
    *absolute = full_path(path);
    if (!absolute->text[0])
        return windows_error(error, "cannot reach the folder");
    return folder_exists(path_parent(absolute->text).text) ||
           error_set(error, "the folder does not exist");
}

/* Recovery copies go with the settings, so that they follow a pupil to the next computer. */
bool path_for_user(enum user_folder folder, const char *name, struct path *path,
                   struct error *error)
{
    (void)folder;
    const struct path root = folder_variable(L"APPDATA");
    if (!root.text[0])
        return error_set(error, "APPDATA does not name a folder");
    return path_join(root.text, "Hedgehop", path, error) &&
           path_join(path->text, name, path, error);
}
