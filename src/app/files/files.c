#include "app/files/files_internal.h"

#include "base/array.h"
#include "core/importer.h"
#include "os/page.h"
#include "os/program.h"

#include <stdlib.h>
#include <string.h>

/* Choosing paths, and remembering them */

struct path_dialog {
    struct picker *picker;
    void (*take)(struct app *app, const char *path);
    void (*cancel)(struct app *app);
};

static bool draw_picker(struct app *app, void *state)
{
    const struct path_dialog *dialog = state;
    const enum picker_outcome outcome = picker_draw(dialog->picker, app->ui);
    if (outcome == PICKER_CHOSEN)
        dialog->take(app, picker_path(dialog->picker));
    else if (outcome == PICKER_CANCELLED && dialog->cancel)
        dialog->cancel(app);
    return outcome == PICKER_BROWSING;
}

static void destroy_picker(void *state)
{
    struct path_dialog *dialog = state;
    picker_destroy(dialog->picker);
    free(dialog);
}

void path_choose(struct app *app, struct picker_request request,
                 void (*take)(struct app *app, const char *path), void (*cancel)(struct app *app))
{
    const struct path folder = path_parent(app->files->last_path.text);
    if (folder.text[0] && !(request.path && path_is_absolute(request.path)))
        request.folder = folder.text;

    struct path_dialog *dialog = malloc(sizeof *dialog);
    struct picker *picker = dialog ? picker_create(request) : NULL;
    if (!picker) {
        free(dialog);
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to list the files");
        if (cancel)
            cancel(app);
        return;
    }
    *dialog = (struct path_dialog){picker, take, cancel};
    app_open_dialog(app, (struct dialog){draw_picker, destroy_picker, dialog});
}

/* The stored list may have another window's files in it, so it is changed apart from ours. */
static void change_recent(struct settings *own, void (*change)(struct settings *, const char *),
                          const char *path)
{
    struct settings stored;
    struct error ignored; /* not worth interrupting the user for */
    settings_load(&stored);
    change(&stored, path);
    settings_save(&stored, &ignored);
    change(own, path);
}

void path_remember(struct app *app, const char *path)
{
    const struct settings *settings = &app->settings;
    app->files->last_path = path_from(path);
    if (settings->recent_count == 0 || strcmp(settings->recent[0].text, path) != 0)
        change_recent(&app->settings, settings_add_recent, path);
}

void path_forget(struct app *app, const char *path)
{
    for (size_t i = 0; i < app->settings.recent_count; i++)
        if (strcmp(app->settings.recent[i].text, path) == 0)
            change_recent(&app->settings, settings_remove_recent, path);
}

/* Commands */

struct label files_name_kinds(void)
{
    struct label label = label_format("%s", puzzle_list[0]->noun);
    for (int i = 1; puzzle_list[i]; i++)
        label = label_format("%s%s %s", label.text, puzzle_list[i + 1] ? "," : " or",
                             puzzle_list[i]->noun);
    return label;
}

static struct label new_tip(void)
{
    return label_format("A new %s", files_name_kinds().text);
}

static struct label open_tip(void)
{
    const struct puzzle *imported = import_puzzle();
    return imported ? label_format("Open a contest file, or import a %s", imported->noun)
                    : label_format("Open a contest file");
}

static void new_now(struct app *app, void *state)
{
    (void)state;
    app_layout.open_new_dialog(app);
}

static void new_document(struct app *app)
{
    files_ask_then(app, (struct next_action){.run = new_now});
}

static void close_now(struct app *app, void *state)
{
    (void)state;
    app_set_document(app, NULL);
}

static void close_document(struct app *app)
{
    files_ask_then(app, (struct next_action){.run = close_now});
}

static void quit_now(struct app *app, void *state)
{
    (void)state;
    app->quitting = true;
}

static void quit(struct app *app)
{
    files_ask_then(app, (struct next_action){.run = quit_now});
}

static const struct command commands[] = {
    {"file.new", "New", .make_tip = new_tip, .keys = {{SDLK_n, KMOD_CTRL}},
     .without_document = true, .run = new_document},
    {"file.open", "Open", .make_tip = open_tip, .keys = {{SDLK_o, KMOD_CTRL}},
     .without_document = true, .run = open_by_picker},
    {"file.paste", "Open the clipboard's text", .keys = {{SDLK_v, KMOD_CTRL}},
     .without_document = true, .run = open_clipboard},
    {"file.restore", "Restore unsaved work…", "What earlier windows left when they were cut short",
     .without_document = true, .run = restore_by_dialog},
    {"file.save", "Save", .keys = {{SDLK_s, KMOD_CTRL}}, .run = save_document},
    {"file.save_as", "Save as…", .keys = {{SDLK_s, KMOD_CTRL | KMOD_SHIFT}}, .run = save_as},
    {"file.save_clean", "Save a clean copy…", "Save a copy in strict contest format",
     .run = save_clean_copy},
    {"file.close", "Close", .keys = {{SDLK_w, KMOD_CTRL}}, .run = close_document},
#if !IN_BROWSER
    {"file.quit", "Quit", .keys = {{SDLK_q, KMOD_CTRL}}, .without_document = true,
     .in_dialogs = true, .run = quit},
#endif
};

static bool create(struct app *app, struct error *error)
{
    interrupt_watch();
    app->files = calloc(1, sizeof *app->files);
    return app->files || error_no_memory(error);
}

/* Unless the user chose to quit, unsaved work is left for the next window to restore. */
static void destroy(struct app *app)
{
    struct files *files = app->files;
    if (!files)
        return;
    drop_next_action(app);
    orphan_leave(&files->orphan);
    const bool user_has_quit = app->quitting && !interrupt_has_come();
    recovery_close(&files->recovery, user_has_quit ? NULL : app->document, app->case_index);
    buffer_free(&files->dropped_text);
    buffer_free(&files->unread.bytes);
    free(files);
}

static void tick(struct app *app)
{
    restore_keep_copy(app);
    rules_remember(app);
    if (app->dialogs.count > 0 || app->canvas.drag == DRAG_MODE)
        return;
    if (!app->files->orphans_offered)
        restore_offer(app);
    app->files->orphans_offered = true;
    if (!IN_BROWSER) /* where no other program can reach the file */
        file_watch_tick(app);
}

static void handle_event(struct app *app, const SDL_Event *event)
{
    /* Nobody may be there to answer. Closing leaves the recovery copy, brought up to date. */
    if (event->type == SDL_QUIT && interrupt_has_come())
        app->quitting = true;
    else if (event->type == SDL_QUIT)
        quit(app);
    else if (event->type >= SDL_DROPFILE && event->type <= SDL_DROPCOMPLETE)
        open_handle_drop(app, &event->drop);
}

const struct feature files_feature = {
    .title = "Files",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
    .tick = tick,
    .event = handle_event,
    .document_replaced = file_watch_restart,
};
