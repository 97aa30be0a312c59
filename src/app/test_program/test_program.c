/* Test program. A command is only ever typed or picked here, and starts only on request. */
#include "app/test_program/test_program.h"

#include "app/picker/picker.h"
#include "app/shell/form.h"
#include "app/shell/notice.h"
#include "base/array.h"
#include "judge/handout.h"
#include "os/job.h"
#include "os/page.h"

#include <stdlib.h>

enum { WIDTH = 580, HEIGHT = 392, BROWSE_WIDTH = 86, NUMBER_WIDTH = 84, WELL_MARGIN = 12 };

struct test_dialog {
    struct job *job;              /* while a test runs */
    struct program_test *running; /* its data */
    struct picker *picker;
    struct error failure; /* of the last attempt, unless its message is empty */
};

static bool has_examiner(const struct puzzle *puzzle)
{
    return puzzle->examiner != NULL;
}

/* Waits until the program is stopped, if one is running. */
static void stop(struct test_dialog *dialog)
{
    job_cancel(dialog->job);
    job_finish(dialog->job);
    program_test_free(dialog->running);
    dialog->job = NULL;
    dialog->running = NULL;
}

static void start(struct test_dialog *dialog, const struct test_form *form,
                  const struct document *document)
{
    dialog->failure.message[0] = '\0';
    dialog->running = program_test_create(form, document, &dialog->failure);
    if (dialog->running)
        dialog->job =
            job_start(program_test_run, dialog->running, JOB_BACKGROUND, &dialog->failure);
    if (!dialog->job)
        stop(dialog);
}

/* True when the test has just ended, and found a failure. */
static bool collect(struct app *app, struct test_dialog *dialog)
{
    if (dialog->job)
        screen_redraw_at(&app->screen, app->screen.now + JOB_POLL_SECONDS);
    struct program_test *test = job_collect(&dialog->job);
    if (!test)
        return false;
    dialog->running = NULL;
    if (!test->ok) {
        dialog->failure = test->error;
        program_test_free(test);
        return false;
    }
    if (app->mode == &verdict_mode)
        app_end_detour(app);
    program_test_free(app->test_program->tested);
    app->test_program->tested = test;
    return finding_is_failure(&test->finding);
}

static void browse(struct test_dialog *dialog, const struct test_form *form)
{
    dialog->picker = picker_create((struct picker_request){
        .purpose = PICKER_OPEN, .title = "Choose a program", .folder = form->folder.text});
    if (!dialog->picker)
        (void)error_no_memory(&dialog->failure);
}

static void draw_picker(struct sprig *ui, struct test_dialog *dialog, struct test_form *form)
{
    const enum picker_outcome outcome = picker_draw(dialog->picker, ui);
    if (outcome == PICKER_BROWSING)
        return;
    if (outcome == PICKER_CHOSEN)
        test_form_choose(form, picker_path(dialog->picker));
    picker_destroy(dialog->picker);
    dialog->picker = NULL;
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

static void draw_form(struct sprig *ui, struct sprig_rect *body, struct test_dialog *dialog,
                      struct test_form *form, const struct document *document)
{
    struct sprig_rect row = form_row(ui, body, "Command");
    const struct sprig_rect button = sprig_cut_right(&row, BROWSE_WIDTH);
    sprig_cut_right(&row, SPRIG_GAP);
    sprig_text_field(
        ui, row,
        (struct sprig_field){"Command", "./a.out, python3 main.py, java Main", .mono = true},
        form->command, sizeof form->command);
    if (sprig_button(ui, button, (struct sprig_button){.label = "Browse…"}))
        browse(dialog, form);
    sprig_text_field(ui, form_row(ui, body, "In folder"), (struct sprig_field){.id = "Folder"},
                     form->folder.text, sizeof form->folder.text);
    const struct puzzle *puzzle = form_puzzle_row(ui, body, has_examiner, form->rules->puzzle);
    const bool is_open = document && document_puzzle(document) == puzzle;
    if (puzzle != form->rules->puzzle)
        form->rules = is_open ? document_rules(document) : puzzle->contest_rules();
    sprig_text_field(
        ui, form_row(ui, body, "Input file"),
        (struct sprig_field){"Input file",
                             .placeholder = "Only if it opens one by name, such as DATA41.txt"},
        form->input_file, sizeof form->input_file);
    draw_limits(ui, form_row(ui, body, "Time limit"), form);
    row = form_row(ui, body, "");
    if (is_open && document_rules(document) == form->rules)
        sprig_checkbox(ui, row, "Try the open file's cases first", &form->uses_document);
}

static void draw_result(struct sprig *ui, struct sprig_rect rect, const char *title, enum tone tone,
                        const char *text)
{
    sprig_label(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT + 4),
                sprig_colored(sprig_strong, tone_color(tone)), title);
    sprig_paragraph(ui, &rect, sprig_body, text);
}

static void draw_status(struct sprig *ui, struct sprig_rect rect, const struct test_dialog *dialog,
                        const struct program_test *tested)
{
    const struct program_test *running = dialog->running;
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    rect = sprig_inset(rect, WELL_MARGIN + 2, WELL_MARGIN);
    sprig_push_clip(ui, rect);
    if (running) {
        rect = sprig_center(rect, rect.w, SPRIG_CONTROL_HEIGHT + SPRIG_GAP);
        const struct sprig_rect line = sprig_cut_top(&rect, SPRIG_CONTROL_HEIGHT);
        sprig_labelf(ui, line, sprig_body, "%s…", (const char *)running->activity);
        sprig_labelf(ui, line, sprig_aligned(sprig_muted, SPRIG_ALIGN_RIGHT), "%zu cases",
                     (size_t)running->cases);
        sprig_progress(ui, rect, job_fraction(dialog->job));
    } else if (dialog->failure.message[0]) {
        draw_result(ui, rect, "Not tested", TONE_WARNING, capitalize(dialog->failure.message).text);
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

enum test_button { BUTTON_SHOW, BUTTON_CLOSE, BUTTON_RUN, BUTTON_COUNT };

static int draw_buttons(struct sprig *ui, struct sprig_rect *body, const struct test_dialog *dialog,
                        const struct test_program *feature)
{
    const struct program_test *tested = feature->tested;
    const int first =
        !dialog->job && tested && finding_is_failure(&tested->finding) ? BUTTON_SHOW : BUTTON_CLOSE;
    const struct sprig_button buttons[BUTTON_COUNT] = {
        {.label = "Show the case"},
        {.label = dialog->job ? "Stop" : "Close"},
        {.label = "Run test",
         .look = SPRIG_PRIMARY,
         .disabled = dialog->job || !feature->form.command[0]},
    };
    const int clicked = sprig_dialog_buttons(ui, body, buttons + first, BUTTON_COUNT - first);
    return clicked < 0 ? clicked : clicked + first;
}

static bool draw(struct app *app, void *state)
{
    struct test_dialog *dialog = state;
    struct test_program *feature = app->test_program;
    if (dialog->picker) {
        draw_picker(app->ui, dialog, &feature->form);
        if (!dialog->picker)
            app_redraw(app);
        return true;
    }
    const bool has_failed = collect(app, dialog);
    struct sprig_rect body = sprig_dialog_begin(app->ui, "Test program", WIDTH, HEIGHT);
    draw_form(app->ui, &body, dialog, &feature->form, app->document);
    const int clicked = draw_buttons(app->ui, &body, dialog, feature);
    draw_status(app->ui, body, dialog, feature->tested);
    const bool cancelled = sprig_dialog_end(app->ui) || clicked == BUTTON_CLOSE;

    if (has_failed || clicked == BUTTON_SHOW) {
        verdict_open(app);
        return false;
    }
    if (clicked == BUTTON_RUN)
        start(dialog, &feature->form, app->document);
    if (clicked == BUTTON_RUN || dialog->picker)
        app_redraw(app);
    if (!cancelled || !dialog->job)
        return !cancelled;
    stop(dialog);
    error_format(&dialog->failure, 0, 0, "the test was stopped before the end");
    app_redraw(app);
    return true;
}

static void destroy_dialog(void *state)
{
    struct test_dialog *dialog = state;
    stop(dialog);
    if (dialog->picker)
        picker_destroy(dialog->picker);
    free(dialog);
}

static struct test_dialog *open_dialog(struct app *app)
{
    struct test_dialog *dialog = calloc(1, sizeof *dialog);
    if (!dialog)
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to test a program.");
    return dialog && app_open_dialog(app, (struct dialog){draw, destroy_dialog, dialog}) ? dialog
                                                                                         : NULL;
}

/* The feature */

static void open_form(struct app *app)
{
    struct test_form *form = &app->test_program->form;
    /* Once there is a command, the puzzle is that program's. */
    const struct rules *rules = app_rules(app);
    const bool follows = rules && !form->command[0] && has_examiner(rules->puzzle);
    form->rules = follows ? rules : app_rules_for(app, form->rules->puzzle);
    open_dialog(app);
}

static void test_again(struct app *app)
{
    struct test_dialog *dialog = open_dialog(app);
    if (!dialog)
        return;
    app->test_program->form = app->test_program->tested->form;
    start(dialog, &app->test_program->form, app->document);
    app_redraw(app);
}

static bool can_test(const struct app *app)
{
    return app->test_program->form.rules != NULL;
}

static bool has_route(const struct app *app)
{
    return verdict_timeline(app) != NULL;
}

static void copy_report(struct app *app)
{
    struct buffer text = {0};
    report_write_text(&app->test_program->tested->report, &text);
    if (text.failed)
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to copy the report.");
    else
        app_copy(app, text.data, "the report");
    buffer_free(&text);
}

static const struct command commands[] = {
    {"test.open", "Test program", "Find the bug in a solution", .keys = {{SDLK_t, KMOD_CTRL}},
     .without_document = true, .run = IN_BROWSER ? handout_dialog_open : open_form,
     .enabled = can_test},
    {"test.again", "Test again", "Test the same program again", .keys = {{SDLK_F5, 0}},
     .mode = &verdict_mode, .run = IN_BROWSER ? handout_dialog_open : test_again},
    {"test.replay", "Replay", "Play the disputed route", .icon = ICON_RESTART,
     .keys = {{SDLK_SPACE, 0}}, .mode = &verdict_mode, .run = verdict_replay, .enabled = has_route},
    {"test.copy", "Copy report", .mode = &verdict_mode, .run = copy_report},
    {"test.close", "Back", "Put the verdict away, and keep the case", .keys = {{SDLK_ESCAPE, 0}},
     .mode = &verdict_mode, .run = app_end_detour},
};

static bool create(struct app *app, struct error *error)
{
    app->test_program = calloc(1, sizeof *app->test_program);
    if (!app->test_program)
        return error_no_memory(error);
    const struct puzzle *puzzle = form_first_puzzle(has_examiner);
    app->test_program->form =
        (struct test_form){puzzle ? puzzle->contest_rules() : NULL, .folder = path_real("."),
                           .seconds = JUDGE_USUAL_SECONDS, .uses_document = true};
    return true;
}

static void destroy(struct app *app)
{
    if (!app->test_program)
        return;
    program_test_free(app->test_program->tested);
    handout_free(app->test_program->handout);
    free(app->test_program);
}

const struct feature test_program_feature = {
    .title = "Testing",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
};
