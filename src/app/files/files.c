#include "app/files/files_internal.h"

#include "base/array.h"

#include <stdlib.h>

static void close_now(struct app *app, void *state)
{
    (void)state;
    app_set_document(app, NULL);
}

static void close_document(struct app *app)
{
    files_ask_then(app, (struct sequel){.run = close_now});
}

static void quit_now(struct app *app, void *state)
{
    (void)state;
    app->quitting = true;
}

static void quit(struct app *app)
{
    files_ask_then(app, (struct sequel){.run = quit_now});
}

static const struct command commands[] = {
    {"file.new", "New", "A new level or maze", .keys = {{SDLK_n, KMOD_CTRL}},
     .without_document = true, .run = new_by_dialog},
    {"file.open", "Open", "Open a contest file, or import a maze", .keys = {{SDLK_o, KMOD_CTRL}},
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
    {"file.quit", "Quit", .keys = {{SDLK_q, KMOD_CTRL}}, .without_document = true,
     .in_dialogs = true, .run = quit},
};

static bool create(struct app *app, struct error *error)
{
    app->files = calloc(1, sizeof *app->files);
    return app->files || error_no_memory(error);
}

/* A window that ends without the user's consent leaves its work for the next one. */
static void destroy(struct app *app)
{
    struct files *files = app->files;
    if (!files)
        return;
    drop_sequel(app);
    orphan_leave(&files->orphan);
    recovery_close(&files->recovery, app->quitting ? NULL : app->document, app->case_index);
    buffer_free(&files->dropped_text);
    free(files);
}

static void handle_event(struct app *app, const SDL_Event *event)
{
    if (event->type == SDL_QUIT)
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
    .tick = vigil_tick,
    .event = handle_event,
    .document_replaced = vigil_restart,
};
