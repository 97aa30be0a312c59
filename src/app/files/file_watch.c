/* Noticing what other programs do to the file on disk. */
#include "app/files/files_internal.h"

/* A change must last from one look to the next, so that a file is not read half written. */
static const double look_seconds = 0.5, second_look_seconds = 0.15;

static void report_unreadable(struct app *app, const struct error *fault)
{
    const struct label place = label_format(" (line %zu)", fault->line);
    notice_show(&app->notice, TONE_BAD, "%s has changed on disk, but cannot be read%s: %s",
                document_name(app->document), fault->line ? place.text : "", fault->message);
}

static void reload(struct app *app)
{
    const struct puzzle *puzzle = document_puzzle(app->document);
    const char *name = document_name(app->document);
    struct document_note failure;
    if (!document_reload(app->document, &failure)) {
        report_unreadable(app, &failure.error);
        return;
    }
    app->banner_dismissed = false;
    if (document_puzzle(app->document) != puzzle)
        app_show_case(app, 0);
    app_sync(app);
    notice_show(&app->notice, TONE_PLAIN, "Reloaded %s, which changed on disk. Undo goes back.",
                name);
}

/* No step of the history is what the file holds now. */
static void keep_mine(struct app *app)
{
    document_mark_unsaved(app->document);
}

static void react_to_disk(struct app *app, enum disk_state state)
{
    static const struct prompt question = {
        "The file has changed on disk",
        {{"Reload", reload}, {"Keep mine", keep_mine}},
        .on_enter = 1,
        .on_escape = 1,
    };
    const char *name = document_name(app->document);
    if (state == DISK_MISSING)
        notice_show(&app->notice, TONE_WARNING, "%s is no longer on disk. Save writes it again.",
                    name);
    else if (state == DISK_UNREADABLE)
        report_unreadable(app, document_disk_fault(app->document));
    else if (document_cases_are_dirty(app->document))
        question_ask(app, &question,
                     "Another program has changed %s, and you have unsaved edits. If you reload "
                     "it, Undo brings them back.",
                     name);
    else
        reload(app);
}

/* Returns the seconds until the next look. */
static double look_at_disk(struct app *app)
{
    struct files *files = app->files;
    const enum disk_state state = document_check_disk(app->document);
    const uint64_t version = document_disk_version(app->document);
    const bool has_lasted = version == files->disk_noticed;
    files->disk_noticed = version;
    if (state != DISK_SAME && !has_lasted)
        return second_look_seconds;
    if (state != DISK_SAME && version != files->disk_handled)
        react_to_disk(app, state);
    files->disk_handled = version;
    return look_seconds;
}

void file_watch_restart(struct app *app)
{
    /* 0 would stand for a missing file. */
    app->files->disk_noticed = app->files->disk_handled = UINT64_MAX;
    app->files->disk_check_at = app->screen.now + look_seconds;
}

void file_watch_tick(struct app *app)
{
    struct files *files = app->files;
    if (!app->document || !document_path(app->document))
        return;
    if (app->screen.now >= files->disk_check_at)
        files->disk_check_at = app->screen.now + look_at_disk(app);
    screen_wake_at(&app->screen, files->disk_check_at);
}
