#include "os/program.h"

#include "os/file.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

void program_replace(const char *name, const char *folder, char **argv, struct error *error)
{
    char self[PATH_MAX] = "", path[2 * PATH_MAX];
    if (readlink("/proc/self/exe", self, sizeof self - 1) < 0)
        snprintf(self, sizeof self, "%s", argv[0]);
    const int home_length = (int)(file_base_name(self) - self);
    snprintf(path, sizeof path, "%.*s%s", home_length, self, name);
    if (access(path, F_OK) != 0)
        snprintf(path, sizeof path, "%.*s%s/%s", home_length, self, folder, name);
    execv(path, argv);
    error_format_errno(error, "cannot start %s", path);
}
