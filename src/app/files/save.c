/* Saving, and asking whether to. */
#include "app/files/files_internal.h"

#include "app/files/question.h"
#include "os/file.h"

static void overwrite(struct app *app);
static void run_sequel(struct app *app);

static const struct question unsaved = {
    "Save your changes?",
    {{"Discard", run_sequel}, {"Cancel", drop_sequel}, {"Save", save_document}},
    .on_enter = 2,
    .on_escape = 1,
};

static const struct question conflict = {
    "The file has changed on disk",
    {{"Overwrite", overwrite}, {"Cancel", drop_sequel}, {"Save as…", save_as}},
    .on_enter = 2,
    .on_escape = 1,
};

static const struct question failure = {
    "Cannot save",
    {{"Save as…", save_as}, {"OK", drop_sequel}},
    .on_enter = 1,
    .on_escape = 1,
};

static struct sequel take_sequel(struct app *app)
{
    const struct sequel sequel = app->files->sequel;
    app->files->sequel = (struct sequel){0};
    return sequel;
}

static void destroy_sequel(struct sequel sequel)
{
    if (sequel.destroy)
        sequel.destroy(sequel.state);
}

void drop_sequel(struct app *app)
{
    destroy_sequel(take_sequel(app));
}

static void run_sequel(struct app *app)
{
    const struct sequel sequel = take_sequel(app);
    if (sequel.run)
        sequel.run(app, sequel.state);
    destroy_sequel(sequel);
}

static const char *name_risk(enum disk_state disk)
{
    if (disk == DISK_MISSING)
        return "is no longer on disk, so this may be its only copy";
    if (disk == DISK_UNREADABLE)
        return "can no longer be read from disk, so this may be its only good copy";
    return "has changes that are not saved";
}

void files_ask_then(struct app *app, struct sequel sequel)
{
    canvas_end_drag(app);
    drop_sequel(app);
    app->files->sequel = sequel;
    const enum disk_state disk = app->document ? document_check_disk(app->document) : DISK_SAME;
    if (!app->document || !document_is_dirty(app->document)) {
        run_sequel(app);
        return;
    }
    if (!question_is_open(app, &unsaved))
        question_ask(app, &unsaved, "%s %s.", document_name(app->document), name_risk(disk));
    if (!question_is_open(app, &unsaved))
        drop_sequel(app);
}

static void save_to(struct app *app, const char *path)
{
    struct error error;
    if (!document_save(app->document, path, &error)) {
        question_ask(app, &failure,
                     "%s: %s.\nNothing on disk was changed, and your edits are here.", path,
                     error.message);
        return;
    }
    recovery_discard(&app->files->recovery);
    path_remember(app, document_path(app->document));
    notice_show(app, TONE_GOOD, "Saved %s", document_name(app->document));
    run_sequel(app);
}

static void overwrite(struct app *app)
{
    save_to(app, document_path(app->document));
}

static const char *path_or_name(const struct document *document)
{
    return document_path(document) ? document_path(document) : document_name(document);
}

void save_as(struct app *app)
{
    const struct picker_request request = {PICKER_SAVE, .path = path_or_name(app->document),
                                           .ending = ".txt"};
    path_choose(app, request, save_to, drop_sequel);
}

void save_document(struct app *app)
{
    canvas_end_drag(app);
    const enum disk_state disk = document_verify_disk(app->document);
    if (!document_path(app->document))
        save_as(app);
    else if (disk == DISK_CHANGED || disk == DISK_UNREADABLE)
        question_ask(app, &conflict,
                     "Another program has changed %s. Overwriting it loses that change.",
                     document_name(app->document));
    else
        overwrite(app);
}

static void save_clean_copy_to(struct app *app, const char *path)
{
    struct error error;
    if (!document_save_clean_copy(app->document, path, &error))
        dialog_tell(app, "Cannot save the copy", "%s: %s.", path, error.message);
    else if (document_fault(app->document))
        notice_show(app, TONE_WARNING, "Saved %s, without the text that cannot be read",
                    file_base_name(path));
    else
        notice_show(app, TONE_GOOD, "Saved a clean copy as %s", file_base_name(path));
}

void save_clean_copy(struct app *app)
{
    const struct path path = path_with_ending(path_or_name(app->document), "-clean.txt");
    const struct picker_request request = {PICKER_SAVE, "Save a clean copy", .path = path.text,
                                           .ending = ".txt"};
    path_choose(app, request, save_clean_copy_to, NULL);
}
