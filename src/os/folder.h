/* The contents of a folder, in the order that people look for them. */
#pragma once

#include "os/path.h"

#include <stdint.h>

struct folder_entry {
    char *name;
    bool is_folder; /* or a link to one */
};

/* {0} is empty. */
struct folder {
    struct path path;             /* from the root, with every link resolved */
    struct folder_entry *entries; /* folders first; then by name, with "2" before "10" */
    size_t count, capacity;
};

/* Replaces the contents of `folder`, or fails and leaves them. */
bool folder_read(struct folder *folder, const char *path, struct error *error);
void folder_free(struct folder *folder);

/* As strcmp(), in the order of a listing. */
int folder_compare_names(const char *a, const char *b);

bool folder_exists(const char *path);
bool folder_create(const char *path, struct error *error);

enum folder_access { FOLDER_SHARED, FOLDER_PRIVATE /* for this user's eyes only */ };

/* Creates the missing folders that lead to the file `path`. */
bool folder_create_above(const char *path, enum folder_access access, struct error *error);

struct file_facts {
    uint64_t size;
    char modified[32]; /* in local time, such as " 5 Mar 2026, 14:07"; empty if unknown */
};

/* Apart from the listing, because a long one is quick only if no file is looked at. */
bool folder_inspect(const struct folder *folder, size_t index, struct file_facts *facts);
