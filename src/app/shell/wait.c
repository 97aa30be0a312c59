#include "app/shell/wait.h"

#include "app/shell/app.h"

#include <stdlib.h>

enum { WIDTH = 380 };

struct wait_dialog {
    const char *title;
    struct awaited_work awaited;
    struct job *job; /* NULL once the data has been handed on */
};

static bool draw(struct app *app, void *state)
{
    struct wait_dialog *dialog = state;
    if (job_collect(&dialog->job)) {
        dialog->awaited.finish(app, dialog->awaited.data);
        return false;
    }
    struct sprig_rect body =
        sprig_dialog_begin(app->ui, dialog->title, WIDTH, SPRIG_LINE_HEIGHT + SPRIG_FOOTER_HEIGHT);
    const bool cancelled =
        sprig_dialog_buttons(app->ui, &body, &(struct sprig_button){.label = "Cancel"}, 1) == 0;
    sprig_progress(app->ui, body, -1);
    screen_redraw_at(&app->screen, app->screen.now + JOB_POLL_SECONDS);
    return !sprig_dialog_end(app->ui) && !cancelled;
}

static void destroy(void *state)
{
    struct wait_dialog *dialog = state;
    job_abandon(dialog->job, dialog->awaited.free_data);
    free(dialog);
}

void app_wait_for(struct app *app, const char *title, struct awaited_work work)
{
    struct error error;
    struct wait_dialog *dialog = malloc(sizeof *dialog);
    struct job *job = dialog ? job_start(work.work, work.data, JOB_BACKGROUND, &error) : NULL;
    if (job) {
        *dialog = (struct wait_dialog){title, work, job};
        app_open_dialog(app, (struct dialog){draw, destroy, dialog});
        return;
    }
    if (!dialog)
        (void)error_no_memory(&error);
    notice_show(&app->notice, TONE_BAD, "%s: %s", title, error.message);
    work.free_data(work.data);
    free(dialog);
}
