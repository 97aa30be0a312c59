/* Noticing what other programs do to the file of cases, and to those of rules. */
#include "app/files/files_internal.h"

#include "os/file.h"

/* A change must last from one look to the next, so that a file is not read half written. */
static const double look_seconds = 0.5, second_look_seconds = 0.15;

static void report_unreadable(struct notice *notice, const char *name, const struct error *fault)
{
    const struct label place = label_format(" (line %zu)", fault->line);
    notice_show(notice, TONE_BAD, "%s has changed on disk, but cannot be read%s: %s", name,
                fault->line ? place.text : "", fault->message);
}

static void report_reloaded(struct app *app, const char *name)
{
    app_sync(app);
    notice_show(&app->notice, TONE_PLAIN, "Reloaded %s, which changed on disk. Undo goes back.",
                name);
}

/* The cases */

static void reload(struct app *app)
{
    const struct puzzle *puzzle = document_puzzle(app->document);
    const char *name = document_name(app->document);
    struct document_note failure;
    if (!document_reload(app->document, &failure)) {
        report_unreadable(&app->notice, name, &failure.error);
        return;
    }
    app->banner_dismissed = false;
    if (document_puzzle(app->document) != puzzle)
        app_show_case(app, 0);
    report_reloaded(app, name);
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
        report_unreadable(&app->notice, name, document_disk_fault(app->document));
    else if (document_cases_are_dirty(app->document))
        question_ask(app, &question,
                     "Another program has changed %s, and you have unsaved edits. If you reload "
                     "it, Undo brings them back.",
                     name);
    else
        reload(app);
}

/* The rules */

/* As an edit, so that the rules that Undo brings back count as unsaved. */
static void reload_rules(struct app *app)
{
    const struct rules_origin *fresh = &app->files->rules_on_disk;
    struct error error;
    if (!document_change_rules(app->document, &(struct rules_change){.rules = fresh->rules},
                               &error)) {
        notice_show(&app->notice, TONE_BAD, "The rules are unchanged: %s", error.message);
        return;
    }
    document_set_rules_origin(app->document, fresh);
    report_reloaded(app, file_base_name(fresh->path.text));
}

/* It asks first if that would cost unsaved edits, or cells. */
static void take_fresh_rules(struct app *app, const char *name)
{
    static const struct prompt question = {
        "The rules have changed on disk",
        {{"Reload", reload_rules}, {"Keep mine", NULL}},
        .on_enter = 1,
        .on_escape = 1,
    };
    const struct rules_change change = {.rules = app->files->rules_on_disk.rules};
    struct buffer costs = {0};
    if (document_rules_are_dirty(app->document))
        buffer_puts(&costs, "Your edits to the rules are not saved.\n");
    rules_describe_losses(app->document, &change, &costs);
    if (costs.size == 0 && !costs.failed)
        reload_rules(app);
    else
        question_ask(app, &question,
                     "Another program has changed %s, and reloading it loses this:\n%sUndo brings "
                     "it all back.",
                     name, buffer_text(&costs));
    buffer_free(&costs);
}

/* False, with the user told why, if the file no longer has rules for the same puzzle. */
static bool load_again(struct app *app, const struct rules_origin *known,
                       struct rules_origin *fresh)
{
    const char *name = file_base_name(known->path.text);
    struct error error;
    if (!file_exists(known->path.text))
        notice_show(&app->notice, TONE_WARNING, "%s is no longer on disk. Its rules stay in force.",
                    name);
    else if (!rules_origin_load(fresh, known->path.text, &error))
        report_unreadable(&app->notice, name, &error);
    else if (fresh->rules->puzzle != known->rules->puzzle)
        notice_show(&app->notice, TONE_WARNING, "%s is now for %ss, so it was not reloaded.", name,
                    fresh->rules->puzzle->noun);
    else
        return true;
    return false;
}

static void react_to_rules(struct app *app)
{
    const struct rules_origin *known = document_rules_origin(app->document);
    struct rules_origin *fresh = &app->files->rules_on_disk;
    if (!load_again(app, known, fresh))
        return;
    if (fresh->rules == document_rules(app->document))
        document_set_rules_origin(app->document, fresh);
    else if (fresh->rules != known->rules)
        take_fresh_rules(app, file_base_name(known->path.text));
}

/* Empty unless the case is being compared with rules from a file. */
static const char *rival_path(const struct app *app)
{
    const struct document *other = app->comparison.document;
    return other && document_rules(other) == app->rival.rules ? app->rival.path.text : "";
}

static void react_to_rival(struct app *app)
{
    struct rules_origin fresh;
    if (!load_again(app, &app->rival, &fresh) || fresh.rules == app->rival.rules)
        return;
    app->rival = fresh;
    notice_show(&app->notice, TONE_PLAIN, "Reloaded %s, which changed on disk.",
                file_base_name(fresh.path.text));
}

/* Looking */

/* True once for each version, when it has lasted. */
static bool is_news(struct sighting *sighting, uint64_t version)
{
    const bool has_lasted = version == sighting->noticed;
    sighting->noticed = version;
    if (!has_lasted || version == sighting->handled)
        return false;
    sighting->handled = version;
    return true;
}

static bool is_settled(const struct sighting *sighting)
{
    return sighting->noticed == sighting->handled;
}

/* The rules come first, since the cases may have changed to use them. */
static void look_at_disk(struct app *app)
{
    struct files *files = app->files;
    const char *rules_path = document_rules_origin(app->document)->path.text;
    if (is_news(&files->rival_file, file_stamp(rival_path(app))) && rival_path(app)[0])
        react_to_rival(app);
    if (is_news(&files->rules_file, file_stamp(rules_path)) && rules_path[0])
        react_to_rules(app);
    if (app->dialogs.count > 0)
        return;
    const enum disk_state state = document_check_disk(app->document);
    if (is_news(&files->cases_file, document_disk_version(app->document)) && state != DISK_SAME)
        react_to_disk(app, state);
}

void file_watch_restart(struct app *app)
{
    const struct sighting none = {UINT64_MAX, UINT64_MAX}; /* 0 would stand for a missing file */
    app->files->cases_file = app->files->rules_file = app->files->rival_file = none;
    app->files->disk_check_at = app->screen.now + look_seconds;
}

static bool has_a_file(const struct app *app)
{
    return document_path(app->document) || app_rules_origin(app)->path.text[0] ||
           rival_path(app)[0];
}

void file_watch_tick(struct app *app)
{
    struct files *files = app->files;
    if (!app->document || !has_a_file(app))
        return;
    if (app->screen.now >= files->disk_check_at) {
        look_at_disk(app);
        const bool is_quiet = is_settled(&files->cases_file) && is_settled(&files->rules_file) &&
                              is_settled(&files->rival_file);
        files->disk_check_at = app->screen.now + (is_quiet ? look_seconds : second_look_seconds);
    }
    screen_wake_at(&app->screen, files->disk_check_at);
}
