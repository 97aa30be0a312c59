/* Paths, in UTF-8. Only these calls know how a system writes them: its roots and its separators. */
#pragma once

#include "hedgehop/error.h"

enum {
    PATH_SIZE = 4096,
    PATH_NAME_MOST = 255, /* bytes in the name of a new file or folder */
};

/* A value, to be assigned and returned. {0} is the empty path, which names no file; so is a result
 * that would be too long, since a path that was cut short might name another file. */
struct path {
    char text[PATH_SIZE];
};

struct path path_from(const char *text);
/* The path of `name` in `folder`; `name` itself if that is absolute. Either may lie in `joined`. */
bool path_join(const char *folder, const char *name, struct path *joined, struct error *error);
/* The same for a name that a user typed, in which a leading "~" is the home folder. */
bool path_join_typed(const char *folder, const char *typed, struct path *joined,
                     struct error *error);
/* The folder that holds it: a root for a root, and empty for a bare name. */
struct path path_parent(const char *path);
/* The part after the last separator. */
const char *file_base_name(const char *path);
/* "maze.png" and "-clean.txt" give "maze-clean.txt". */
struct path path_with_ending(const char *path, const char *ending);
/* For showing: written from "~" if it is in the home folder. */
struct path path_abbreviated(const char *path);

bool path_is_absolute(const char *path);
bool path_is_root(const char *path);

/* The rest is written for each system. */

bool path_is_separator(char byte);
/* The length of the root that it starts with, such as "/" or "C:\"; 0 for a relative path. */
size_t path_root_length(const char *path);
/* The top of the computer's files. */
struct path path_root(void);
/* The user's own folder, or else the root. */
struct path path_home(void);
/* The path from the root, with its folder's links resolved. The file itself need not exist. */
bool path_absolute(const char *path, struct path *absolute, struct error *error);
/* The path from the root of an existing file, with every link resolved; else empty. */
struct path path_real(const char *path);

enum user_folder { USER_SETTINGS, USER_STATE };

/* The path of `name` in one of Hedgehop's folders for this user. Nothing is created. */
bool path_for_user(enum user_folder folder, const char *name, struct path *path,
                   struct error *error);
