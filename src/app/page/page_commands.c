#include "app/page/page_commands.h"

#include "app/files/files.h"
#include "app/shell/app.h"
#include "base/array.h"
#include "base/text.h"
#include "editor/link.h"
#include "hedgehop/rules_file.h"
#include "os/page.h"

#include <stdlib.h>
#include <string.h>

static const char refusal[] = "Cannot open the link";

static void show_parts(struct app *app, const struct link_parts *parts, const char *fragment)
{
    struct document_note failure = {0};
    const struct rules *rules = NULL;
    if (parts->rules.size > 0 &&
        !(rules = rules_store_keep(rules_read(parts->rules.data, parts->rules.size, &failure.error),
                                   &failure.error))) {
        app_tell_note(app, refusal, "Its rules", &failure);
        return;
    }
    struct document *document =
        document_from_bytes("Linked.txt", parts->text.data, parts->text.size, rules, &failure);
    if (!document) {
        app_tell_note(app, refusal, "Its text", &failure);
        return;
    }
    app_set_document(app, document);
    page_set_link(fragment, NULL);
}

static void open_now(struct app *app, void *fragment)
{
    struct link_parts parts;
    struct error error;
    if (link_read(fragment, &parts, &error))
        show_parts(app, &parts, fragment);
    else
        app_tell(app, refusal, "%s.", text_capitalize(error.message).text);
    link_parts_free(&parts);
}

void page_open_link(struct app *app, const char *fragment)
{
    if (!*fragment)
        return;
    /* A dialog may be about the document, which must then stay. */
    if (app->document && app->dialogs.count > 0) {
        page_set_link("", NULL);
        notice_show(&app->notice, TONE_WARNING, "Close the dialog, and follow the link again");
        return;
    }
    char *kept = strdup(fragment);
    if (kept)
        files_ask_then(app, (struct next_action){open_now, free, .state = kept});
    else
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to open the link");
}

static void copy_link(struct app *app)
{
    struct buffer fragment = {0}, address = {0};
    struct error error;
    bool ok = link_write(app_level(app), &fragment, &error);
    if (ok) {
        page_set_link(fragment.data, &address);
        ok = buffer_check(&address, &error);
    }
    if (ok)
        app_copy(app, address.data, "a link to this case");
    else
        app_tell(app, "Cannot copy a link", "%s.", text_capitalize(error.message).text);
    buffer_free(&fragment);
    buffer_free(&address);
}

/* Or reloading the page would bring back a case that was left behind. */
static void clear_link(struct app *app)
{
    (void)app;
    page_set_link("", NULL);
}

static void show_licences(struct app *app)
{
    (void)app;
    page_show_licences();
}

static const struct command commands[] = {
    {"page.link", "Copy link", "Put this case in the page's address, and copy that",
     .run = copy_link},
    {"page.licences", "Licences", .without_document = true, .run = show_licences},
};

const struct feature page_feature = {
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .document_replaced = clear_link,
};
