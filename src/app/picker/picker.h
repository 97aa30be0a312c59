/* The dialog that chooses a file to open or to save. It reads folders, and never the file itself.
 *
 *     switch (picker_draw(picker, ui)) {
 *     case PICKER_BROWSING: return;
 *     case PICKER_CHOSEN: open_file(picker_path(picker)); break;
 *     case PICKER_CANCELLED: break;
 *     }
 *     picker_destroy(picker);
 */
#pragma once

#include "hedgehop/puzzle.h"
#include "os/path.h"

#include <sprig/sprig.h>

enum picker_purpose { PICKER_OPEN, PICKER_SAVE, PICKER_FOLDER /* not in a browser */ };

/* The strings are copied, and any may be NULL. */
struct picker_request {
    enum picker_purpose purpose;
    const char *title;  /* "Open" or "Save as" by default */
    const char *folder; /* where to start; else the folder of `path`, else the current one */
    const char *path;   /* a file or a bare name: shown when opening, offered when saving */
    const char *ending; /* such as ".txt", for a name that is saved without any */
};

enum picker_outcome { PICKER_BROWSING, PICKER_CHOSEN, PICKER_CANCELLED };

struct picker;
struct screen;

/* NULL when out of memory. */
struct picker *picker_create(struct picker_request request);
void picker_destroy(struct picker *picker);

/* Call once a frame. A file chosen for opening exists. For saving, its folder exists, and if the
 * file does too the user has agreed to replace it.
 *
 * The field "File name" has the keyboard, so a typed path and Enter choose a file. The buttons are
 * "Open", "Save" or "Choose", and "Cancel"; then "Replace", which Enter presses, and "Cancel". */
enum picker_outcome picker_draw(struct picker *picker, struct sprig *ui);
/* The chosen file's path from the root. */
const char *picker_path(const struct picker *picker);

/* For a dialog that shows a picker in its own place: draws it and, once it is done with, destroys
 * it and clears `*picker`. True if that has set `*chosen`. */
bool picker_take_turn(struct picker **picker, struct screen *screen, struct path *chosen);

/* As the list has it: "296 B", "1.2 MB". */
struct label picker_name_size(uint64_t bytes);
