/* Rules files: choosing, changing and saving rules, and finding those that a case needs. */
#include "app/files/files_internal.h"

#include "os/file.h"

#include <string.h>

/* Changing the document's rules */

static void make_pending_change(struct app *app)
{
    const struct rules_change *change = &app->files->pending_change;
    struct error error;
    app_end_detour(app);
    if (!document_change_rules(app->document, change, &error)) {
        notice_show(&app->notice, TONE_BAD, "The rules are unchanged: %s", error.message);
        return;
    }
    if (change->origin) {
        app_show_case(app, app->case_index);
        notice_show(&app->notice, TONE_PLAIN, "The rules are now “%s”", change->rules->name);
    }
    app_sync(app);
}

/* Without a document, they are for the next. */
static void close_for_chosen(struct app *app, void *state)
{
    (void)state;
    app_set_document(app, NULL);
    app->next_rules = app->files->chosen_rules;
    app_layout.open_new_dialog(app);
}

static void start_afresh(struct app *app)
{
    files_ask_then(app, (struct next_action){.run = close_for_chosen});
}

void rules_describe_losses(const struct document *document, const struct rules_change *change,
                           struct buffer *out)
{
    const struct rules *old = document_rules(document);
    const size_t all = document_case_count(document);
    for (int i = 0; i < old->tile_count; i++) {
        const struct tile *tile = &old->tiles[i];
        const bool is_kept =
            rules_tile(change->rules, tile->symbol) || tile->symbol == change->relettered.from;
        const size_t count = is_kept ? 0 : document_count_cases_with(document, tile->symbol);
        if (count > 0 && all == 1)
            buffer_printf(out, "%s (%c) stands in the open case.\n", tile->name, tile->symbol);
        else if (count > 0)
            buffer_printf(out, "%s (%c) stands in %zu of the %zu open cases.\n", tile->name,
                          tile->symbol, count, all);
    }
}

void files_change_rules(struct app *app, const struct rules_change *change)
{
    static const struct prompt on_removing = {
        "Remove from the cases too?",
        {{"Cancel", NULL}, {"Remove", make_pending_change}},
        .on_enter = 1,
    };
    static const struct prompt on_choosing = {
        "These rules lack some of the letters",
        {{"Cancel", NULL}, {"Clear them", make_pending_change}, {"Start a new file", start_afresh}},
        .on_enter = 2,
    };
    struct buffer losses = {0};
    app_end_drag(app);
    app->files->pending_change = *change;
    rules_describe_losses(app->document, change, &losses);
    if (losses.size == 0 && !losses.failed)
        make_pending_change(app);
    else
        question_ask(app, change->origin ? &on_choosing : &on_removing,
                     "%sEach such cell will become clear. Undo brings it all back.",
                     buffer_text(&losses));
    buffer_free(&losses);
}

static void change_to_chosen(struct app *app, void *state)
{
    const struct rules_origin *origin = &app->files->chosen_rules;
    (void)state;
    files_change_rules(app, &(struct rules_change){origin->rules, .origin = origin});
}

void files_choose_rules(struct app *app, const struct rules_origin *origin)
{
    app->files->chosen_rules = *origin;
    if (!app->document) {
        app->next_rules = *origin;
        notice_show(&app->notice, TONE_PLAIN, "The rules are now “%s”. Open a %s, or make one.",
                    origin->rules->name, origin->rules->puzzle->noun);
    } else if (origin->rules->puzzle != document_puzzle(app->document)) {
        start_afresh(app);
    } else if (origin->rules != document_rules(app->document) || origin->path.text[0]) {
        files_ask_then(app, (struct next_action){change_to_chosen, .keeps_cases = true});
    }
}

void files_insist_on_rules(struct app *app, const struct rules_origin *origin)
{
    app->files->given_rules = *origin;
}

/* Opening them */

static void refuse_rules(struct app *app, const char *name, const struct error *error)
{
    app_tell_note(app, "Cannot use these rules", name, &(struct document_note){.error = *error});
}

static void take_rules_file(struct app *app, const char *path)
{
    struct rules_origin origin;
    struct path absolute; /* a bare name might be taken for that of bundled rules */
    struct error error;
    if (path_absolute(path, &absolute, &error) && rules_origin_load(&origin, absolute.text, &error))
        app->files->take_rules(app, &origin);
    else
        refuse_rules(app, path, &error);
}

void files_pick_rules_for(struct app *app, rules_taker *take)
{
    const char *path = app_rules_origin(app)->path.text;
    const struct picker_request request = {PICKER_OPEN, "Open a rules file",
                                           .path = path[0] ? path : NULL};
    app->files->take_rules = take;
    path_choose(app, request, take_rules_file, NULL);
}

void files_pick_rules(struct app *app)
{
    files_pick_rules_for(app, files_choose_rules);
}

bool rules_take_path(struct app *app, const char *path)
{
    struct buffer bytes = {0};
    struct error ignored;
    const bool is_rules = file_is_regular(path) &&
                          file_read(path, RULES_FILE_MOST_BYTES, &bytes, &ignored) &&
                          rules_file_detect(buffer_text(&bytes), bytes.size);
    buffer_free(&bytes);
    if (is_rules) {
        app->files->take_rules = files_choose_rules;
        take_rules_file(app, path);
    }
    return is_rules;
}

bool rules_take_bytes(struct app *app, const char *name, const char *bytes, size_t size)
{
    if (!rules_file_detect(bytes, size))
        return false;
    struct error error;
    const struct rules *rules = rules_store_keep(rules_read(bytes, size, &error), &error);
    if (rules)
        files_choose_rules(app, &(struct rules_origin){.rules = rules});
    else
        refuse_rules(app, name, &error);
    return true;
}

/* Remembering them for a recent file */

void rules_remember(struct app *app)
{
    const char *path = app->document ? document_path(app->document) : NULL;
    const char *known = path ? settings_rules_of(&app->settings, path) : NULL;
    if (!known)
        return;
    const struct path reference = rules_origin_reference(document_rules_origin(app->document));
    if (strcmp(known, reference.text) == 0)
        return;
    /* The stored list may have another window's files in it, so it is changed apart from ours. */
    struct settings stored;
    struct error ignored; /* not worth interrupting the user for */
    settings_load(&stored);
    settings_set_rules(&stored, path, reference.text);
    settings_save(&stored, &ignored);
    settings_set_rules(&app->settings, path, reference.text);
}

/* Finding the rules for a text */

enum { MOST_CANDIDATES = 3 };

/* In the order to try them; NULL rules stand for the contest's of whichever puzzle it is. */
struct candidates {
    struct rules_origin items[MOST_CANDIDATES];
    int count;
};

static void add_candidate(struct candidates *candidates, const struct rules_origin *origin)
{
    if (origin->rules && origin->rules != origin->rules->puzzle->contest_rules())
        candidates->items[candidates->count++] = *origin;
}

/* False for a file that is not among the recent ones. */
static bool add_remembered(struct app *app, const char *path, struct candidates *candidates)
{
    struct rules_origin origin;
    struct path absolute;
    struct error error;
    const char *reference = path && path_absolute(path, &absolute, &error)
                                ? settings_rules_of(&app->settings, absolute.text)
                                : NULL;
    if (!reference || !reference[0])
        return reference != NULL;
    if (rules_origin_load(&origin, reference, &error))
        add_candidate(candidates, &origin);
    else
        app_tell(app, "Its rules cannot be read", "%s was last used with %s: %s.",
                 file_base_name(path), reference, error.message);
    return true;
}

/* A recent file goes back to its own rules, unless others were chosen for it beforehand. */
static void list_candidates(struct app *app, const char *path, struct candidates *candidates)
{
    const struct rules_origin contest = {0};
    if (app->files->given_rules.rules) {
        candidates->items[candidates->count++] = app->files->given_rules;
        return;
    }
    if (app->kind) {
        candidates->items[candidates->count++].rules = app->kind->contest_rules();
        return;
    }
    if (!app->document)
        add_candidate(candidates, &app->next_rules);
    const bool is_recent = add_remembered(app, path, candidates);
    if (is_recent)
        candidates->items[candidates->count++] = contest;
    if (app->document && path)
        add_candidate(candidates, document_rules_origin(app->document));
    else if (app->document) /* pasted text goes by the rules on show, saved or not */
        add_candidate(candidates, &(struct rules_origin){.rules = document_rules(app->document)});
    if (!is_recent)
        candidates->items[candidates->count++] = contest;
}

static bool is_further(const struct error *a, const struct error *b)
{
    return a->line != b->line ? a->line > b->line : a->column > b->column;
}

static struct document *read_under(const struct cases_text *text, const struct rules *rules,
                                   struct document_note *failure)
{
    return text->is_file ? document_from_file(text->name, text->bytes, text->size, rules, failure)
                         : document_from_bytes(text->name, text->bytes, text->size, rules, failure);
}

struct document *rules_read_cases(struct app *app, const struct cases_text *text,
                                  struct document_note *failure)
{
    struct candidates candidates = {0};
    struct document *best = NULL;
    list_candidates(app, text->is_file ? text->name : NULL, &candidates);
    for (int i = 0; i < candidates.count && (!best || document_fault(best)); i++) {
        const struct rules_origin *origin = &candidates.items[i];
        struct document_note note;
        struct document *document = read_under(text, origin->rules, &note);
        if (!document && (i == 0 || is_further(&note.error, &failure->error)))
            *failure = note;
        if (!document || (best && document_case_count(document) <= document_case_count(best))) {
            document_free(document);
            continue;
        }
        if (origin->rules)
            document_set_rules_origin(document, origin);
        document_free(best);
        best = document;
    }
    return best;
}

/* Offering other rules for a text that was refused */

static void open_unread_under(struct app *app, const struct rules_origin *origin)
{
    struct unread_text unread = app->files->unread;
    app->files->unread = (struct unread_text){0};
    app->files->given_rules = *origin;
    if (unread.is_file)
        open_now(app, unread.name.text);
    else
        files_open_bytes(app, unread.name.text, buffer_text(&unread.bytes), unread.bytes.size);
    buffer_free(&unread.bytes);
}

static void pick_rules_for_unread(struct app *app)
{
    files_pick_rules_for(app, open_unread_under);
}

static void use_fitting_rules(struct app *app)
{
    open_unread_under(app, &(struct rules_origin){.rules = app->files->unread.fitting});
}

/* The first bundled rules that read all of it, or NULL. */
static const struct rules *find_fitting(const struct cases_text *text)
{
    for (size_t i = 0; i < rules_bundled_count(); i++) {
        const struct rules *rules = rules_store_bundled(i);
        struct document_note ignored;
        struct document *document = rules ? read_under(text, rules, &ignored) : NULL;
        const bool fits = document && !document_fault(document);
        document_free(document);
        if (fits)
            return rules;
    }
    return NULL;
}

void rules_offer_for(struct app *app, const struct cases_text *text)
{
    struct unread_text *unread = &app->files->unread;
    buffer_free(&unread->bytes);
    *unread =
        (struct unread_text){path_from(text->name), text->is_file, .fitting = find_fitting(text)};
    if (!text->is_file)
        buffer_append(&unread->bytes, text->bytes, text->size);
    if (unread->bytes.failed)
        return;
    dialogs_offer(&app->dialogs, label_format("Choose a rules file…"), pick_rules_for_unread);
    if (unread->fitting)
        dialogs_offer(&app->dialogs, label_format("Use “%s”", unread->fitting->name),
                      use_fitting_rules);
}
