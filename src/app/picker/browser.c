#include "app/picker/browser.h"

#include "base/array.h"
#include "base/text.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

void browser_free(struct browser *browser)
{
    folder_free(&browser->folder);
    free(browser->rows);
}

static bool is_listed(const struct browser *browser, const char *name)
{
    if (name[0] == '.' && !browser->shows_hidden && browser->filter.text[0] != '.')
        return false;
    return text_contains(name, browser->filter.text);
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
    browser->base = browser->folder.path;
    browser->filter.text[0] = '\0';
    browser_list(browser);
    return true;
}

void browser_follow(struct browser *browser, const char *typed, bool narrows)
{
    struct path path;
    struct error error; /* a path that leads nowhere may yet be mended */
    if (path_join_typed(browser->base.text, typed, &path, &error)) {
        path = path_parent(path.text);
        if (!file_is_same(path.text, browser->folder.path.text))
            show_folder(browser, path.text, &error);
    }
    const bool is_home = strcmp(typed, "~") == 0;
    browser->filter = path_from(narrows && !is_home ? file_base_name(typed) : "");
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
