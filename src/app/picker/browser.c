#include "app/picker/browser.h"

#include "base/array.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void browser_free(struct browser *browser)
{
    folder_free(&browser->folder);
    free(browser->rows);
}

static bool is_listed(const struct browser *browser, const char *name)
{
    if (name[0] == '.' && !browser->shows_hidden && browser->filter[0] != '.')
        return false;
    return strcasestr(name, browser->filter) != NULL;
}

void browser_list(struct browser *browser)
{
    browser->row_count = 0;
    browser->selected = NO_ROW;
    for (size_t i = 0; i < browser->folder.count; i++)
        if (is_listed(browser, browser->folder.entries[i].name))
            browser->rows[browser->row_count++] = i;
}

static bool show_folder(struct browser *browser, const char *path, struct error *error)
{
    struct folder folder = {0};
    if (!folder_read(&folder, path, error))
        return false;
    size_t *rows =
        array_grow(browser->rows, &browser->row_capacity, folder.count + 1, sizeof *rows);
    if (!rows) {
        folder_free(&folder);
        return error_no_memory(error);
    }
    browser->rows = rows;
    folder_free(&browser->folder);
    browser->folder = folder;
    return true;
}

bool browser_go(struct browser *browser, const char *path, struct error *error)
{
    if (!show_folder(browser, path, error))
        return false;
    memcpy(browser->base, browser->folder.path, sizeof browser->base);
    browser->filter[0] = '\0';
    browser_list(browser);
    return true;
}

void browser_follow(struct browser *browser, const char *typed, bool narrows)
{
    char path[PATH_MAX];
    struct error error; /* a path that leads nowhere may yet be mended */
    if (browser_resolve(browser, typed, path, &error) && folder_of(path) &&
        !file_is_same(path, browser->folder.path))
        show_folder(browser, path, &error);
    const bool is_home = strcmp(typed, "~") == 0;
    snprintf(browser->filter, sizeof browser->filter, "%s",
             narrows && !is_home ? file_base_name(typed) : "");
    browser_list(browser);
}

const struct folder_entry *browser_entry(const struct browser *browser, int row)
{
    return row == NO_ROW ? NULL : &browser->folder.entries[browser->rows[row]];
}

int browser_find(const struct browser *browser, const char *name)
{
    for (int row = 0; row < browser->row_count; row++)
        if (strcmp(browser->folder.entries[browser->rows[row]].name, name) == 0)
            return row;
    return NO_ROW;
}

bool browser_resolve(const struct browser *browser, const char *typed, char path[PATH_MAX],
                     struct error *error)
{
    if (typed[0] == '~' && (typed[1] == '/' || typed[1] == '\0'))
        return folder_join(folder_home(), typed + strspn(typed + 1, "/") + 1, path, error);
    return folder_join(browser->base, typed, path, error);
}
