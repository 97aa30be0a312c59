/* Keeping this window's recovery copy, and offering those that earlier windows left behind. */
#include "app/files/files_internal.h"

#include "os/page.h"

static void ask(struct app *app);

void restore_keep_copy(struct app *app)
{
    struct files *files = app->files;
    screen_wake_at(&app->screen, recovery_update(&files->recovery, app->document, app->case_index,
                                                 app->screen.now));
    const char *failure = files->recovery.failure.message;
    if (failure[0] && !files->recovery_failed)
        notice_show(&app->notice, TONE_WARNING, "No recovery copy can be kept, so save often: %s",
                    failure);
    files->recovery_failed = failure[0] != '\0';
}

void files_keep_copy_now(struct app *app)
{
    struct recovery *recovery = &app->files->recovery;
    recovery_wait(recovery);
    recovery->not_before = app->screen.now;
    restore_keep_copy(app);
    recovery_wait(recovery);
}

static struct label say_others(size_t count)
{
    return label_format(count == 1 ? "%zu more copy waits" : "%zu more copies wait", count);
}

static void adopt(struct app *app, void *state)
{
    struct orphan *orphan = state;
    const size_t shown = orphan->shown;
    app_set_document(app, orphan_adopt(orphan, &app->files->recovery));
    app_show_case(app, shown);
    app_set_mode(app, app_layout.edit_mode);
    const size_t others = orphan_count();
    if (others > 0)
        notice_show(&app->notice, TONE_WARNING, "%s under “Restore unsaved work” in the menu",
                    say_others(others).text);
}

static void let_go(void *orphan)
{
    orphan_leave(orphan);
}

static void restore(struct app *app)
{
    files_ask_then(app, (struct next_action){adopt, let_go, .state = &app->files->orphan});
}

static void discard(struct app *app)
{
    orphan_discard(&app->files->orphan);
    restore_offer(app);
}

static void leave(struct app *app)
{
    orphan_leave(&app->files->orphan);
}

static void show_next(struct app *app)
{
    if (orphan_find_next(&app->files->orphan))
        ask(app);
}

static const struct level *picture(const struct app *app)
{
    return document_case(app->files->orphan.document, app->files->orphan.shown);
}

static const struct prompt only_one = {
    "Restore unsaved work?", {{"Discard", discard}, {"Later", leave}, {"Restore", restore}},
    .on_enter = 2,           .on_escape = 1,
    .picture = picture,
};

static const struct prompt one_of_several = {
    "Restore unsaved work?",
    {{"Discard", discard}, {"Later", leave}, {"Next copy", show_next}, {"Restore", restore}},
    .on_enter = 3,
    .on_escape = 1,
    .picture = picture,
};

static void ask(struct app *app)
{
    const struct document *document = app->files->orphan.document;
    const char *name =
        IN_BROWSER || !document_path(document) ? document_name(document) : document_path(document);
    const size_t others = orphan_count();
    if (others == 0)
        question_ask(app, &only_one, "Hedgehop ended before the changes to %s were saved.", name);
    else
        question_ask(app, &one_of_several,
                     "Hedgehop ended before the changes to %s were saved.\n%s. What you "
                     "do not restore now stays in the menu.",
                     name, say_others(others).text);
}

bool restore_offer(struct app *app)
{
    const bool found = orphan_find(&app->files->orphan);
    if (found)
        ask(app);
    return found;
}

void restore_by_dialog(struct app *app)
{
    if (!restore_offer(app))
        notice_show(&app->notice, TONE_PLAIN, "No earlier window has left unsaved work");
}
