/* A page has no folders. Only the judge's table of languages leads here. */
#include "os/temp_workdir.h"

struct temp_workdir *temp_workdir_create_empty(struct error *error)
{
    (void)error_set(error, "a browser cannot create a folder");
    return NULL;
}

const char *temp_workdir_path(const struct temp_workdir *workdir)
{
    (void)workdir;
    return "";
}
