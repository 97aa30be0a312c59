#include "os/path.h"

#include <stdio.h>
#include <string.h>

/* The first `length` bytes of `start`, and then two more parts. */
static struct path compose(const char *start, size_t length, const char *middle, const char *end)
{
    struct path path;
    if (length >= PATH_SIZE ||
        snprintf(path.text, PATH_SIZE, "%.*s%s%s", (int)length, start, middle, end) >= PATH_SIZE)
        path.text[0] = '\0';
    return path;
}

struct path path_from(const char *text)
{
    return compose(text, strlen(text), "", "");
}

bool path_join(const char *folder, const char *name, struct path *joined, struct error *error)
{
    const size_t length = path_is_absolute(name) ? 0 : strlen(folder);
    const bool needs_separator = length > 0 && !path_is_separator(folder[length - 1]);
    const char *usual_separator = path_is_separator('\\') ? "\\" : "/";
    *joined = compose(folder, length, needs_separator ? usual_separator : "", name);
    return joined->text[0] || error_set(error, "the path is too long");
}

bool path_join_typed(const char *folder, const char *typed, struct path *joined,
                     struct error *error)
{
    if (typed[0] != '~' || (typed[1] && !path_is_separator(typed[1])))
        return path_join(folder, typed, joined, error);
    const char *below = typed + 1;
    while (path_is_separator(*below))
        below++;
    return path_join(path_home().text, below, joined, error);
}

const char *file_base_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !path_is_separator(name[-1]))
        name--;
    return name;
}

struct path path_parent(const char *path)
{
    const size_t above = (size_t)(file_base_name(path) - path), root = path_root_length(path);
    return compose(path, above > root ? above - 1 : root, "", "");
}

struct path path_with_ending(const char *path, const char *ending)
{
    const char *name = file_base_name(path), *dot = strrchr(name, '.');
    return compose(path, dot && dot != name ? (size_t)(dot - path) : strlen(path), ending, "");
}

struct path path_abbreviated(const char *path)
{
    const struct path home = path_home();
    const size_t length = strlen(home.text);
    const bool is_in_home =
        strncmp(path, home.text, length) == 0 && path_is_separator(path[length]);
    return is_in_home ? compose("~", 1, path + length, "") : path_from(path);
}

bool path_is_absolute(const char *path)
{
    return path_root_length(path) > 0;
}

bool path_is_root(const char *path)
{
    return path_is_absolute(path) && !path[path_root_length(path)];
}
