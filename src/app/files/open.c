/* The ways in: by path, picker, drop and paste. */
#include "app/files/files_internal.h"

#include "app/edit/edit.h"
#include "app/import/import.h"
#include "app/shell/sentence.h"
#include "hedgehop/puzzles.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

/* A document that has been read, and is not on show yet. */
struct arrival {
    struct document *document;
    bool imported, is_draft;
    struct buffer notes; /* of the import, a line each */
};

static void clear_arrival(struct arrival *arrival)
{
    document_free(arrival->document);
    buffer_free(&arrival->notes);
}

static void destroy_arrival(void *state)
{
    clear_arrival(state);
    free(state);
}

static void show_arrival(struct app *app, void *state)
{
    struct arrival *arrival = state;
    app_set_document(app, arrival->document);
    arrival->document = NULL;
    if (arrival->is_draft)
        app_set_mode(app, &edit_mode);
    if (arrival->notes.size > 0)
        dialog_tell(app, arrival->is_draft ? "Imported as a draft" : "Imported, with changes", "%s",
                    buffer_text(&arrival->notes));
    else if (arrival->imported)
        notice_show(app, TONE_GOOD, "Imported as a new maze, not saved yet");
}

/* Takes what the arrival holds. */
static void offer_arrival(struct app *app, struct arrival arrival)
{
    struct arrival *kept = malloc(sizeof *kept);
    if (!kept) {
        clear_arrival(&arrival);
        notice_show(app, TONE_BAD, "There is not enough memory to open it");
        return;
    }
    *kept = arrival;
    files_ask_then(app, (struct sequel){show_arrival, destroy_arrival, kept});
}

/* A file that goes wrong at its very start may be of another format altogether. */
static void refuse(struct app *app, const char *name, struct document_note *failure)
{
    const struct error cause = failure->error;
    if (cause.line == 1)
        error_format(&failure->error, cause.line, cause.column,
                     "%s\nHedgehop opens contest text, and imports mazes from pictures (PNG, JPEG, "
                     "GIF, BMP), text with '#' or blocks for walls, +--+ and micromouse drawings "
                     "and Moving AI .map files.",
                     cause.message);
    dialog_tell_note(app, "Cannot open it", name, failure);
}

static void append_sentence(struct buffer *out, const char *words)
{
    buffer_printf(out, "%s%s.", out->size > 0 ? "\n" : "", sentence_of(words).text);
}

/* It gets a name of its own, so that saving does not offer to replace the original. */
static struct arrival import_maze(const char *path, const char *bytes, size_t size,
                                  struct error *error)
{
    struct import import;
    if (!import_bytes(bytes, size, NULL, &import, error))
        return (struct arrival){0};
    const struct path name = path_with_ending(file_base_name(path), "-imported.txt");
    struct arrival arrival = {document_from_level(name.text, &import.level, error),
                              .imported = true, .is_draft = import.is_draft};
    if (arrival.document) {
        document_mark_unsaved(arrival.document);
        for (size_t i = 0; i < import.note_count; i++)
            append_sentence(&arrival.notes, import.notes[i].message);
    }
    import_free(&import);
    return arrival;
}

void files_open_bytes(struct app *app, const char *name, const char *bytes, size_t size)
{
    struct document_note failure = {0};
    struct arrival arrival = {0};
    if (import_detect(bytes, size) != IMPORT_NONE)
        arrival = import_maze(name, bytes, size, &failure.error);
    else
        arrival.document = document_from_bytes(name, bytes, size, NULL, &failure);
    if (arrival.document)
        offer_arrival(app, arrival);
    else
        refuse(app, name, &failure);
}

static struct arrival read_file(const char *path, const struct puzzle *kind,
                                struct document_note *failure)
{
    struct buffer bytes = {0};
    struct arrival arrival = {0};
    if (file_read(path, DOCUMENT_MAX_BYTES, &bytes, &failure->error)) {
        const char *text = buffer_text(&bytes);
        if (kind != &platform_puzzle && import_detect(text, bytes.size) != IMPORT_NONE)
            arrival = import_maze(path, text, bytes.size, &failure->error);
        else
            arrival.document = document_from_file(path, text, bytes.size, kind, failure);
    }
    buffer_free(&bytes);
    return arrival;
}

static void open_unasked(struct app *app, const char *path)
{
    struct document_note failure = {0};
    struct arrival arrival = read_file(path, app->kind, &failure);
    app->kind = NULL; /* it was meant for the file on the command line */
    if (!arrival.document) {
        if (!file_exists(path))
            path_forget(app, path);
        refuse(app, path, &failure);
        return;
    }
    if (document_path(arrival.document))
        path_remember(app, document_path(arrival.document));
    else if (arrival.imported && file_is_regular(path))
        path_remember(app, path_real(path).text);
    show_arrival(app, &arrival);
    clear_arrival(&arrival);
}

static void open_kept_path(struct app *app, void *path)
{
    open_unasked(app, path);
}

/* The file is read after the question, since the answer may be to save to that very file. */
void files_open(struct app *app, const char *path)
{
    char *kept = strdup(path);
    if (kept)
        files_ask_then(app, (struct sequel){open_kept_path, free, kept});
    else
        notice_show(app, TONE_BAD, "There is not enough memory to open it");
}

static void show_picker(struct app *app, void *state)
{
    (void)state;
    const struct picker_request request = {
        PICKER_OPEN, .path = app->document ? document_path(app->document) : NULL};
    path_choose(app, request, open_unasked, NULL);
}

void open_by_picker(struct app *app)
{
    files_ask_then(app, (struct sequel){.run = show_picker});
}

void open_clipboard(struct app *app)
{
    char *text = SDL_GetClipboardText();
    if (!text || !text[0])
        notice_show(app, TONE_WARNING, "There is no text on the clipboard");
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
        notice_show(app, TONE_WARNING, "Close the dialog, and drop it again");
    return app->dialogs.count == 0;
}

static void finish_drop(struct app *app)
{
    struct files *files = app->files;
    struct error error;
    if (!buffer_check(&files->dropped_text, &error))
        notice_show(app, TONE_BAD, "Cannot take the text: %s", error.message);
    else if (files->dropped_text.size > 0 && accepts_drop(app))
        files_open_bytes(app, "Dropped", files->dropped_text.data, files->dropped_text.size);
    if (files->dropped_files > 1)
        notice_show(app, TONE_WARNING, "Only the first of the %zu files is opened",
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
    else if (drop->type == SDL_DROPFILE && files->dropped_files++ == 0 && accepts_drop(app))
        files_open(app, drop->file);
    if (drop->type == SDL_DROPCOMPLETE || !files->dropping)
        finish_drop(app);
}
