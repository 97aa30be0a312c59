/* The stack of dialogs. The top one has the keyboard and the mouse; the app goes on ticking. */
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

enum { DIALOGS_MOST = 8 };

struct dialogs {
    struct dialog stack[DIALOGS_MOST];
    size_t count;
};

/* The dialog is destroyed in any case: at once, with a notice, if the stack is full. */
bool dialog_open(struct app *app, struct dialog dialog);

/* A message with an OK button. */
void dialog_tell(struct app *app, const char *title, const char *format, ...) PRINTF_LIKE(3);
/* The same for what the reader said of the file `name`, with the line that it is about. */
void dialog_tell_note(struct app *app, const char *title, const char *name,
                      const struct document_note *note);

void dialogs_draw(struct app *app);
void dialogs_free(struct dialogs *dialogs);
