/* Choosing paths, and remembering them. */
#include "app/files/files_internal.h"

#include "os/file.h"

#include <stdlib.h>
#include <string.h>

struct choosing {
    struct picker *picker;
    void (*take)(struct app *app, const char *path);
    void (*cancel)(struct app *app);
};

static bool draw_picker(struct app *app, void *state)
{
    const struct choosing *choosing = state;
    const enum picker_outcome outcome = picker_draw(choosing->picker, app->ui);
    if (outcome == PICKER_CHOSEN)
        choosing->take(app, picker_path(choosing->picker));
    else if (outcome == PICKER_CANCELLED && choosing->cancel)
        choosing->cancel(app);
    return outcome == PICKER_BROWSING;
}

static void destroy_picker(void *state)
{
    struct choosing *choosing = state;
    picker_destroy(choosing->picker);
    free(choosing);
}

void path_choose(struct app *app, struct picker_request request,
                 void (*take)(struct app *app, const char *path), void (*cancel)(struct app *app))
{
    const struct path folder = path_parent(app->files->last_path.text);
    if (folder.text[0] && !(request.path && path_is_absolute(request.path)))
        request.folder = folder.text;

    struct choosing *choosing = malloc(sizeof *choosing);
    struct picker *picker = choosing ? picker_create(request) : NULL;
    if (!picker) {
        free(choosing);
        notice_show(app, TONE_BAD, "There is not enough memory to list the files");
        if (cancel)
            cancel(app);
        return;
    }
    *choosing = (struct choosing){picker, take, cancel};
    dialog_open(app, (struct dialog){draw_picker, destroy_picker, choosing});
}

/* The stored list may have another window's files in it, so it is changed apart from ours. */
static void change_recent(struct app *app, void (*change)(struct settings *, const char *),
                          const char *path)
{
    struct settings stored;
    struct error ignored; /* not worth interrupting the user for */
    settings_load(&stored);
    change(&stored, path);
    settings_save(&stored, &ignored);
    change(&app->settings, path);
}

void path_remember(struct app *app, const char *path)
{
    const struct settings *settings = &app->settings;
    app->files->last_path = path_from(path);
    if (settings->recent_count == 0 || strcmp(settings->recent[0].text, path) != 0)
        change_recent(app, settings_add_recent, path);
}

void path_forget(struct app *app, const char *path)
{
    for (size_t i = 0; i < app->settings.recent_count; i++)
        if (strcmp(app->settings.recent[i].text, path) == 0)
            change_recent(app, settings_remove_recent, path);
}
