#include "app/shell/dialog.h"

#include "app/shell/app.h"

#include <string.h>

static void destroy(struct dialog dialog)
{
    if (dialog.destroy)
        dialog.destroy(dialog.state);
}

bool dialog_open(struct app *app, struct dialog dialog)
{
    if (app->dialogs.count == DIALOGS_MOST) {
        destroy(dialog);
        notice_show(app, TONE_BAD, "Close a dialog first");
        return false;
    }
    canvas_end_drag(app);
    app->notice.covered = true;
    app->dialogs.stack[app->dialogs.count++] = dialog;
    app_redraw(app);
    return true;
}

static void close_at(struct dialogs *dialogs, size_t index)
{
    struct dialog *slot = &dialogs->stack[index];
    destroy(*slot);
    memmove(slot, slot + 1, (--dialogs->count - index) * sizeof *slot);
}

void dialogs_draw(struct app *app)
{
    /* One that is opened now waits a frame, so that it does not see the key that opened it. */
    const size_t count = app->dialogs.count;
    for (size_t i = 0; i < count; i++) {
        const struct dialog dialog = app->dialogs.stack[i];
        if (!dialog.draw(app, dialog.state)) {
            close_at(&app->dialogs, i);
            app_redraw(app);
            return;
        }
    }
}

void dialogs_free(struct dialogs *dialogs)
{
    while (dialogs->count > 0)
        close_at(dialogs, dialogs->count - 1);
}
