/* What the picker lists, and what it makes of a click or a typed name. */
#include "app/picker/picker_internal.h"
#include "base/array.h"
#include "base/number.h"
#include "base/text.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COPY_TEXT(array, text) SDL_utf8strlcpy(array, text, sizeof(array))

static void browser_free(struct browser *browser)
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

/* Makes a folder the base and lists all of it; or fails, and stays where it is. */
static bool browser_go(struct browser *browser, const char *path, struct error *error)
{
    if (!show_folder(browser, path, error))
        return false;
    browser->base = browser->folder.path;
    browser->filter.text[0] = '\0';
    browser_list(browser);
    return true;
}

/* Shows the folder that a path being typed leads into, if there is one. With `narrows`, only the
 * names that contain the rest of the path are listed. */
static void browser_follow(struct browser *browser, const char *typed, bool narrows)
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

static int browser_find(const struct browser *browser, const char *name)
{
    for (int row = 0; row < browser->row_count; row++)
        if (strcmp(browser->folder.entries[browser->rows[row]].name, name) == 0)
            return row;
    return NO_ROW;
}

static void add_place(struct picker *picker, const char *label, const char *path)
{
    struct picker_place *place = &picker->places[picker->place_count];
    place->path = path_real(path);
    if (!folder_exists(place->path.text))
        return;
    for (int i = 0; i < picker->place_count; i++)
        if (strcmp(picker->places[i].path.text, place->path.text) == 0)
            return;
    place->label = label;
    picker->place_count++;
}

static void find_places(struct picker *picker)
{
    static const char *const usual[] = {"Desktop", "Documents", "Downloads"};
    struct path path;
    struct error error;
    add_place(picker, "Home", path_home().text);
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        if (path_join(path_home().text, usual[i], &path, &error))
            add_place(picker, usual[i], path.text);
    add_place(picker, "Computer", path_root().text);
    add_place(picker, "Working folder", ".");
}

static void select_row(struct picker *picker, int row)
{
    picker->browser.selected = row;
    if (row != NO_ROW)
        sprig_scroll_reveal(&picker->scroll, row * PICKER_ROW_HEIGHT, PICKER_ROW_HEIGHT);
}

static void go_to_start(struct picker *picker, const struct picker_request *request)
{
    const struct path beside = path_parent(request->path ? request->path : "");
    const struct path home = path_home(), root = path_root();
    const char *const starts[] = {request->folder, beside.text, ".", home.text, root.text};
    struct error error;
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (starts[i] && browser_go(&picker->browser, starts[i], &error))
            return;
}

struct picker *picker_create(struct picker_request request)
{
    struct picker *picker = calloc(1, sizeof *picker);
    if (!picker)
        return NULL;
    const bool saves = request.purpose == PICKER_SAVE;
    const char *name = request.path ? file_base_name(request.path) : "";
    picker->purpose = request.purpose;
    COPY_TEXT(picker->title, request.title ? request.title : saves ? "Save as" : "Open");
    COPY_TEXT(picker->ending, request.ending ? request.ending : "");
    picker->name = path_from(saves ? name : "");
    find_places(picker);
    go_to_start(picker, &request);
    select_row(picker, saves ? NO_ROW : browser_find(&picker->browser, name));
    return picker;
}

void picker_destroy(struct picker *picker)
{
    if (!picker)
        return;
    browser_free(&picker->browser);
    free(picker);
}

const char *picker_path(const struct picker *picker)
{
    return picker->chosen.text;
}

/* The row of the folder on show through which `below` is reached. */
static int row_toward(const struct browser *browser, struct path below)
{
    while (path_is_absolute(below.text) && !path_is_root(below.text)) {
        const struct path above = path_parent(below.text);
        if (strcmp(above.text, browser->folder.path.text) == 0)
            return browser_find(browser, file_base_name(below.text));
        below = above;
    }
    return NO_ROW;
}

void picker_go(struct picker *picker, const char *path)
{
    const struct path left = picker->browser.folder.path;
    if (!browser_go(&picker->browser, path, &picker->complaint))
        return;
    picker->complaint = (struct error){0};
    picker->scroll = (struct sprig_scroll){0};
    /* A name to save under goes along. */
    picker->name =
        path_from(picker->purpose == PICKER_SAVE ? file_base_name(picker->name.text) : "");
    if (!*picker->name.text)
        select_row(picker, row_toward(&picker->browser, left));
}

void picker_go_up(struct picker *picker)
{
    picker_go(picker, path_parent(picker->browser.folder.path.text).text);
}

void picker_select(struct picker *picker, int row)
{
    struct browser *browser = &picker->browser;
    if (browser->row_count == 0)
        return;
    select_row(picker, int_clamp(row, 0, browser->row_count - 1));
    picker->complaint = (struct error){0};
    const struct folder_entry *entry = browser_entry(browser, browser->selected);
    if (entry->is_folder)
        return;
    const size_t kept = (size_t)(file_base_name(picker->name.text) - picker->name.text);
    snprintf(picker->name.text + kept, sizeof picker->name.text - kept, "%s", entry->name);
}

void picker_name_typed(struct picker *picker)
{
    browser_follow(&picker->browser, picker->name.text, picker->purpose != PICKER_SAVE);
    picker->complaint = (struct error){0};
    picker->scroll = (struct sprig_scroll){0};
}

static bool choose_to_open(struct picker *picker, const char *path, struct error *error)
{
    const char *name = file_base_name(path);
    if (!file_exists(path))
        return error_set(error, "there is no file “%.200s” here", name);
    if (!file_is_regular(path))
        return error_set(error, "“%.200s” is not an ordinary file", name);
    picker->outcome = PICKER_CHOSEN;
    return true;
}

static bool choose_to_save(struct picker *picker, bool is_typed, struct error *error)
{
    char *path = picker->chosen.text;
    const bool needs_ending = is_typed && !strchr(file_base_name(path), '.') && !file_exists(path);
    if ((needs_ending && SDL_strlcat(path, picker->ending, PATH_SIZE) >= PATH_SIZE) ||
        strlen(file_base_name(path)) > PATH_NAME_MOST)
        return error_set(error, "the name is too long");
    if (folder_exists(path))
        return error_set(error, "“%.200s” is a folder", file_base_name(path));
    if (file_exists(path))
        picker->question = ASKING_TO_REPLACE;
    else
        picker->outcome = PICKER_CHOSEN;
    return true;
}

static bool choose(struct picker *picker, const char *path, bool is_typed, struct error *error)
{
    if (picker->purpose == PICKER_FOLDER)
        return error_set(error, "“%.200s” is not a folder", file_base_name(path));
    if (!path_absolute(path, &picker->chosen, error))
        return false;
    return picker->purpose == PICKER_SAVE ? choose_to_save(picker, is_typed, error)
                                          : choose_to_open(picker, picker->chosen.text, error);
}

/* Part of a name stands for the only entry that has it, unless it is a whole name itself. */
static int row_meant(const struct picker *picker)
{
    const struct browser *browser = &picker->browser;
    struct path typed;
    struct error ignored;
    if (browser->selected != NO_ROW || browser->row_count != 1 || !*browser->filter.text ||
        !path_join_typed(browser->base.text, picker->name.text, &typed, &ignored))
        return browser->selected;
    const bool is_listed_here =
        file_is_same(path_parent(typed.text).text, browser->folder.path.text);
    return is_listed_here && !file_exists(typed.text) ? 0 : NO_ROW;
}

/* Of the entry, or for want of one as typed. */
static bool find_path(struct picker *picker, const struct folder_entry *entry, struct path *path)
{
    const struct browser *browser = &picker->browser;
    return entry ? path_join(browser->folder.path.text, entry->name, path, &picker->complaint)
                 : path_join_typed(browser->base.text, picker->name.text, path, &picker->complaint);
}

void picker_choose_folder(struct picker *picker)
{
    struct path path;
    if (!find_path(picker, browser_entry(&picker->browser, row_meant(picker)), &path))
        return;
    if (!folder_exists(path.text)) {
        choose(picker, path.text, false, &picker->complaint);
        return;
    }
    picker->chosen = path_real(path.text);
    picker->outcome = PICKER_CHOSEN;
}

void picker_accept(struct picker *picker)
{
    const struct folder_entry *entry = browser_entry(&picker->browser, row_meant(picker));
    struct path path;
    if ((!entry && !*picker->name.text) || !find_path(picker, entry, &path))
        return;
    if (!folder_exists(path.text)) {
        choose(picker, path.text, !entry, &picker->complaint);
        return;
    }
    if (!entry)
        picker->name.text[0] = '\0';
    picker_go(picker, path.text);
}

void picker_create_folder(struct picker *picker)
{
    struct path path;
    if (path_join(picker->browser.folder.path.text, picker->new_folder, &path,
                  &picker->complaint) &&
        folder_create(path.text, &picker->complaint))
        picker_go(picker, path.text);
}
