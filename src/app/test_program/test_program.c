/* Test program. A command is only ever typed or picked here, and starts only on request. */
#include "app/test_program/test_program.h"

#include "app/picker/picker.h"
#include "app/shell/form.h"
#include "app/shell/notice.h"
#include "base/array.h"
#include "base/text.h"
#include "judge/handout.h"
#include "judge/submission.h"
#include "os/job.h"
#include "os/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 600, HEIGHT = 540, WELL_MARGIN = 12, ENDLESS = 1 << 20 };

/* A change must last from one look to the next, so that a file is not read half written. */
static const double look_seconds = 0.3;

struct test_dialog {
    struct test_program *feature;
    struct job *job;              /* while a test runs */
    struct program_test *running; /* its data */
    struct picker *picker;
    struct error failure; /* of the last attempt, unless its message is empty */
    struct sprig_scroll scroll;
    int result_height; /* as last drawn */
};

/* Waits until the program is stopped, if one is running. */
static void stop(struct test_dialog *dialog)
{
    job_cancel(dialog->job);
    job_finish(dialog->job);
    program_test_free(dialog->running);
    dialog->job = NULL;
    dialog->running = NULL;
}

static void start(struct app *app, struct test_dialog *dialog)
{
    struct test_program *feature = app->test_program;
    stop(dialog);
    dialog->failure.message[0] = '\0';
    dialog->scroll = (struct sprig_scroll){0};
    feature->stamp_tested = feature->stamp_seen = test_form_stamp(&feature->form);
    dialog->running = program_test_create(&feature->form, app->document, &dialog->failure);
    if (dialog->running)
        dialog->job =
            job_start(program_test_run, dialog->running, JOB_BACKGROUND, &dialog->failure);
    if (!dialog->job)
        stop(dialog);
    app_redraw(app);
}

/* Takes the test that has ended, if there is one. True when it has found a failure. */
static bool conclude(struct app *app, struct test_dialog *dialog, struct program_test *test)
{
    if (!test)
        return false;
    dialog->job = NULL;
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
    app->test_program->form.rules = test->form.rules;
    return finding_is_failure(&test->finding);
}

static void browse(struct test_dialog *dialog, const struct test_form *form)
{
    dialog->picker = picker_create((struct picker_request){
        .purpose = PICKER_OPEN, .title = "Choose a program", .folder = form->folder.text});
    if (!dialog->picker)
        (void)error_no_memory(&dialog->failure);
}

static void draw_picker(struct screen *screen, struct test_dialog *dialog, struct test_form *form)
{
    struct path chosen;
    if (picker_take_turn(&dialog->picker, screen, &chosen))
        test_form_choose(form, chosen.text);
}

static void draw_result(struct sprig *ui, struct sprig_rect *rect, const char *title,
                        enum tone tone, const char *text)
{
    sprig_label(ui, sprig_cut_top(rect, SPRIG_LINE_HEIGHT + 4),
                sprig_colored(sprig_strong, tone_color(tone)), title);
    sprig_paragraph(ui, rect, sprig_body, text);
}

static void draw_lines(struct sprig *ui, struct sprig_rect *rect, struct sprig_style style,
                       const struct buffer *lines)
{
    for (const char *at = buffer_text(lines); *at; at = text_next_line(at)) {
        char line[1024];
        snprintf(line, sizeof line, "%.*s", (int)strcspn(at, "\n"), at);
        sprig_paragraph(ui, rect, style, line);
    }
}

static void draw_report(struct sprig *ui, struct sprig_rect *rect, const struct report *report)
{
    const struct finding *finding = report->finding;
    draw_result(ui, rect, report->title, finding_is_accepted(finding) ? TONE_GOOD : TONE_BAD,
                buffer_text(&report->summary));
    if (finding->did_not_compile)
        draw_lines(ui, rect, (struct sprig_style){.face = sprig_mono.face, .size = 12},
                   &report->errors);
    else
        sprig_paragraph(ui, rect, sprig_muted, report->usage.text);
    if (finding_is_accepted(finding))
        draw_lines(ui, rect, sprig_muted, &report->notes);
}

/* A compiler may have more to say than there is room for. */
static void draw_scrolled_report(struct screen *screen, struct sprig_rect rect,
                                 struct test_dialog *dialog)
{
    const int former = dialog->result_height;
    struct sprig_rect rest = sprig_scroll_begin(screen->ui, rect, &dialog->scroll, former);
    rest.h = ENDLESS;
    draw_report(screen->ui, &rest, &dialog->feature->tested->report);
    sprig_scroll_end(screen->ui);
    dialog->result_height = ENDLESS - rest.h;
    if (dialog->result_height != former)
        screen_redraw(screen);
}

static void draw_status(struct screen *screen, struct sprig_rect rect, struct test_dialog *dialog)
{
    struct sprig *ui = screen->ui;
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
        draw_result(ui, &rect, "Not tested", TONE_WARNING,
                    text_capitalize(dialog->failure.message).text);
    } else if (dialog->feature->tested) {
        draw_scrolled_report(screen, rect, dialog);
    } else {
        sprig_paragraph(ui, &rect, sprig_muted,
                        "Pick or drop a C, C++, Java or Python file, or type a command. The "
                        "program gets hundreds of cases as contest input. If it fails one, you "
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
        draw_picker(&app->screen, dialog, &feature->form);
        if (!dialog->picker)
            app_redraw(app);
        return true;
    }
    if (dialog->job)
        screen_redraw_at(&app->screen, app->screen.now + JOB_POLL_SECONDS);
    bool has_failed = conclude(app, dialog, job_collect(&dialog->job));
    struct sprig_rect body = sprig_dialog_begin(app->ui, "Test program", WIDTH, HEIGHT);
    const bool repeats = sprig_key(app->ui, SDLK_F5, 0) && feature->form.command[0];
    if (test_form_draw(app, &body))
        browse(dialog, &feature->form);
    const int clicked = draw_buttons(app->ui, &body, dialog, feature);
    draw_status(&app->screen, body, dialog);
    bool closes = sprig_dialog_end(app->ui) || clicked == BUTTON_CLOSE;

    if (closes && dialog->job) {
        job_cancel(dialog->job);
        has_failed = conclude(app, dialog, job_finish(dialog->job));
        if (dialog->failure.message[0])
            error_format(&dialog->failure, 0, 0, "the test was stopped before the end");
        closes = false;
        app_redraw(app);
    }
    if (has_failed || clicked == BUTTON_SHOW) {
        verdict_open(app);
        return false;
    }
    if (clicked == BUTTON_RUN || repeats)
        start(app, dialog);
    if (dialog->picker)
        app_redraw(app);
    return !closes;
}

static void destroy_dialog(void *state)
{
    struct test_dialog *dialog = state;
    stop(dialog);
    dialog->feature->dialog = NULL;
    if (dialog->picker)
        picker_destroy(dialog->picker);
    free(dialog);
}

/* Or gives the one that is open. */
static struct test_dialog *open_dialog(struct app *app)
{
    struct test_program *feature = app->test_program;
    if (feature->dialog)
        return feature->dialog;
    feature->dialog = calloc(1, sizeof *feature->dialog);
    if (!feature->dialog) {
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to test a program.");
        return NULL;
    }
    feature->dialog->feature = feature;
    app_open_dialog(app, (struct dialog){draw, destroy_dialog, feature->dialog});
    return feature->dialog;
}

/* The feature */

static void open_form(struct app *app)
{
    struct test_form *form = &app->test_program->form;
    /* Once there is a command, the puzzle is that program's. */
    const struct rules *rules = app_rules(app);
    const bool follows = rules && !form->command[0] && test_is_offered(rules->puzzle);
    form->rules = follows ? rules : app_rules_for(app, form->rules->puzzle);
    open_dialog(app);
}

static void test_with(struct app *app, const struct test_form *form)
{
    struct test_dialog *dialog = open_dialog(app);
    if (!dialog)
        return;
    app->test_program->form = *form;
    start(app, dialog);
}

static void test_again(struct app *app)
{
    test_with(app, &app->test_program->tested->form);
}

static void test_as_advised(struct app *app)
{
    struct test_form form = app->test_program->tested->form;
    test_form_mend(&form, &app->test_program->tested->finding);
    test_with(app, &form);
}

/* Whether no other dialog is in the way. */
static bool has_the_floor(const struct app *app)
{
    const struct test_dialog *dialog = app->test_program->dialog;
    return dialog ? app->dialogs.count == 1 && !dialog->picker : app->dialogs.count == 0;
}

/* Only the command that the user last ran is watched, and not one that is being typed. */
static void watch_for_saving(struct app *app)
{
    struct test_program *feature = app->test_program;
    const struct program_test *tested = feature->tested;
    if (!feature->tests_on_saving || !tested ||
        strcmp(tested->form.command, feature->form.command) != 0 ||
        strcmp(tested->form.folder.text, feature->form.folder.text) != 0)
        return;
    if (app->screen.now >= feature->next_look) {
        const uint64_t stamp = test_form_stamp(&feature->form);
        const bool is_saved = stamp == feature->stamp_seen && stamp != feature->stamp_tested;
        feature->stamp_seen = stamp;
        feature->next_look = app->screen.now + look_seconds;
        if (is_saved && has_the_floor(app) && open_dialog(app))
            start(app, feature->dialog);
    }
    screen_wake_at(&app->screen, feature->next_look);
}

static void take_dropped_source(struct app *app, const SDL_Event *event)
{
    if (event->type != SDL_DROPFILE || !submission_is_source(event->drop.file) ||
        !app->test_program->form.rules)
        return;
    if (!has_the_floor(app)) {
        notice_show(&app->notice, TONE_WARNING, "Close the dialog, and drop it again");
        return;
    }
    if (IN_BROWSER) {
        handout_dialog_open(app);
        return;
    }
    open_form(app);
    test_form_choose(&app->test_program->form, event->drop.file);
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

static bool has_positions(const struct app *app)
{
    return app->test_program->verdict.ghost.part.count > 0;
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
    {"test.mend", "Test again as advised", .mode = &verdict_mode,
     .run = IN_BROWSER ? handout_dialog_open : test_as_advised},
    {"test.replay", "Replay", "Play the disputed route", .icon = ICON_RESTART,
     .keys = {{SDLK_SPACE, 0}}, .mode = &verdict_mode, .run = verdict_replay, .enabled = has_route},
    {"test.back", "Previous printed position", .keys = {{SDLK_LEFT, 0}}, .mode = &verdict_mode,
     .repeats = true, .choose = verdict_step, .value = -1, .enabled = has_positions},
    {"test.forward", "Next printed position", .keys = {{SDLK_RIGHT, 0}}, .mode = &verdict_mode,
     .repeats = true, .choose = verdict_step, .value = 1, .enabled = has_positions},
    {"test.copy", "Copy report", .mode = &verdict_mode, .run = copy_report},
    {"test.close", "Back", "Put the verdict away, and keep the case", .keys = {{SDLK_ESCAPE, 0}},
     .mode = &verdict_mode, .run = app_end_detour},
};

static bool create(struct app *app, struct error *error)
{
    app->test_program = calloc(1, sizeof *app->test_program);
    if (!app->test_program)
        return error_no_memory(error);
    const struct puzzle *puzzle = form_first_puzzle(test_is_offered);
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
    .tick = IN_BROWSER ? NULL : watch_for_saving,
    .event = take_dropped_source,
};
