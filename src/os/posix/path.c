#include "os/path.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static_assert(PATH_SIZE >= PATH_MAX, "realpath() may fill PATH_MAX bytes");

bool path_is_separator(char byte)
{
    return byte == '/';
}

size_t path_root_length(const char *path)
{
    return path[0] == '/';
}

struct path path_root(void)
{
    return path_from("/");
}

static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && path_is_absolute(value) ? value : NULL;
}

struct path path_home(void)
{
    const char *home = absolute_variable("HOME");
    return home ? path_from(home) : path_root();
}

struct path path_real(const char *path)
{
    struct path real;
    if (!realpath(path, real.text))
        real.text[0] = '\0';
    return real;
}

bool path_absolute(const char *path, struct path *absolute, struct error *error)
{
    const char *name = file_base_name(path);
    struct path folder, real = {""};
    errno = ENAMETOOLONG;
    if (snprintf(folder.text, PATH_SIZE, "%.*s.", (int)(name - path), path) < PATH_SIZE)
        real = path_real(folder.text);
    if (real.text[0])
        return path_join(real.text, name, absolute, error);
    return errno == ENOENT ? error_set(error, "the folder does not exist")
                           : error_from_errno(error, "cannot reach the folder");
}

/* As the XDG Base Directory Specification places them. */
bool path_for_user(enum user_folder folder, const char *name, struct path *path,
                   struct error *error)
{
    static const struct {
        const char *variable, *below_home;
    } folders[] = {
        [USER_SETTINGS] = {"XDG_CONFIG_HOME", "/.config"},
        [USER_STATE] = {"XDG_STATE_HOME", "/.local/state"},
    };
    const char *chosen = absolute_variable(folders[folder].variable);
    const char *root = chosen ? chosen : absolute_variable("HOME");
    if (!root)
        return error_set(error, "neither %s nor HOME names a folder", folders[folder].variable);
    const char *below = chosen ? "" : folders[folder].below_home;
    return snprintf(path->text, PATH_SIZE, "%s%s/hedgehop/%s", root, below, name) < PATH_SIZE ||
           error_set(error, "the path is too long");
}
