/* The contents of a folder, in the order that people look for them. */
#pragma once

#include "hedgehop/error.h"

#include <limits.h>
#include <stdint.h>
#include <sys/types.h>
#include <time.h>

struct folder_entry {
    char *name;
    bool is_folder; /* or a link to one */
};

/* {0} is empty. */
struct folder {
    char path[PATH_MAX];          /* from the root, with every link resolved */
    struct folder_entry *entries; /* folders first; then by name, with "2" before "10" */
    size_t count, capacity;
};

/* Replaces the contents of `folder`, or fails and leaves them. */
bool folder_read(struct folder *folder, const char *path, struct error *error);
void folder_free(struct folder *folder);

bool folder_exists(const char *path);
bool folder_create(const char *path, struct error *error);
/* Creates the missing folders that lead to the file `path`. */
bool folder_create_above(const char *path, mode_t mode, struct error *error);
/* The path of `name` in the folder `path`; `name` itself if that starts at the root. */
bool folder_join(const char *path, const char *name, char joined[PATH_MAX], struct error *error);
/* Cuts a path before its last slash, keeping the root. False if it has no slash. */
bool folder_of(char *path);
/* The user's own, or else the root. */
const char *folder_home(void);

struct file_facts {
    uint64_t size;
    time_t modified;
};

/* Apart from the listing, because a long one is quick only if no file is looked at. */
bool folder_inspect(const struct folder *folder, size_t index, struct file_facts *facts);
