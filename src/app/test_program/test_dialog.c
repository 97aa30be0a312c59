/* Test program. A command is only ever typed or picked here, and starts only on request. */
#include "app/picker/picker.h"
#include "app/shell/sentence.h"
#include "app/test_program/test_program_internal.h"

#include <stdlib.h>

enum { WIDTH = 580, HEIGHT = 392, BROWSE_WIDTH = 86, NUMBER_WIDTH = 84, WELL_MARGIN = 12 };

struct test_dialog {
    struct test_job *job; /* while it runs */
    struct picker *picker;
    struct error failure; /* of the last attempt, unless its message is empty */
};

static void start(struct app *app, struct test_dialog *dialog)
{
    dialog->failure.message[0] = '\0';
    dialog->job = test_job_start(&app->lab->form, app->document, &dialog->failure);
    app_redraw(app);
}

/* True when the job has just ended, and found a failure. */
static bool collect(struct app *app, struct test_dialog *dialog)
{
    struct test_job *job = dialog->job;
    if (!job)
        return false;
    app_redraw_at(app, app->now + FORM_POLL_SECONDS);
    if (!task_is_done(job->task))
        return false;
    dialog->job = NULL;
    if (!job->ok) {
        dialog->failure = job->error;
        test_job_free(job);
        return false;
    }
    if (app->mode == &verdict_mode)
        app_end_detour(app);
    test_job_free(app->lab->tested);
    app->lab->tested = job;
    return finding_is_failure(&job->finding);
}

static void browse(struct app *app, struct test_dialog *dialog)
{
    dialog->picker = picker_create((struct picker_request){
        .purpose = PICKER_OPEN, .title = "Choose a program", .folder = app->lab->form.folder});
    if (!dialog->picker)
        (void)error_no_memory(&dialog->failure);
    app_redraw(app);
}

static void draw_picker(struct app *app, struct test_dialog *dialog)
{
    const enum picker_outcome outcome = picker_draw(dialog->picker, app->ui);
    if (outcome == PICKER_BROWSING)
        return;
    if (outcome == PICKER_CHOSEN)
        test_form_choose(&app->lab->form, picker_path(dialog->picker));
    picker_destroy(dialog->picker);
    dialog->picker = NULL;
    app_redraw(app);
}

static void draw_limits(struct sprig *ui, struct sprig_rect row, struct test_form *form)
{
    sprig_number_field(ui, sprig_cut_left(&row, NUMBER_WIDTH), "Time limit", 1, 3600,
                       &form->seconds);
    sprig_cut_left(&row, SPRIG_GAP);
    const struct sprig_rect seed = sprig_cut_right(&row, 2 * NUMBER_WIDTH);
    sprig_label(ui, sprig_cut_right(&row, 44), sprig_muted, "Seed");
    sprig_label(ui, row, sprig_muted, "seconds a run");
    sprig_text_field(ui, seed, (struct sprig_field){"Seed", .placeholder = "Random"}, form->seed,
                     sizeof form->seed);
}

static void draw_form(struct app *app, struct test_dialog *dialog, struct sprig_rect *body)
{
    struct sprig *ui = app->ui;
    struct test_form *form = &app->lab->form;
    struct sprig_rect row = form_row(ui, body, "Command");
    const struct sprig_rect button = sprig_cut_right(&row, BROWSE_WIDTH);
    sprig_cut_right(&row, SPRIG_GAP);
    sprig_text_field(
        ui, row,
        (struct sprig_field){"Command", "./a.out, python3 main.py, java Main", .mono = true},
        form->command, sizeof form->command);
    if (sprig_button(ui, button, (struct sprig_button){.label = "Browse…"}))
        browse(app, dialog);
    sprig_text_field(ui, form_row(ui, body, "In folder"), (struct sprig_field){.id = "Folder"},
                     form->folder, sizeof form->folder);
    form_puzzle_row(ui, body, &form->puzzle);
    sprig_text_field(
        ui, form_row(ui, body, "Input file"),
        (struct sprig_field){"Input file",
                             .placeholder = "Only if it opens one by name, such as DATA41.txt"},
        form->input_file, sizeof form->input_file);
    draw_limits(ui, form_row(ui, body, "Time limit"), form);
    row = form_row(ui, body, "");
    if (app->document && document_puzzle(app->document) == form->puzzle)
        sprig_checkbox(ui, row, "Try the open file's cases first", &form->uses_document);
}

static void draw_result(struct sprig *ui, struct sprig_rect rect, const char *title, enum tone tone,
                        const char *text)
{
    sprig_label(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT + 4),
                sprig_colored(sprig_strong, tone_color(tone)), title);
    sprig_paragraph(ui, &rect, sprig_body, text);
}

static void draw_status(struct app *app, const struct test_dialog *dialog, struct sprig_rect rect)
{
    struct sprig *ui = app->ui;
    const struct test_job *job = dialog->job, *tested = app->lab->tested;
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    rect = sprig_inset(rect, WELL_MARGIN + 2, WELL_MARGIN);
    sprig_push_clip(ui, rect);
    if (job) {
        rect = sprig_center(rect, rect.w, SPRIG_CONTROL_HEIGHT + SPRIG_GAP);
        const struct sprig_rect line = sprig_cut_top(&rect, SPRIG_CONTROL_HEIGHT);
        sprig_labelf(ui, line, sprig_body, "%s…", (const char *)job->activity);
        sprig_labelf(ui, line, sprig_aligned(sprig_muted, SPRIG_ALIGN_RIGHT), "%zu cases",
                     (size_t)job->cases);
        sprig_progress(ui, rect, task_fraction(job->task));
    } else if (dialog->failure.message[0]) {
        draw_result(ui, rect, "Not tested", TONE_WARNING,
                    sentence_of(dialog->failure.message).text);
    } else if (tested) {
        draw_result(ui, rect, tested->report.title,
                    finding_is_failure(&tested->finding) ? TONE_BAD : TONE_GOOD,
                    buffer_text(&tested->report.summary));
    } else {
        sprig_paragraph(ui, &rect, sprig_muted,
                        "The program gets hundreds of cases as contest input. If it fails one, you "
                        "get the smallest such case, the route in dispute and the name of the "
                        "mistake. It runs with your rights, so test only what you trust.");
    }
    sprig_pop_clip(ui);
}

enum button { BUTTON_SHOW, BUTTON_CLOSE, BUTTON_RUN, BUTTON_COUNT };

static int draw_buttons(struct app *app, const struct test_dialog *dialog, struct sprig_rect *body)
{
    const struct test_job *tested = app->lab->tested;
    const int first =
        !dialog->job && tested && finding_is_failure(&tested->finding) ? BUTTON_SHOW : BUTTON_CLOSE;
    const struct sprig_button buttons[BUTTON_COUNT] = {
        {.label = "Show the case"},
        {.label = dialog->job ? "Stop" : "Close"},
        {.label = "Run test",
         .look = SPRIG_PRIMARY,
         .disabled = dialog->job || !app->lab->form.command[0]},
    };
    const int clicked = sprig_dialog_buttons(app->ui, body, buttons + first, BUTTON_COUNT - first);
    return clicked < 0 ? clicked : clicked + first;
}

static bool draw(struct app *app, void *state)
{
    struct test_dialog *dialog = state;
    if (dialog->picker) {
        draw_picker(app, dialog);
        return true;
    }
    const bool has_failed = collect(app, dialog);
    struct sprig_rect body = sprig_dialog_begin(app->ui, "Test program", WIDTH, HEIGHT);
    draw_form(app, dialog, &body);
    const int clicked = draw_buttons(app, dialog, &body);
    draw_status(app, dialog, body);
    const bool cancelled = sprig_dialog_end(app->ui) || clicked == BUTTON_CLOSE;

    if (has_failed || clicked == BUTTON_SHOW) {
        verdict_open(app);
        return false;
    }
    if (clicked == BUTTON_RUN)
        start(app, dialog);
    if (!cancelled || !dialog->job)
        return !cancelled;
    test_job_free(dialog->job);
    dialog->job = NULL;
    error_format(&dialog->failure, 0, 0, "the test was stopped before the end");
    app_redraw(app);
    return true;
}

static void destroy(void *state)
{
    struct test_dialog *dialog = state;
    test_job_free(dialog->job);
    if (dialog->picker)
        picker_destroy(dialog->picker);
    free(dialog);
}

static struct test_dialog *open_dialog(struct app *app)
{
    struct test_dialog *dialog = calloc(1, sizeof *dialog);
    if (!dialog)
        notice_show(app, TONE_BAD, "There is not enough memory to test a program.");
    return dialog && dialog_open(app, (struct dialog){draw, destroy, dialog}) ? dialog : NULL;
}

void test_dialog_open(struct app *app)
{
    /* Once there is a command, the puzzle is that program's. */
    if (app->document && !app->lab->form.command[0])
        app->lab->form.puzzle = document_puzzle(app->document);
    open_dialog(app);
}

void test_dialog_run(struct app *app)
{
    struct test_dialog *dialog = open_dialog(app);
    if (!dialog)
        return;
    app->lab->form = app->lab->tested->form;
    start(app, dialog);
}
