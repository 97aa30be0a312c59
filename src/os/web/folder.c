/* A page sees none of the user's folders, and the stored ones need no making. */
#include "os/folder.h"

bool folder_read(struct folder *folder, const char *path, struct error *error)
{
    (void)folder;
    (void)path;
    return error_set(error, "a browser cannot read a folder");
}

void folder_free(struct folder *folder)
{
    *folder = (struct folder){0};
}

bool folder_exists(const char *path)
{
    (void)path;
    return false;
}

bool folder_create(const char *path, struct error *error)
{
    (void)path;
    return error_set(error, "a browser cannot create a folder");
}

bool folder_create_above(const char *path, enum folder_access access, struct error *error)
{
    (void)path;
    (void)access;
    (void)error;
    return true;
}

bool folder_inspect(const struct folder *folder, size_t index, struct file_facts *facts)
{
    (void)folder;
    (void)index;
    (void)facts;
    return false;
}
