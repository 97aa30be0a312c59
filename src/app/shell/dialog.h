/* The stack of dialogs, and the dialogs that only tell something. The top one has the keyboard and
 * the mouse; the app goes on ticking. Features open theirs with app_open_dialog(). */
#pragma once

#include "editor/document.h"

#include <sprig/sprig.h>

struct app;

struct dialog {
    /* From sprig_dialog_begin() to sprig_dialog_end(). False closes the dialog. It may open others
     * and change or replace the document, as nothing else is drawn after it. */
    bool (*draw)(struct app *app, void *state);
    void (*destroy)(void *state); /* may be NULL */
    void *state;
};

enum { DIALOGS_MOST = 8, DIALOG_TEXT_SIZE = 2048 };

struct dialogs {
    struct dialog stack[DIALOGS_MOST];
    size_t count;
    bool (*take_file)(void *state, const char *path);
    void *taker; /* the state of the open dialog that accepts files, if one does */
};

/* If the stack is full, destroys the dialog and returns false. */
bool dialogs_push(struct dialogs *dialogs, struct dialog dialog);
/* `app` is only passed on. True if a dialog closed. */
bool dialogs_draw(struct dialogs *dialogs, struct app *app);
void dialogs_free(struct dialogs *dialogs);

/* Has the dialog on top offered the files that are dropped on the window. */
void dialogs_accept_files(struct dialogs *dialogs, bool (*take)(void *state, const char *path));
/* False unless the dialog on top takes it. */
bool dialogs_take_file(struct dialogs *dialogs, const char *path);

/* A message with an OK button, which quotes the line of `note` if that is given and has one. Its
 * state is NULL when out of memory. */
struct dialog dialog_of_message(struct sprig *ui, const char *title, const char *text,
                                const struct document_note *note);
/* Gives the message on top of the stack one more button, if it has room. */
void dialogs_offer(struct dialogs *dialogs, struct label label, void (*act)(struct app *app));
