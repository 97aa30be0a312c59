#include "app/export/export.h"

#include "app/export/export_job.h"
#include "app/export/form.h"
#include "app/export/worksheet_preview.h"
#include "app/picker/picker.h"
#include "app/shell/app.h"
#include "app/shell/form.h"
#include "base/array.h"
#include "base/text.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORM_WIDTH = 290, WAITING_WIDTH = 380 };

/* The largest preview, in units. */
enum { PREVIEW_WIDTH = 560, PREVIEW_HEIGHT = 440 };

struct export
{
    struct export_form form;
    /* It outlasts the dialog, so that closing never waits for the work to stop. */
    struct export_job *job;
    double started_at;

    bool is_open;
    bool must_close;
    struct picker *picker; /* while the file is being named */
    struct path target;    /* from then until it is written; else empty */
    struct path last_path; /* the next export starts in its folder */
};

static struct export_options chosen_options(const struct app *app)
{
    const bool has_several = document_case_count(app->document) > 1;
    return form_options(&app->export->form, has_several ? (int)app->case_index + 1 : 0);
}

/* NULL while a job that is no longer wanted is still stopping. */
static struct export_job *wanted_job(const struct app *app)
{
    const struct export *export = app->export;
    if (!export->job || !export->is_open || export->must_close)
        return NULL;
    const struct export_options options = chosen_options(app);
    return export_job_is_for(export->job, app->document, &options) ? export->job : NULL;
}

/* The mode may have ended since the dialog opened, as when the file is changed on disk. */
static bool take_exhibit(struct app *app, struct exhibit *exhibit, struct error *error)
{
    return app->mode->exhibit ? app->mode->exhibit(app, exhibit, error)
                              : error_set(error, "what was on screen has gone");
}

/* "case 2 of 5", if that is all of a file that is exported; else empty. */
static struct label name_part(const struct document *document, const struct export_options *options)
{
    if (options->choice.case_number == 0 || !document)
        return (struct label){""};
    return label_format("case %d of %zu", options->choice.case_number,
                        document_case_count(document));
}

static void start_job(struct app *app)
{
    app_sync(app); /* a reload in this very tick may have taken the case away */
    struct export *export = app->export;
    const struct export_options options = chosen_options(app);
    const SDL_Rect room =
        sprig_pixels(app->ui, (struct sprig_rect){0, 0, PREVIEW_WIDTH, PREVIEW_HEIGHT});
    struct exhibit exhibit = {0};
    struct error lack;
    const bool has_subject = !options.of_exhibit || take_exhibit(app, &exhibit, &lack);
    export->job = export_job_start(app->document, &options, &exhibit, has_subject ? NULL : &lack,
                                   (SDL_Point){room.w, room.h});
    exhibit_free(&exhibit);
    export->started_at = app->screen.now;
    if (!export->job) {
        notice_show(&app->notice, TONE_BAD, "Cannot export: out of memory");
        export->must_close = true;
    }
    app_redraw(app);
}

/* Cancels a job that is no longer wanted and, once it has stopped, starts the next. */
static void renew_job(struct app *app)
{
    struct export *export = app->export;
    if (wanted_job(app))
        return;
    if (export->job && export->job->running) {
        export_job_cancel(export->job);
        return;
    }
    export_job_free(export->job);
    export->job = NULL;
    if (export->is_open && !export->must_close)
        start_job(app);
}

static void report_writing(struct app *app, struct export_job *job)
{
    struct export *export = app->export;
    const char *name = file_base_name(job->path.text);
    if (job->stage == STAGE_WRITTEN) {
        const struct label part = name_part(app->document, &job->options);
        notice_show(&app->notice, TONE_GOOD, "Exported %s (%s)%s%s", name,
                    picker_name_size(job->bytes.size).text, part.text[0] ? ": " : "", part.text);
        export->last_path = job->path;
        export->must_close |= !job->cancelled;
    } else {
        app_tell(app, "Not exported", "%s: %s", name, job->error.message);
    }
    job->stage = STAGE_READY;
    export->target.text[0] = '\0';
}

/* So that the field shows the automatic size, and changes start from there. */
static void adopt_cell(struct export_form *form, struct export_job *job)
{
    const struct export_preview *preview = job ? export_job_preview(job) : NULL;
    if (preview && form->automatic_cell && job->options.fit.x == 0)
        form->cell = preview->size.cell;
}

static void tick(struct app *app)
{
    struct export *export = app->export;
    struct export_job *job = export->job;
    if (job && export_job_advance(job))
        app_redraw(app);
    if (export->target.text[0] && job && job == wanted_job(app)) {
        if (job->stage == STAGE_READY)
            export_job_write(job, export->target.text);
        else if (job->stage == STAGE_FAILED)
            export->target.text[0] = '\0';
    }
    if (job && (job->stage == STAGE_WRITTEN || job->stage == STAGE_NOT_WRITTEN))
        report_writing(app, job);
    renew_job(app);
    adopt_cell(&export->form, wanted_job(app));
    if (export->job && export->job->running)
        (export->is_open ? screen_redraw_at : screen_wake_at)(&app->screen,
                                                              app->screen.now + JOB_POLL_SECONDS);
}

static const char *name_contents(const struct export_options *options, const struct export_job *job)
{
    if (options->of_exhibit)
        return job && job->exhibit.name ? job->exhibit.name : "shown";
    if (options->format == EXPORT_HTML)
        return options->blank ? "worksheet" : "key";
    if (!export_kinds[options->format].is_picture)
        return "answers";
    return options->blank ? "blank" : "solved";
}

/* Such as "levels-3-solved.png": never the name of the file that was opened or imported. */
static struct path suggest_name(const char *source, struct export_options options,
                                const struct export_job *job)
{
    struct path name;
    const char *dot = strrchr(source, '.');
    const int stem = (int)(dot && dot != source ? (size_t)(dot - source) : strlen(source));
    const int number = options.choice.case_number;
    snprintf(name.text, sizeof name.text, "%.*s%s-%s%s", stem, source,
             number > 0 ? label_format("-%d", number).text : "", name_contents(&options, job),
             export_kinds[options.format].ending);
    return name;
}

static void ask_for_name(struct app *app)
{
    struct export *export = app->export;
    const char *own = document_path(app->document);
    const struct path name =
        suggest_name(document_name(app->document), chosen_options(app), export->job);
    const struct path folder =
        path_parent(export->last_path.text[0] || !own ? export->last_path.text : own);
    export->picker = picker_create((struct picker_request){
        .purpose = PICKER_SAVE,
        .title = "Export as",
        .folder = folder.text[0] ? folder.text : NULL,
        .path = name.text,
        .ending = export_kinds[export->form.format].ending,
    });
    if (!export->picker)
        app_tell(app, "Not exported", "Out of memory");
}

/* The ending has the last word on the format, as on the command line. */
static void take_name(struct app *app, const char *path)
{
    struct export *export = app->export;
    const char *own = document_path(app->document), *name = file_base_name(path);
    const enum export_format format = export_format_of(path);
    if (own && file_is_same(own, path)) {
        app_tell(app, "Not exported", "%s is the open file. Choose another name.", name);
    } else if (file_is_same(document_rules_origin(app->document)->path.text, path)) {
        app_tell(app, "Not exported", "%s holds the rules. Choose another name.", name);
    } else if (document_is_example(path)) {
        app_tell(app, "Not exported", "%s is a bundled example. Choose another name.", name);
    } else if (format == EXPORT_FORMAT_COUNT) {
        app_tell(app, "Not exported", "%s must end in " EXPORT_ENDINGS ".", name);
    } else {
        export->form.format = (int)format;
        export->target = path_from(path);
    }
}

enum { BAR_WIDTH = 120, BAR_HEIGHT = 6, REASON_WIDTH = 380, MOST_COLUMNS = 120 };

/* As many of its first lines as fit, long ones broken. */
static void draw_text_start(struct sprig *ui, struct sprig_rect rect, const char *text)
{
    const size_t columns = (size_t)SDL_clamp(
        rect.w * 10 / SDL_max(sprig_text_width(ui, sprig_mono, "0123456789"), 1) - 1, 1,
        MOST_COLUMNS);
    while (*text && rect.h >= SPRIG_LINE_HEIGHT) {
        const char *end = memchr(text, '\n', strnlen(text, columns + 1));
        const size_t length = end ? (size_t)(end - text) : strnlen(text, columns);
        const struct sprig_rect line = sprig_cut_top(&rect, SPRIG_LINE_HEIGHT);
        const char *rest = text + length + (end != NULL);
        if (*rest && rect.h < SPRIG_LINE_HEIGHT)
            sprig_label(ui, line, sprig_colored(sprig_mono, sprig_theme.muted), "…");
        else
            sprig_labelf(ui, line, sprig_mono, "%.*s", (int)length, text);
        text = rest;
    }
}

static void draw_reason(struct sprig *ui, struct sprig_rect rect, const struct error *error)
{
    const struct sprig_style style =
        sprig_aligned(sprig_colored(sprig_body, sprig_theme.warning), SPRIG_ALIGN_CENTER);
    char sentence[ERROR_MESSAGE_SIZE + 1];
    snprintf(sentence, sizeof sentence, "%s.", text_capitalize(error->message).text);
    const int width = SDL_min(rect.w, REASON_WIDTH);
    rect = sprig_center(rect, width, sprig_paragraph_height(ui, width, style, sentence));
    sprig_paragraph(ui, &rect, style, sentence);
}

static void draw_picture(struct screen *screen, struct sprig_rect rect,
                         struct export_preview *preview, double seconds)
{
    struct error error;
    if (preview->size.frames > 1)
        screen_redraw_at(screen, screen->now + 1.0 / DIAGRAM_FRAMES_A_SECOND);
    if (preview_play(preview, seconds, &error))
        sprig_image(screen->ui, rect, preview->image);
    else
        draw_reason(screen->ui, rect, &error);
}

/* The job is NULL while the last one is still stopping. An animation has played for `seconds`. */
static void draw_preview(struct screen *screen, struct sprig_rect rect, struct export_job *job,
                         double seconds)
{
    struct export_preview *preview = job ? export_job_preview(job) : NULL;
    /* The usual backdrop is a dark picture's own colour, and would hide its shape. */
    sprig_fill(screen->ui, rect, SPRIG_RADIUS,
               preview ? sprig_theme.control : sprig_theme.backdrop);
    if (!job)
        return;
    const struct sprig_rect inside = sprig_inset(rect, SPRIG_PADDING, SPRIG_PADDING - 4);
    if (job->stage == STAGE_FAILED)
        draw_reason(screen->ui, inside, &job->error);
    else if (preview)
        draw_picture(screen, rect, preview, seconds);
    else if (export_job_has_bytes(job) && job->options.format == EXPORT_HTML)
        worksheet_preview_draw(screen, inside, job);
    else if (export_job_has_bytes(job))
        draw_text_start(screen->ui, inside, buffer_text(&job->bytes));
}

/* Returns what is left of the line. */
static struct sprig_rect put_fact(struct sprig *ui, struct sprig_rect line, struct label fact)
{
    const int width = sprig_text_width(ui, sprig_body, fact.text);
    sprig_label(ui, sprig_cut_left(&line, width + SPRIG_PADDING), sprig_body, fact.text);
    return line;
}

static void draw_size(struct sprig *ui, struct sprig_rect rect, struct export_job *job)
{
    const struct export_preview *preview = job ? export_job_preview(job) : NULL;
    if (preview) {
        const struct diagram_size size = preview->size;
        rect = put_fact(ui, rect, label_format("%d × %d pixels", size.width, size.height));
        if (size.frames > 1)
            rect = put_fact(
                ui, rect,
                label_format("%.1f seconds", (double)size.frames / DIAGRAM_FRAMES_A_SECOND));
    }
    if (job && export_job_has_bytes(job))
        rect = put_fact(ui, rect, picker_name_size(job->bytes.size));
    if (job && !job->running)
        return;
    rect = sprig_cut_left(&rect, BAR_WIDTH);
    sprig_progress(ui, sprig_center(rect, rect.w, BAR_HEIGHT), job ? export_job_fraction(job) : -1);
}

/* False when cancelled. */
static bool draw_waiting(struct app *app)
{
    struct sprig *ui = app->ui;
    const struct export_job *job = wanted_job(app);
    const bool is_writing = job && job->stage == STAGE_WRITING;
    const struct sprig_button cancel = {.label = "Cancel", .disabled = is_writing};
    struct sprig_rect body = sprig_dialog_begin(ui, "Exporting", WAITING_WIDTH,
                                                2 * SPRIG_LINE_HEIGHT + SPRIG_FOOTER_HEIGHT);
    const bool cancelled = sprig_dialog_buttons(ui, &body, &cancel, 1) == 0;
    sprig_label(ui, sprig_cut_top(&body, SPRIG_LINE_HEIGHT), sprig_body,
                file_base_name(app->export->target.text));
    sprig_progress(ui, sprig_cut_bottom(&body, SPRIG_GAP), job ? export_job_fraction(job) : -1);
    return !sprig_dialog_end(ui) && !cancelled;
}

/* False when cancelled. */
static bool draw_choices(struct app *app)
{
    enum { CANCEL, EXPORT };
    struct export *export = app->export;
    struct sprig *ui = app->ui;
    struct sprig_rect body =
        form_dialog_begin(&app->screen, "Export", FORM_WIDTH + SPRIG_PADDING + PREVIEW_WIDTH,
                          PREVIEW_HEIGHT + SPRIG_FOOTER_HEIGHT);
    struct sprig_rect footer = sprig_cut_bottom(&body, SPRIG_FOOTER_HEIGHT);
    const struct case_result *result = app_result(app);
    form_draw(&export->form, ui, form_cut_column(&app->screen, &body, FORM_WIDTH),
              document_rules(app->document), result ? &result->solution : NULL);

    const struct export_options options = chosen_options(app);
    const struct label part = name_part(app->document, &options);
    const struct sprig_rect corner = {footer.x, footer.y + SPRIG_PADDING, FORM_WIDTH,
                                      SPRIG_CONTROL_HEIGHT};
    if (part.text[0])
        sprig_labelf(ui, app->screen.is_upright ? sprig_cut_row(&body) : corner, sprig_muted,
                     "Only %s", part.text);

    struct export_job *job = wanted_job(app);
    draw_preview(&app->screen, body, job, app->screen.now - export->started_at);
    draw_size(ui,
              (struct sprig_rect){body.x, footer.y + SPRIG_PADDING, body.w, SPRIG_CONTROL_HEIGHT},
              job);
    const struct sprig_button buttons[] = {
        [CANCEL] = {.label = "Cancel"},
        [EXPORT] = {.label = "Export…",
                    .look = SPRIG_PRIMARY,
                    .disabled = job && job->stage == STAGE_FAILED},
    };
    const int pressed = sprig_dialog_buttons(ui, &footer, buttons, SPRIG_COUNT(buttons));
    if (pressed == EXPORT)
        ask_for_name(app);
    if (pressed == EXPORT || !job)
        app_redraw(app);
    return !sprig_dialog_end(ui) && pressed != CANCEL;
}

static bool draw_dialog(struct app *app, void *state)
{
    struct export *export = state;
    if (export->must_close)
        return false;
    if (!export->picker)
        return export->target.text[0] ? draw_waiting(app) : draw_choices(app);
    struct path chosen;
    if (picker_take_turn(&export->picker, &app->screen, &chosen))
        take_name(app, chosen.text);
    return true;
}

static void close_dialog(void *state)
{
    struct export *export = state;
    picker_destroy(export->picker);
    export->picker = NULL;
    export->target.text[0] = '\0';
    export->is_open = false;
    if (export->job)
        export_job_cancel(export->job);
    if (export->job && export->job->exhibit.borrows && export->job->stage != STAGE_WRITING) {
        export_job_free(export->job);
        export->job = NULL;
    }
}

static void open_dialog(struct app *app)
{
    struct export *export = app->export;
    form_choose_run(&export->form, document_rules(app->document), playback_run(&app->playback),
                    app->playback.count);
    export->form.offers_screen = export->form.of_screen = app->mode->exhibit != NULL;
    export->is_open = true;
    export->must_close = false;
    app_open_dialog(app, (struct dialog){draw_dialog, close_dialog, export});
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
        export_job_free(app->export->job);
    free(app->export);
}

static const struct command commands[] = {
    {"file.export", "Export", "Export a picture, an animation, a worksheet, text or JSON",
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
