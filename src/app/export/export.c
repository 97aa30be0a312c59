#include "app/export/export.h"

#include "app/export/export_preview.h"
#include "app/export/form.h"
#include "app/picker/picker.h"
#include "app/shell/app.h"
#include "base/array.h"
#include "os/file.h"
#include "os/folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORM_WIDTH = 250, COLUMN_GAP = 20, WAITING_WIDTH = 380 };

static const double poll_seconds = 0.03;

struct export
{
    struct form form;
    /* It outlasts the dialog, so that closing never waits for the work to stop. */
    struct order *order;
    double ordered_at;

    bool is_open;
    bool must_close;
    struct picker *picker;    /* while the file is being named */
    char target[PATH_MAX];    /* from then until it is written; else empty */
    char last_path[PATH_MAX]; /* the next export starts in its folder */
};

/* NULL while an order that is no longer wanted is still stopping. */
static struct order *wanted_order(const struct app *app)
{
    const struct export *export = app->export;
    if (!export->order || !export->is_open || export->must_close)
        return NULL;
    const struct export_options options = form_options(&export->form, app);
    return order_is_for(export->order, app->document, &options) ? export->order : NULL;
}

static void start_order(struct app *app)
{
    app_sync(app); /* a reload in this very tick may have taken the case away */
    struct export *export = app->export;
    const struct export_options options = form_options(&export->form, app);
    const SDL_Rect room =
        sprig_pixels(app->ui, (struct sprig_rect){0, 0, PROOF_WIDTH, PROOF_HEIGHT});
    export->order = order_start(app->document, &options, (SDL_Point){room.w, room.h});
    export->ordered_at = app->now;
    if (!export->order) {
        notice_show(app, TONE_BAD, "Cannot export: out of memory");
        export->must_close = true;
    }
    app_redraw(app);
}

/* Cancels an order that is no longer wanted and, once it has stopped, starts the next. */
static void renew_order(struct app *app)
{
    struct export *export = app->export;
    if (wanted_order(app))
        return;
    if (export->order && export->order->task) {
        order_cancel(export->order);
        return;
    }
    order_free(export->order);
    export->order = NULL;
    if (export->is_open && !export->must_close)
        start_order(app);
}

static void report_writing(struct app *app, struct order *order)
{
    struct export *export = app->export;
    const char *name = file_base_name(order->path);
    if (order->stage == ORDER_WRITTEN) {
        notice_show(app, TONE_GOOD, "Exported %s (%s)", name,
                    picker_name_size(order->bytes.size).text);
        memcpy(export->last_path, order->path, PATH_MAX);
        export->must_close |= !order->cancelled;
    } else {
        dialog_tell(app, "Not exported", "%s: %s", name, order->error.message);
    }
    order->stage = ORDER_READY;
    export->target[0] = '\0';
}

/* So that the field shows the automatic size, and changes start from there. */
static void adopt_cell(struct form *form, struct order *order)
{
    const struct preview *preview = order ? order_preview(order) : NULL;
    if (preview && form->automatic_cell)
        form->cell = preview->size.cell;
}

static void tick(struct app *app)
{
    struct export *export = app->export;
    struct order *order = export->order;
    if (order && order_advance(order))
        app_redraw(app);
    if (export->target[0] && order && order == wanted_order(app)) {
        if (order->stage == ORDER_READY)
            order_write(order, export->target);
        else if (order->stage == ORDER_FAILED)
            export->target[0] = '\0';
    }
    if (order && (order->stage == ORDER_WRITTEN || order->stage == ORDER_NOT_WRITTEN))
        report_writing(app, order);
    renew_order(app);
    adopt_cell(&export->form, wanted_order(app));
    if (export->order && export->order->task)
        (export->is_open ? app_redraw_at : app_wake_at)(app, app->now + poll_seconds);
}

static const char *name_contents(const struct export_options *options)
{
    if (!export_kinds[options->format].is_picture)
        return "answers";
    return options->blank ? "blank" : "solved";
}

/* Such as "levels-3-solved.png": never the name of the file that was opened or imported. */
static void suggest_name(const struct app *app, char name[PATH_MAX])
{
    const struct export_options options = form_options(&app->export->form, app);
    const char *source = document_name(app->document), *dot = strrchr(source, '.');
    const int stem = (int)(dot && dot != source ? (size_t)(dot - source) : strlen(source));
    const int number = options.choice.case_number;
    snprintf(name, PATH_MAX, "%.*s%s-%s%s", stem, source,
             number > 0 ? label_format("-%d", number).text : "", name_contents(&options),
             export_kinds[options.format].ending);
}

static void ask_for_name(struct app *app)
{
    struct export *export = app->export;
    const char *own = document_path(app->document);
    char name[PATH_MAX], folder[PATH_MAX];
    suggest_name(app, name);
    snprintf(folder, sizeof folder, "%s", export->last_path[0] || !own ? export->last_path : own);
    export->picker = picker_create((struct picker_request){
        .purpose = PICKER_SAVE,
        .title = "Export as",
        .folder = folder_of(folder) ? folder : NULL,
        .path = name,
        .ending = export_kinds[export->form.format].ending,
    });
    if (!export->picker)
        dialog_tell(app, "Not exported", "Out of memory");
}

/* The ending has the last word on the format, as on the command line. */
static void take_name(struct app *app, const char *path)
{
    struct export *export = app->export;
    const char *own = document_path(app->document), *name = file_base_name(path);
    const enum export_format format = export_format_of(path);
    if (own && file_is_same(own, path)) {
        dialog_tell(app, "Not exported", "%s is the open file. Choose another name.", name);
    } else if (document_is_example(path)) {
        dialog_tell(app, "Not exported", "%s is a bundled example. Choose another name.", name);
    } else if (format == EXPORT_FORMAT_COUNT) {
        dialog_tell(app, "Not exported", "%s must end in " EXPORT_ENDINGS ".", name);
    } else {
        export->form.format = (int)format;
        snprintf(export->target, sizeof export->target, "%s", path);
    }
}

static void draw_picker(struct app *app)
{
    struct export *export = app->export;
    const enum picker_outcome outcome = picker_draw(export->picker, app->ui);
    if (outcome == PICKER_BROWSING)
        return;
    if (outcome == PICKER_CHOSEN)
        take_name(app, picker_path(export->picker));
    picker_destroy(export->picker);
    export->picker = NULL;
    app_redraw(app);
}

/* False when cancelled. */
static bool draw_waiting(struct app *app)
{
    struct sprig *ui = app->ui;
    const struct order *order = wanted_order(app);
    const bool is_writing = order && order->stage == ORDER_WRITING;
    const struct sprig_button cancel = {.label = "Cancel", .disabled = is_writing};
    struct sprig_rect body = sprig_dialog_begin(ui, "Exporting", WAITING_WIDTH,
                                                2 * SPRIG_LINE_HEIGHT + SPRIG_FOOTER_HEIGHT);
    const bool cancelled = sprig_dialog_buttons(ui, &body, &cancel, 1) == 0;
    sprig_label(ui, sprig_cut_top(&body, SPRIG_LINE_HEIGHT), sprig_body,
                file_base_name(app->export->target));
    sprig_progress(ui, sprig_cut_bottom(&body, SPRIG_GAP), order ? order_fraction(order) : -1);
    return !sprig_dialog_end(ui) && !cancelled;
}

/* False when cancelled. */
static bool draw_choices(struct app *app)
{
    enum { CANCEL, EXPORT };
    struct export *export = app->export;
    struct sprig *ui = app->ui;
    struct sprig_rect body = sprig_dialog_begin(ui, "Export", FORM_WIDTH + COLUMN_GAP + PROOF_WIDTH,
                                                PROOF_HEIGHT + SPRIG_FOOTER_HEIGHT);
    struct sprig_rect footer = sprig_cut_bottom(&body, SPRIG_FOOTER_HEIGHT);
    form_draw(&export->form, app, sprig_cut_left(&body, FORM_WIDTH));
    sprig_cut_left(&body, COLUMN_GAP);

    struct order *order = wanted_order(app);
    proof_draw(app, body, order, app->now - export->ordered_at);
    proof_draw_size(
        ui, (struct sprig_rect){body.x, footer.y + SPRIG_PADDING, body.w, SPRIG_CONTROL_HEIGHT},
        order);
    const struct sprig_button buttons[] = {
        [CANCEL] = {.label = "Cancel"},
        [EXPORT] = {.label = "Export…",
                    .look = SPRIG_PRIMARY,
                    .disabled = order && order->stage == ORDER_FAILED},
    };
    const int pressed = sprig_dialog_buttons(ui, &footer, buttons, SPRIG_COUNT(buttons));
    if (pressed == EXPORT)
        ask_for_name(app);
    if (pressed == EXPORT || !order)
        app_redraw(app);
    return !sprig_dialog_end(ui) && pressed != CANCEL;
}

static bool draw_dialog(struct app *app, void *state)
{
    struct export *export = state;
    if (export->must_close)
        return false;
    if (!export->picker)
        return export->target[0] ? draw_waiting(app) : draw_choices(app);
    draw_picker(app);
    return true;
}

static void close_dialog(void *state)
{
    struct export *export = state;
    if (export->picker)
        picker_destroy(export->picker);
    export->picker = NULL;
    export->target[0] = '\0';
    export->is_open = false;
    if (export->order)
        order_cancel(export->order);
}

static void open_dialog(struct app *app)
{
    struct export *export = app->export;
    form_follow_window(&export->form, app);
    export->is_open = true;
    export->must_close = false;
    dialog_open(app, (struct dialog){draw_dialog, close_dialog, export});
}

static void document_replaced(struct app *app)
{
    app->export->must_close = true;
}

static bool create(struct app *app, struct error *error)
{
    app->export = malloc(sizeof *app->export);
    if (!app->export)
        return error_no_memory(error);
    *app->export = (struct export){.form = FORM_DEFAULTS};
    return true;
}

static void destroy(struct app *app)
{
    if (app->export)
        order_free(app->export->order);
    free(app->export);
}

static const struct command commands[] = {
    {"file.export", "Export", "Export a picture, an animation, text or JSON",
     .keys = {{SDLK_e, KMOD_CTRL}}, .run = open_dialog},
};

const struct feature export_feature = {
    .title = "Export",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
    .tick = tick,
    .document_replaced = document_replaced,
};
