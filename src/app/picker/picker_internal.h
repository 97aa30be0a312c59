/* What the picker's decisions (picker.c) and its looks (picker_view.c) share. */
#pragma once

#include "app/picker/picker.h"
#include "os/folder.h"

enum { PICKER_ROW_HEIGHT = 28, PICKER_MOST_PLACES = 6, NO_ROW = -1 };

/* Where the picker is, and what it lists there. */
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

/* After a change to `shows_hidden`. Drops the selection. */
void browser_list(struct browser *browser);
/* NULL for NO_ROW. */
const struct folder_entry *browser_entry(const struct browser *browser, int row);

enum picker_question { ASKING_NOTHING, ASKING_TO_REPLACE, ASKING_FOLDER_NAME };

struct picker_place {
    const char *label;
    struct path path;
};

struct picker {
    enum picker_purpose purpose;
    char title[128], ending[32];
    struct picker_place places[PICKER_MOST_PLACES];
    int place_count;

    struct browser browser;
    struct sprig_scroll scroll;
    struct path name; /* as typed */
    char new_folder[PATH_NAME_MOST + 1];
    struct error complaint; /* has no message when all is well */

    enum picker_question question;
    enum picker_outcome outcome;
    struct path chosen;
    bool has_asked_browser;
};

/* Going up selects the folder that was left. */
void picker_go(struct picker *picker, const char *path);
void picker_go_up(struct picker *picker);
/* Takes the nearest row that there is. */
void picker_select(struct picker *picker, int row);
void picker_name_typed(struct picker *picker);
/* Enters the folder, or chooses the file, that is selected or else typed. */
void picker_accept(struct picker *picker);
/* The folder that is selected, or else typed, or else on show. */
void picker_choose_folder(struct picker *picker);
void picker_create_folder(struct picker *picker);

/* picker_draw() in a browser. */
enum picker_outcome picker_draw_in_page(struct picker *picker, struct sprig *ui);
