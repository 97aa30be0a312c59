#include "app/why/errand.h"

#include "app/shell/app.h"

static const double poll_seconds = 0.015;

void errand_run(struct errand *errand, task_work *work, bool in_background)
{
    struct error ignored;
    errand->task = in_background ? task_start(work, errand, &ignored) : NULL;
    if (!errand->task)
        work(errand, NULL);
}

bool errand_is_busy(struct app *app, struct errand *errand)
{
    if (errand->task && task_is_done(errand->task)) {
        task_finish(errand->task);
        errand->task = NULL;
        app_redraw(app);
    }
    if (errand->task)
        screen_wake_at(&app->screen, app->screen.now + poll_seconds);
    return errand->task != NULL;
}

void errand_drop(struct errand **dropped, struct errand *errand)
{
    if (!errand)
        return;
    if (!errand->task) {
        errand->destroy(errand);
        return;
    }
    task_cancel(errand->task);
    errand->next = *dropped;
    *dropped = errand;
}

static void free_first(struct errand **list)
{
    struct errand *first = *list;
    *list = first->next;
    task_finish(first->task);
    first->destroy(first);
}

void errands_sweep(struct app *app, struct errand **dropped)
{
    while (*dropped) {
        if (errand_is_busy(app, *dropped))
            dropped = &(*dropped)->next;
        else
            free_first(dropped);
    }
}

void errands_free(struct errand **dropped)
{
    while (*dropped)
        free_first(dropped);
}
