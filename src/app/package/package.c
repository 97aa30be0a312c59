#include "app/package/package.h"

#include "app/picker/picker.h"
#include "app/shell/app.h"
#include "base/array.h"
#include "base/text.h"
#include "judge/package.h"
#include "os/clock.h"
#include "os/job.h"
#include "os/page.h"

#include <stdlib.h>

enum { WIDTH = 460, BAR_HEIGHT = 8 };

struct package_dialog {
    struct case_list given;
    size_t left_out; /* cases that are not legal */
    struct picker *picker;
    struct path folder;

    struct job *job; /* while it runs, the rest is its own */
    struct package_request request;
    struct package_summary summary;
    bool succeeded;
    struct error error;
};

static void destroy(void *state)
{
    struct package_dialog *dialog = state;
    job_cancel(dialog->job);
    job_finish(dialog->job);
    picker_destroy(dialog->picker);
    cases_free(&dialog->given);
    free(dialog);
}

static void work(void *data, const struct progress *progress)
{
    struct package_dialog *dialog = data;
    dialog->succeeded = package_write(&dialog->request, &dialog->summary, progress, &dialog->error);
}

static void pick_folder(struct app *app, struct package_dialog *dialog)
{
    const char *own = document_path(app->document);
    const struct path beside = path_parent(own ? own : "");
    dialog->picker = picker_create((struct picker_request){.purpose = PICKER_SAVE,
                                                           .title = "Name the new folder",
                                                           .folder = own ? beside.text : NULL,
                                                           .path = "problem"});
    if (!dialog->picker)
        app_tell(app, "No problem was written", "Out of memory");
    app_redraw(app);
}

static void start(struct app *app, struct package_dialog *dialog)
{
    struct error error;
    dialog->job = job_start(work, dialog, JOB_BACKGROUND, &error);
    if (!dialog->job)
        app_tell(app, "No problem was written", "%s.", text_capitalize(error.message).text);
}

/* Returns whether the dialog stays, so that another name can be tried. */
static bool tell_outcome(struct app *app, const struct package_dialog *dialog)
{
    const char *name = file_base_name(dialog->folder.text);
    if (!dialog->succeeded) {
        app_tell(app, "No problem was written", "%s: %s.", name, dialog->error.message);
        return true;
    }
    const char *advice = package_naming_advice(dialog->folder.text);
    notice_show(&app->notice, advice ? TONE_WARNING : TONE_GOOD,
                "Wrote %zu cases in %zu inputs to %s. %s%s", dialog->summary.cases,
                dialog->summary.inputs, name, advice ? advice : "", advice ? "." : "");
    return false;
}

static void describe(const struct package_dialog *dialog, struct buffer *out)
{
    buffer_printf(out,
                  "Writes a folder for Kattis, DOMjudge and DMOJ under the rules in force, %s: a "
                  "statement, a solution, an input validator and test data.\n\nThe data has tiny "
                  "traps, full-size cases, and %zu case%s from this file.",
                  dialog->request.rules->name, dialog->given.count,
                  text_plural(dialog->given.count));
    if (dialog->left_out > 0)
        buffer_printf(out, " %zu with problems %s left out.", dialog->left_out,
                      dialog->left_out == 1 ? "is" : "are");
}

static bool draw(struct app *app, void *state)
{
    struct package_dialog *dialog = state;
    struct sprig *ui = app->ui;
    if (dialog->picker) {
        if (picker_take_turn(&dialog->picker, &app->screen, &dialog->folder))
            start(app, dialog);
        return true;
    }
    struct buffer text = {0};
    describe(dialog, &text);
    const int height = sprig_paragraph_height(ui, WIDTH, sprig_body, buffer_text(&text));
    struct sprig_rect body =
        sprig_dialog_begin(ui, "Package for an online judge", WIDTH,
                           height + SPRIG_PADDING + BAR_HEIGHT + SPRIG_FOOTER_HEIGHT);
    const struct sprig_button buttons[] = {
        {.label = "Cancel"},
        {.label = "Write folder…", .look = SPRIG_PRIMARY, .disabled = dialog->job != NULL}};
    const int chosen = sprig_dialog_buttons(ui, &body, buttons, SPRIG_COUNT(buttons));
    sprig_paragraph(ui, &body, sprig_body, buffer_text(&text));
    buffer_free(&text);
    if (dialog->job) {
        sprig_progress(ui, sprig_cut_bottom(&body, BAR_HEIGHT), job_fraction(dialog->job));
        screen_redraw_at(&app->screen, app->screen.now + JOB_POLL_SECONDS);
    }
    if (sprig_dialog_end(ui) || chosen == 0)
        return false;
    if (chosen == 1)
        pick_folder(app, dialog);
    return !job_collect(&dialog->job) || tell_outcome(app, dialog);
}

static bool take_cases(struct package_dialog *dialog, const struct document *document)
{
    for (size_t i = 0; i < document_case_count(document); i++) {
        const struct grid *grid = &document_case(document, i)->grid;
        if (!case_is_legal(dialog->request.rules, grid))
            dialog->left_out++;
        else if (!cases_add_copies(&dialog->given, grid, 1, &dialog->error))
            return false;
    }
    return true;
}

static void open_dialog(struct app *app)
{
    struct package_dialog *dialog = calloc(1, sizeof *dialog);
    if (dialog) {
        dialog->request = (struct package_request){document_rules(app->document), &dialog->given,
                                                   clock_fresh_seed(), dialog->folder.text};
        if (take_cases(dialog, app->document)) {
            app_open_dialog(app, (struct dialog){draw, destroy, dialog});
            return;
        }
        destroy(dialog);
    }
    notice_show(&app->notice, TONE_BAD, "Out of memory. Your work is still here.");
}

/* A web page can hand out files, but not a folder. */
static bool can_package(const struct app *app)
{
    return !IN_BROWSER && package_is_offered(document_puzzle(app->document));
}

static const struct command commands[] = {
    {"class.package", "Package for an online judge…", .run = open_dialog, .enabled = can_package},
};

const struct feature package_feature = {
    .title = "For a class",
    .commands = commands,
    .command_count = COUNT_OF(commands),
};
