#include "app/files/files.h"

#include "app/app.h"

static void handle_event(struct app *app, const SDL_Event *event)
{
    app->quitting |= event->type == SDL_QUIT;
}

const struct feature files_feature = {.event = handle_event};

void files_open(struct app *app, const char *path)
{
    struct document_note failure;
    struct document *document = document_open(path, app->kind, &failure);
    if (document)
        app_set_document(app, document);
    else
        dialog_tell_note(app, "Cannot open the file", path, &failure);
}
