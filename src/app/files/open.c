/* The ways in: by path, picker, drop and paste. */
#include "app/files/files_internal.h"

#include "app/import/preview.h"
#include "app/shell/clipboard.h"
#include "app/shell/notice.h"
#include "app/shell/wait.h"
#include "base/text.h"
#include "judge/submission.h"
#include "os/file.h"
#include "os/file_address.h"

#include <stdlib.h>
#include <string.h>

/* A document that has been read, and is not on show yet. */
struct opened_file {
    struct document *document;
    bool imported, is_draft;
    struct buffer notes; /* of the import, a line each */
};

static void clear_opened(struct opened_file *opened)
{
    document_free(opened->document);
    buffer_free(&opened->notes);
}

static void destroy_opened(void *state)
{
    clear_opened(state);
    free(state);
}

static void show_opened(struct app *app, void *state)
{
    struct opened_file *opened = state;
    app_set_document(app, opened->document);
    opened->document = NULL;
    if (opened->is_draft)
        app_set_mode(app, app_layout.edit_mode);
    if (opened->notes.size > 0)
        app_tell(app, opened->is_draft ? "Imported as a draft" : "Imported, with changes", "%s",
                 buffer_text(&opened->notes));
    else if (opened->imported)
        notice_show(&app->notice, TONE_GOOD, "Imported as a new %s, not saved yet",
                    document_puzzle(app->document)->noun);
    else if (!rules_are_contests(document_rules(app->document)))
        notice_show(&app->notice, TONE_PLAIN, "Opened under the rules “%s”",
                    document_rules(app->document)->name);
}

/* Takes what `opened` holds. */
static void offer_opened(struct app *app, struct opened_file opened)
{
    struct opened_file *kept = malloc(sizeof *kept);
    if (!kept) {
        clear_opened(&opened);
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to open it");
        return;
    }
    *kept = opened;
    files_ask_then(app, (struct next_action){show_opened, destroy_opened, .state = kept});
}

/* A file that goes wrong at its very start may be of another format altogether. */
static void refuse(struct app *app, const char *name, struct document_note *failure)
{
    const struct error cause = failure->error;
    const struct puzzle *imported = import_puzzle();
    if (cause.line == 1 && imported)
        error_format(&failure->error, cause.line, cause.column,
                     "%s\nHedgehop opens contest text, and imports %ss from pictures (PNG, JPEG, "
                     "GIF, BMP), %s.",
                     cause.message, imported->noun, imported->importer->text_formats);
    app_tell_note(app, "Cannot open it", name, failure);
}

static void refuse_letter(struct app *app, const struct cases_text *text,
                          struct document_note *failure)
{
    app_tell_note(app, "Cannot open it", text->name, failure);
    rules_offer_for(app, text);
}

static void append_sentence(struct buffer *out, const char *words)
{
    buffer_printf(out, "%s%s.", out->size > 0 ? "\n" : "", text_capitalize(words).text);
}

/* It gets a name of its own, so that saving does not offer to replace the original. */
static struct opened_file open_import(const struct app *app, const char *path,
                                      const struct import *import, struct error *error)
{
    struct level level = import->level;
    level.rules = app_rules_for(app, level.puzzle);
    const struct path name = path_with_ending(file_base_name(path), "-imported.txt");
    struct opened_file opened = {document_from_level(name.text, &level, error), .imported = true,
                                 .is_draft = import->is_draft};
    if (opened.document)
        document_mark_unsaved(opened.document);
    return opened;
}

/* For a file, the question of unsaved work came before it was read. */
static void deliver_import(struct app *app, const char *name, bool is_file,
                           struct opened_file opened)
{
    if (!is_file) {
        offer_opened(app, opened);
        return;
    }
    if (file_is_regular(name))
        path_remember(app, path_real(name).text);
    show_opened(app, &opened);
    clear_opened(&opened);
}

/* The preview has shown the notes. */
static void take_picture(struct app *app, const char *name, bool is_file,
                         const struct import *import)
{
    struct document_note failure = {0};
    const struct opened_file opened = open_import(app, name, import, &failure.error);
    if (opened.document)
        deliver_import(app, name, is_file, opened);
    else
        refuse(app, name, &failure);
}

static void take_picture_file(struct app *app, const char *path, const struct import *import)
{
    take_picture(app, path, true, import);
}

static void take_picture_bytes(struct app *app, const char *name, const struct import *import)
{
    take_picture(app, name, false, import);
}

static void refuse_text(struct app *app, const struct cases_text *text,
                        struct document_note *failure)
{
    const char *foreign = import_name_foreign(text->bytes, text->size);
    if (foreign)
        app_tell(app, "Cannot open it", "This is %s.", foreign);
    else if (document_note_is_of_letter(failure))
        refuse_letter(app, text, failure);
    else
        refuse(app, text->name, failure);
}

/* A text to import: the data of a job. */
struct drawing {
    struct path name;
    bool is_file, is_read;
    struct buffer bytes;
    struct import import;
    struct document_note failure;
};

static void free_drawing(void *data)
{
    struct drawing *drawing = data;
    if (drawing->is_read)
        import_free(&drawing->import);
    buffer_free(&drawing->bytes);
    free(drawing);
}

static void read_drawing(void *data, const struct progress *progress)
{
    (void)progress;
    struct drawing *drawing = data;
    struct error *error = &drawing->failure.error;
    drawing->is_read =
        buffer_check(&drawing->bytes, error) &&
        import_text(drawing->bytes.data, drawing->bytes.size, NULL, &drawing->import, error);
}

static void take_drawing(struct app *app, void *data)
{
    struct drawing *drawing = data;
    const struct cases_text text = {drawing->name.text, drawing->is_file,
                                    buffer_text(&drawing->bytes), drawing->bytes.size};
    struct opened_file opened = {0};
    if (drawing->is_read)
        opened = open_import(app, text.name, &drawing->import, &drawing->failure.error);
    for (size_t i = 0; opened.document && i < drawing->import.note_count; i++)
        append_sentence(&opened.notes, drawing->import.notes[i].message);
    if (opened.document)
        deliver_import(app, text.name, text.is_file, opened);
    else
        refuse_text(app, &text, &drawing->failure);
    free_drawing(drawing);
}

static bool import_drawing(struct app *app, const struct cases_text *text, struct error *error)
{
    enum { MOST_BYTES_AT_ONCE = 1 << 18 };
    struct drawing *drawing = malloc(sizeof *drawing);
    if (!drawing)
        return error_no_memory(error);
    *drawing = (struct drawing){path_from(text->name), .is_file = text->is_file};
    buffer_append(&drawing->bytes, text->bytes, text->size);
    if (text->size > MOST_BYTES_AT_ONCE) {
        app_wait_for(app, "Importing",
                     (struct awaited_work){read_drawing, take_drawing, free_drawing, drawing});
    } else {
        read_drawing(drawing, NULL);
        take_drawing(app, drawing);
    }
    return true;
}

/* Says why, if it cannot. What needs importing gives no document here, but opens in its own time.
 */
static struct opened_file read_text(struct app *app, const struct cases_text *text)
{
    const struct rules *given = app->files->given_rules.rules;
    const struct puzzle *kind = given ? given->puzzle : app->kind;
    const enum import_format format =
        !kind || kind->importer ? import_detect(text->bytes, text->size) : IMPORT_NONE;
    import_taker *take = text->is_file ? take_picture_file : take_picture_bytes;
    struct document_note failure = {0};
    struct opened_file opened = {0};
    bool ok;
    if (format == IMPORT_NONE)
        ok = (opened.document = rules_read_cases(app, text, &failure)) != NULL;
    else if (format == IMPORT_PICTURE)
        ok = import_preview_open(app, text->name, text->bytes, text->size, take, &failure.error);
    else
        ok = import_drawing(app, text, &failure.error);
    if (!ok)
        refuse_text(app, text, &failure);
    return opened;
}

/* What was given was meant for one text only. */
static void forget_given(struct app *app)
{
    app->kind = NULL;
    app->files->given_rules.rules = NULL;
}

void files_open_bytes(struct app *app, const char *name, const char *bytes, size_t size)
{
    struct opened_file opened = {0};
    if (!rules_take_bytes(app, name, bytes, size))
        opened = read_text(app, &(struct cases_text){name, false, bytes, size});
    forget_given(app);
    if (opened.document)
        offer_opened(app, opened);
}

static struct opened_file read_file(struct app *app, const char *path)
{
    struct buffer bytes = {0};
    struct document_note failure = {0};
    struct opened_file opened = {0};
    if (file_read(path, DOCUMENT_MAX_BYTES, &bytes, &failure.error))
        opened = read_text(app, &(struct cases_text){path, true, buffer_text(&bytes), bytes.size});
    else
        refuse(app, path, &failure);
    buffer_free(&bytes);
    return opened;
}

void open_now(struct app *app, const char *path)
{
    struct opened_file opened = {0};
    if (!rules_take_path(app, path))
        opened = read_file(app, path);
    forget_given(app);
    if (!opened.document) {
        if (!file_exists(path))
            path_forget(app, path);
        return;
    }
    if (document_path(opened.document))
        path_remember(app, document_path(opened.document));
    show_opened(app, &opened);
    clear_opened(&opened);
}

static void open_kept_path(struct app *app, void *path)
{
    open_now(app, path);
}

/* The file is read after the question, since the answer may be to save to that very file. */
void files_open(struct app *app, const char *path)
{
    if (rules_take_path(app, path)) {
        forget_given(app);
        return;
    }
    char *kept = strdup(path);
    if (kept)
        files_ask_then(app, (struct next_action){open_kept_path, free, .state = kept});
    else
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to open it");
}

static void show_picker(struct app *app, void *state)
{
    (void)state;
    const struct picker_request request = {
        PICKER_OPEN, .path = app->document ? document_path(app->document) : NULL};
    path_choose(app, request, open_now, NULL);
}

void open_by_picker(struct app *app)
{
    files_ask_then(app, (struct next_action){.run = show_picker});
}

void open_clipboard(struct app *app)
{
    struct error error;
    char *text = clipboard_read(&error);
    const struct path addressed = file_address_path(text ? text : "");
    if (!text)
        notice_show(&app->notice, TONE_WARNING, "Cannot paste: %s", error.message);
    else if (*addressed.text)
        files_open(app, addressed.text);
    else if (path_is_absolute(text) && file_is_regular(text))
        files_open(app, text);
    else
        files_open_bytes(app, "Pasted", text, strlen(text));
    SDL_free(text);
}

/* A dialog may be about the document, which must then stay. */
static bool accepts_drop(struct app *app)
{
    if (app->dialogs.count > 0)
        notice_show(&app->notice, TONE_WARNING, "Close the dialog, and drop it again");
    return app->dialogs.count == 0;
}

static void finish_drop(struct app *app)
{
    struct files *files = app->files;
    struct error error;
    if (!buffer_check(&files->dropped_text, &error))
        notice_show(&app->notice, TONE_BAD, "Cannot take the text: %s", error.message);
    else if (files->dropped_text.size > 0 && accepts_drop(app))
        files_open_bytes(app, "Dropped", files->dropped_text.data, files->dropped_text.size);
    if (files->dropped_files > 1)
        notice_show(&app->notice, TONE_WARNING, "Only the first of the %zu files is opened",
                    files->dropped_files);
    buffer_free(&files->dropped_text);
    files->dropped_files = 0;
    files->dropping = false;
}

/* One drop is a series of events: a file each, or on X11 a line of its text each. */
void open_handle_drop(struct app *app, const SDL_DropEvent *drop)
{
    struct files *files = app->files;
    if (drop->type == SDL_DROPBEGIN)
        files->dropping = true;
    else if (drop->type == SDL_DROPTEXT)
        buffer_printf(&files->dropped_text, "%s\n", drop->file);
    else if (drop->type == SDL_DROPFILE && !submission_is_source(drop->file) &&
             files->dropped_files++ == 0 && !dialogs_take_file(&app->dialogs, drop->file) &&
             accepts_drop(app))
        files_open(app, drop->file);
    if (drop->type == SDL_DROPCOMPLETE || !files->dropping)
        finish_drop(app);
}
