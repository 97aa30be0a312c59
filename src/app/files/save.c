/* Saving, and asking whether to. */
#include "app/files/files_internal.h"

#include "os/file.h"

static void overwrite(struct app *app);
static void overwrite_rules(struct app *app);
static void run_next_action(struct app *app);

static const struct prompt unsaved = {
    "Save your changes?",
    {{"Discard", run_next_action}, {"Cancel", drop_next_action}, {"Save", save_document}},
    .on_enter = 2,
    .on_escape = 1,
};

static const struct prompt conflict = {
    "The file has changed on disk",
    {{"Overwrite", overwrite}, {"Cancel", drop_next_action}, {"Save as…", save_as}},
    .on_enter = 2,
    .on_escape = 1,
};

static const struct prompt failure = {
    "Cannot save",
    {{"Save as…", save_as}, {"OK", drop_next_action}},
    .on_enter = 1,
    .on_escape = 1,
};

static const struct prompt rules_conflict = {
    "The rules file has changed on disk",
    {{"Overwrite", overwrite_rules},
     {"Cancel", drop_next_action},
     {"Save as…", files_save_rules_as}},
    .on_enter = 2,
    .on_escape = 1,
};

static const struct prompt rules_failure = {
    "Cannot save the rules",
    {{"Save as…", files_save_rules_as}, {"OK", drop_next_action}},
    .on_enter = 1,
    .on_escape = 1,
};

static struct next_action take_next_action(struct files *files)
{
    const struct next_action next = files->next;
    files->next = (struct next_action){0};
    return next;
}

static void destroy_next_action(struct next_action next)
{
    if (next.destroy)
        next.destroy(next.state);
}

void drop_next_action(struct app *app)
{
    destroy_next_action(take_next_action(app->files));
}

static void run_next_action(struct app *app)
{
    const struct next_action next = take_next_action(app->files);
    if (next.run)
        next.run(app, next.state);
    destroy_next_action(next);
}

static const char *name_risk(enum disk_state disk)
{
    if (disk == DISK_MISSING)
        return "is no longer on disk, so this may be its only copy";
    if (disk == DISK_UNREADABLE)
        return "can no longer be read from disk, so this may be its only good copy";
    return "has changes that are not saved";
}

/* Not for an action that leaves them where they are. */
static bool cases_need_saving(const struct app *app)
{
    return !app->files->next.keeps_cases && document_cases_are_dirty(app->document);
}

static void ask_about_unsaved(struct app *app, enum disk_state disk)
{
    const char *name = document_name(app->document), *rules = document_rules(app->document)->name;
    if (!document_rules_are_dirty(app->document))
        question_ask(app, &unsaved, "%s %s.", name, name_risk(disk));
    else if (cases_need_saving(app))
        question_ask(app, &unsaved, "%s %s. The rules “%s” have unsaved changes too.", name,
                     name_risk(disk), rules);
    else
        question_ask(app, &unsaved, "The rules “%s” have changes that are not saved.", rules);
}

void files_ask_then(struct app *app, struct next_action next)
{
    app_end_drag(app);
    drop_next_action(app);
    app->files->next = next;
    const enum disk_state disk = app->document ? document_check_disk(app->document) : DISK_SAME;
    if (!app->document || !(cases_need_saving(app) || document_rules_are_dirty(app->document))) {
        run_next_action(app);
        return;
    }
    if (!question_is_open(app, &unsaved))
        ask_about_unsaved(app, disk);
    if (!question_is_open(app, &unsaved))
        drop_next_action(app);
}

/* Saving the cases may leave the rules unsaved, and the other way round. */
static void copy_what_is_left(struct app *app)
{
    app->files->recovery.revision = 0;
    files_keep_copy_now(app);
}

/* The rules. They are saved after the cases, and go on to the action in waiting. */

static void save_rules_to(struct app *app, const char *path)
{
    struct error error;
    if (!document_save_rules(app->document, path, &error)) {
        question_ask(app, &rules_failure,
                     "%s: %s.\nNothing on disk was changed, and your rules are here.", path,
                     error.message);
        return;
    }
    rules_remember(app);
    copy_what_is_left(app);
    notice_show(&app->notice, TONE_GOOD, "Saved the rules as %s", file_base_name(path));
    run_next_action(app);
}

static void overwrite_rules(struct app *app)
{
    const struct path path = document_rules_origin(app->document)->path;
    save_rules_to(app, path.text);
}

void files_save_rules_as(struct app *app)
{
    const char *path = document_rules_origin(app->document)->path.text;
    const struct picker_request request = {
        PICKER_SAVE, "Save the rules", .path = path[0] ? path : "rules.json", .ending = ".json"};
    path_choose(app, request, save_rules_to, drop_next_action);
}

static bool has_changed_on_disk(const struct rules_origin *origin)
{
    struct rules_origin now;
    struct error ignored;
    return file_exists(origin->path.text) &&
           (!rules_origin_load(&now, origin->path.text, &ignored) || now.rules != origin->rules);
}

static void save_rules(struct app *app)
{
    const struct rules_origin *origin = document_rules_origin(app->document);
    if (!document_rules_are_dirty(app->document))
        run_next_action(app);
    else if (!origin->path.text[0])
        files_save_rules_as(app);
    else if (has_changed_on_disk(origin))
        question_ask(app, &rules_conflict,
                     "Another program has changed %s. Overwriting it loses that change.",
                     file_base_name(origin->path.text));
    else
        overwrite_rules(app);
}

/* The cases */

static void save_to(struct app *app, const char *path)
{
    struct error error;
    if (!document_save(app->document, path, &error)) {
        question_ask(app, &failure,
                     "%s: %s.\nNothing on disk was changed, and your edits are here.", path,
                     error.message);
        return;
    }
    copy_what_is_left(app);
    path_remember(app, document_path(app->document));
    notice_show(&app->notice, TONE_GOOD, "Saved %s", document_name(app->document));
    rules_remember(app);
    save_rules(app);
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
    path_choose(app, request, save_to, drop_next_action);
}

void save_document(struct app *app)
{
    app_end_drag(app);
    const enum disk_state disk = document_verify_disk(app->document);
    if (document_rules_are_dirty(app->document) && !cases_need_saving(app))
        save_rules(app);
    else if (!document_path(app->document))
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
        app_tell(app, "Cannot save the copy", "%s: %s.", path, error.message);
    else if (document_fault(app->document))
        notice_show(&app->notice, TONE_WARNING, "Saved %s, without the text that cannot be read",
                    file_base_name(path));
    else
        notice_show(&app->notice, TONE_GOOD, "Saved a clean copy as %s", file_base_name(path));
}

void save_clean_copy(struct app *app)
{
    const struct path path = path_with_ending(path_or_name(app->document), "-clean.txt");
    const struct picker_request request = {PICKER_SAVE, "Save a clean copy", .path = path.text,
                                           .ending = ".txt"};
    path_choose(app, request, save_clean_copy_to, NULL);
}
