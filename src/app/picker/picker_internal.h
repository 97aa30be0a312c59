/* What the picker's decisions (picker.c) and its looks (picker_view.c) share. */
#pragma once

#include "app/picker/browser.h"
#include "app/picker/picker.h"

enum { PICKER_ROW_HEIGHT = 28, PICKER_MOST_PLACES = 6 };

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
};

/* Going up selects the folder that was left. */
void picker_go(struct picker *picker, const char *path);
void picker_go_up(struct picker *picker);
/* Takes the nearest row that there is. */
void picker_select(struct picker *picker, int row);
void picker_name_typed(struct picker *picker);
/* Enters the folder, or chooses the file, that is selected or else typed. */
void picker_accept(struct picker *picker);
void picker_create_folder(struct picker *picker);
