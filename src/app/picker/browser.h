/* Where the file picker is, and what it lists there. It draws nothing. */
#pragma once

#include "os/folder.h"

enum { NO_ROW = -1 };

/* Start from {0} with browser_go(). */
struct browser {
    struct path base;     /* where a typed path starts */
    struct folder folder; /* on show: `base`, or wherever the typed path has got to */
    struct path filter;
    bool shows_hidden;

    size_t *rows; /* the entries that pass the filter */
    size_t row_capacity;
    int row_count;
    int selected; /* a row, or NO_ROW */
};

void browser_free(struct browser *browser);

/* Makes a folder the base and lists all of it; or fails, and stays where it is. */
bool browser_go(struct browser *browser, const char *path, struct error *error);
/* Shows the folder that a path being typed leads into, if there is one. With `narrows`, only the
 * names that contain the rest of the path are listed. */
void browser_follow(struct browser *browser, const char *typed, bool narrows);
/* After a change to `shows_hidden`. Drops the selection. */
void browser_list(struct browser *browser);

/* NULL for NO_ROW. */
const struct folder_entry *browser_entry(const struct browser *browser, int row);
int browser_find(const struct browser *browser, const char *name);
