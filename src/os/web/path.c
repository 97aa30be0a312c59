/* The page's files all lie in the root, but for the stored ones. */
#include "os/path.h"

#include "os/file.h"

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

struct path path_home(void)
{
    return path_root();
}

bool path_absolute(const char *path, struct path *absolute, struct error *error)
{
    return path_join("/", path, absolute, error);
}

struct path path_real(const char *path)
{
    struct path real;
    struct error ignored;
    return file_exists(path) && path_absolute(path, &real, &ignored) ? real : path_from("");
}

/* files.js knows this folder as the stored one. */
bool path_for_user(enum user_folder folder, const char *name, struct path *path,
                   struct error *error)
{
    (void)folder;
    return path_join("/hedgehop", name, path, error);
}
