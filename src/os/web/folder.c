/* A page sees none of the user's folders, and the stored ones need no making. */
#include "os/folder.h"

#include "os/folder_listing.h"

bool folder_list(struct folder *folder, struct error *error)
{
    (void)folder;
    return error_set(error, "a browser cannot read a folder");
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
