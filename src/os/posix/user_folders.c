#include "os/user_folders.h"

#include "os/folder.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *variable, *below_home;
} folders[] = {
    [XDG_CONFIG] = {"XDG_CONFIG_HOME", "/.config"},
    [XDG_STATE] = {"XDG_STATE_HOME", "/.local/state"},
};

static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : NULL;
}

bool xdg_path(enum xdg_folder folder, const char *name, char path[PATH_MAX], struct error *error)
{
    const char *chosen = absolute_variable(folders[folder].variable);
    const char *root = chosen ? chosen : absolute_variable("HOME");
    if (!root)
        return error_set(error, "neither %s nor HOME names a folder", folders[folder].variable);
    const char *below = chosen ? "" : folders[folder].below_home;
    return snprintf(path, PATH_MAX, "%s%s/hedgehop/%s", root, below, name) < PATH_MAX ||
           error_set(error, "the path is too long");
}

bool xdg_create_folders(const char *path, struct error *error)
{
    return folder_create_above(path, 0700, error);
}
