#include "app/shell/general.h"

#include "app/edit/edit.h"
#include "app/play/play.h"
#include "app/shell/app.h"
#include "app/watch/watch.h"
#include "base/array.h"

enum tab { TAB_WATCH, TAB_PLAY, TAB_EDIT };

static const struct mode *const modes[] = {&watch_mode, &play_mode, &edit_mode};

static void switch_tab(struct app *app, int tab)
{
    app_set_mode(app, modes[tab]);
}

static bool is_tab(const struct app *app, int tab)
{
    return app->home_mode == modes[tab];
}

static bool has_previous_case(const struct app *app)
{
    return app->case_index > 0;
}

static bool has_next_case(const struct app *app)
{
    return app->case_index + 1 < document_case_count(app->document);
}

static void turn_page(struct app *app, int by)
{
    app_show_case(app, app->case_index + (size_t)by);
}

/* Play never changes the document, and has an undo of its own. */
static bool can_undo(const struct app *app)
{
    return app->mode != &play_mode &&
           (document_can_undo(app->document) || document_is_editing(app->document));
}

static bool can_redo(const struct app *app)
{
    return app->mode != &play_mode && document_can_redo(app->document);
}

static void travel(struct app *app, bool (*step)(struct document *, size_t *))
{
    canvas_end_drag(app);
    const size_t count = document_case_count(app->document);
    size_t shown = app->case_index;
    if (step(app->document, &shown) &&
        (shown != app->case_index || document_case_count(app->document) != count))
        app_show_case(app, shown);
}

static void undo(struct app *app)
{
    travel(app, document_undo);
}

static void redo(struct app *app)
{
    travel(app, document_redo);
}

static void copy_case_output(struct app *app)
{
    struct error error;
    const char *text = outputs_of_case(&app->outputs, app->document, app->case_index, &error);
    if (text)
        app_copy(app, text, "this case's output");
    else
        notice_show(app, TONE_BAD, "This case has no answer: %s", error.message);
}

static void copy_file_output(struct app *app)
{
    struct buffer text = {0};
    struct error error;
    if (outputs_write_all(&app->outputs, app->document, &text, &error))
        app_copy(app, buffer_text(&text), "the whole file's output");
    else
        notice_show(app, TONE_BAD, "Nothing was copied. %s", error.message);
    buffer_free(&text);
}

static const struct command commands[] = {
    {"mode.watch", "Watch", "Watch the routes", .keys = {{SDLK_1, KMOD_CTRL}}, .choose = switch_tab,
     .value = TAB_WATCH, .checked = is_tab},
    {"mode.play", "Play", "Steer him yourself", .keys = {{SDLK_2, KMOD_CTRL}}, .choose = switch_tab,
     .value = TAB_PLAY, .checked = is_tab},
    {"mode.edit", "Edit", "Draw and change cases", .keys = {{SDLK_3, KMOD_CTRL}},
     .choose = switch_tab, .value = TAB_EDIT, .checked = is_tab},
    {"case.previous", "Previous case", .icon = ICON_UP, .keys = {{SDLK_PAGEUP, 0}}, .repeats = true,
     .choose = turn_page, .value = -1, .enabled = has_previous_case},
    {"case.next", "Next case", .icon = ICON_DOWN, .keys = {{SDLK_PAGEDOWN, 0}}, .repeats = true,
     .choose = turn_page, .value = 1, .enabled = has_next_case},
    {"undo", "Undo", .icon = ICON_UNDO, .keys = {{SDLK_z, KMOD_CTRL}}, .repeats = true, .run = undo,
     .enabled = can_undo},
    {"redo", "Redo", .icon = ICON_REDO,
     .keys = {{SDLK_y, KMOD_CTRL}, {SDLK_z, KMOD_CTRL | KMOD_SHIFT}}, .repeats = true, .run = redo,
     .enabled = can_redo},
    {"copy.case", "Copy this case's output", .keys = {{SDLK_c, KMOD_CTRL}},
     .run = copy_case_output},
    {"copy.file", "Copy the whole file's output", .keys = {{SDLK_c, KMOD_CTRL | KMOD_SHIFT}},
     .run = copy_file_output},
};

const struct feature general_feature = {
    .title = "Everywhere",
    .commands = commands,
    .command_count = COUNT_OF(commands),
};
