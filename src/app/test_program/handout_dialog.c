/* Test program in a browser, which cannot start one: the user carries the files to and fro. */
#include "app/test_program/test_program.h"

#include "app/picker/picker.h"
#include "app/shell/clipboard.h"
#include "app/shell/form.h"
#include "base/text.h"
#include "judge/handout.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/job.h"

#include <stdlib.h>

enum { WIDTH = 580, HEIGHT = 348, BUTTON_WIDTH = 130, WELL_MARGIN = 12 };

struct handout_dialog {
    struct picker *picker;
    struct job *job; /* while it runs, the rest is its own */

    struct handout *handout; /* the feature's */
    bool has_output, ignores_debugging;
    struct buffer output;
    struct program_test *test; /* of that output */
    struct error failure;      /* of the last attempt, unless its message is empty */
};

static bool has_examiner(const struct puzzle *puzzle)
{
    return puzzle->examiner != NULL;
}

static void judge_output(struct handout_dialog *dialog, const struct progress *progress)
{
    struct program_test *test = calloc(1, sizeof *test);
    if (!test)
        (void)error_no_memory(&dialog->failure);
    else if (handout_judge(dialog->handout, &dialog->output, dialog->ignores_debugging,
                           &test->finding, progress, &dialog->failure) &&
             report_create(&test->report, &test->finding, &dialog->failure))
        dialog->test = test;
    else
        program_test_free(test);
}

static void work(void *data, const struct progress *progress)
{
    struct handout_dialog *dialog = data;
    if (dialog->has_output)
        judge_output(dialog, progress);
    handout_prepare(dialog->handout, progress, &dialog->failure);
}

static void start(struct handout_dialog *dialog, bool has_output)
{
    dialog->has_output = has_output;
    dialog->failure.message[0] = '\0';
    dialog->job = job_start(work, dialog, JOB_BACKGROUND, &dialog->failure);
}

static void stop(struct handout_dialog *dialog)
{
    job_discard(dialog->job);
    dialog->job = NULL;
}

static void forget_test(struct app *app)
{
    if (app->mode == &verdict_mode)
        app_end_detour(app);
    program_test_free(app->test_program->tested);
    app->test_program->tested = NULL;
}

/* Goes on with the input that is out, if it is for these rules. */
static void choose_rules(struct app *app, struct handout_dialog *dialog, const struct rules *rules)
{
    struct test_program *feature = app->test_program;
    stop(dialog);
    if (!feature->handout || feature->form.rules != rules) {
        forget_test(app);
        handout_free(feature->handout);
        feature->handout = handout_create(rules, clock_fresh_seed(), &dialog->failure);
        feature->form.rules = rules;
    }
    dialog->handout = feature->handout;
    if (dialog->handout)
        start(dialog, false);
}

/* True when an output has just been judged, and found wrong. */
static bool collect(struct app *app, struct handout_dialog *dialog)
{
    if (dialog->job)
        screen_redraw_at(&app->screen, app->screen.now + JOB_POLL_SECONDS);
    if (!job_collect(&dialog->job) || !dialog->test)
        return false;
    forget_test(app);
    app->test_program->tested = dialog->test;
    dialog->test = NULL;
    return finding_is_failure(&app->test_program->tested->finding);
}

/* The three steps */

static bool step_button(struct sprig *ui, struct sprig_rect *row, const char *label, bool is_ready)
{
    const struct sprig_rect rect = sprig_cut_left(row, BUTTON_WIDTH);
    sprig_cut_left(row, SPRIG_GAP);
    return sprig_button(ui, rect, (struct sprig_button){label, .disabled = !is_ready}) && is_ready;
}

static void draw_input_row(struct app *app, struct sprig_rect row, struct handout_input input)
{
    const char *name = input.name.text;
    struct error error;
    if (step_button(app->ui, &row, "Download input", input.cases > 0)) {
        if (file_write(name, input.text->data, input.text->size, &error))
            notice_show(&app->notice, TONE_GOOD, "Saved %s", name);
        else
            notice_show(&app->notice, TONE_BAD, "%s: %s", name, error.message);
    }
    if (step_button(app->ui, &row, "Copy input", input.cases > 0))
        app_copy(app, input.text->data, "the input");
    if (input.cases > 0)
        sprig_labelf(app->ui, row, sprig_muted, "%s, %zu %s%s", name, input.cases,
                     app->test_program->form.rules->puzzle->noun, text_plural(input.cases));
}

static void paste_output(struct handout_dialog *dialog)
{
    char *text = clipboard_read(&dialog->failure);
    if (!text)
        return;
    buffer_clear(&dialog->output);
    buffer_puts(&dialog->output, text);
    SDL_free(text);
    start(dialog, true);
}

static void draw_output_row(struct sprig *ui, struct sprig_rect row, struct handout_dialog *dialog,
                            bool is_ready)
{
    if (step_button(ui, &row, "Choose output…", is_ready)) {
        dialog->picker =
            picker_create((struct picker_request){PICKER_OPEN, .title = "Choose the output"});
        if (!dialog->picker)
            (void)error_no_memory(&dialog->failure);
    }
    if (step_button(ui, &row, "Paste output", is_ready) ||
        (is_ready && sprig_key(ui, SDLK_v, KMOD_CTRL)))
        paste_output(dialog);
    sprig_label(ui, row, sprig_muted, "or drop it here");
}

static bool take_output_file(void *state, const char *path)
{
    struct handout_dialog *dialog = state;
    if (dialog->job || dialog->picker || !dialog->handout ||
        handout_input(dialog->handout).cases == 0)
        return false;
    buffer_clear(&dialog->output);
    if (file_read(path, PROCESS_OUTPUT_LIMIT, &dialog->output, &dialog->failure))
        start(dialog, true);
    return true;
}

static void draw_picker(struct screen *screen, struct handout_dialog *dialog)
{
    struct path chosen;
    if (picker_take_turn(&dialog->picker, screen, &chosen))
        take_output_file(dialog, chosen.text);
}

static void draw_steps(struct app *app, struct sprig_rect *body, struct handout_dialog *dialog)
{
    struct sprig *ui = app->ui;
    const struct puzzle *was = app->test_program->form.rules->puzzle;
    const struct puzzle *puzzle = form_puzzle_row(ui, body, has_examiner, was);
    if (puzzle != was)
        choose_rules(app, dialog, app_rules_for(app, puzzle));
    const struct handout_input input = dialog->handout && !dialog->job
                                           ? handout_input(dialog->handout)
                                           : (struct handout_input){0};
    draw_input_row(app, form_row(ui, body, "1. Take"), input);
    const struct sprig_rect command = form_row(ui, body, "2. Run");
    if (input.cases > 0)
        sprig_labelf(ui, command, sprig_mono, "python3 main.py < %s > output.txt", input.name.text);
    draw_output_row(ui, form_row(ui, body, "3. Bring"), dialog, input.cases > 0);
    bool ignores = dialog->ignores_debugging;
    if (sprig_checkbox(ui, form_row(ui, body, ""), "Ignore lines that are not answers", &ignores) &&
        !dialog->job)
        dialog->ignores_debugging = ignores;
}

static void draw_result(struct sprig *ui, struct sprig_rect *rect, const char *title,
                        enum tone tone, const char *text)
{
    sprig_label(ui, sprig_cut_top(rect, SPRIG_LINE_HEIGHT + 4),
                sprig_colored(sprig_strong, tone_color(tone)), title);
    sprig_paragraph(ui, rect, sprig_body, text);
}

static void draw_next_step(struct sprig *ui, struct sprig_rect rect, const struct finding *finding,
                           struct handout_input input)
{
    struct buffer text = {0};
    if (finding->follow_up_cases > 0)
        buffer_printf(&text, "The new input is chosen to find the cause. Have it answer all %zu.",
                      input.cases);
    else if (finding_is_failure(finding))
        buffer_puts(&text, "Mend it, and run it on the same input again.");
    else
        buffer_puts(&text, "A new input is ready, with other cases. Each makes it surer.");
    if (input.odd_end.text[0])
        buffer_printf(&text, " It ends with “%s”, where the program must stop without an error.",
                      input.odd_end.text);
    sprig_paragraph(ui, &rect, sprig_muted, buffer_text(&text));
    buffer_free(&text);
}

static void draw_status(struct sprig *ui, struct sprig_rect rect,
                        const struct handout_dialog *dialog, const struct program_test *tested)
{
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    rect = sprig_inset(rect, WELL_MARGIN + 2, WELL_MARGIN);
    if (dialog->job) {
        rect = sprig_center(rect, rect.w, SPRIG_CONTROL_HEIGHT + SPRIG_GAP);
        sprig_label(ui, sprig_cut_top(&rect, SPRIG_CONTROL_HEIGHT), sprig_body,
                    dialog->has_output ? "Checking the output…" : "Making the input…");
        sprig_progress(ui, rect, -1);
    } else if (dialog->failure.message[0]) {
        draw_result(ui, &rect, "Not tested", TONE_WARNING,
                    text_capitalize(dialog->failure.message).text);
    } else if (tested) {
        const bool failed = finding_is_failure(&tested->finding);
        draw_result(ui, &rect, failed ? tested->report.title : "Right so far",
                    failed ? TONE_BAD : TONE_GOOD, buffer_text(&tested->report.summary));
        draw_next_step(ui, rect, &tested->finding, handout_input(dialog->handout));
    } else {
        sprig_paragraph(
            ui, &rect, sprig_muted,
            "A browser cannot start your program, so run it yourself, in any language, "
            "and bring back what it prints. If an answer is wrong, you get the "
            "smallest such case, the route in dispute and what the program does wrong.");
    }
}

static bool draw(struct app *app, void *state)
{
    struct handout_dialog *dialog = state;
    struct sprig *ui = app->ui;
    if (dialog->picker) {
        draw_picker(&app->screen, dialog);
        if (!dialog->picker)
            app_redraw(app);
        return true;
    }
    const bool has_failed = collect(app, dialog);
    struct sprig_rect body = sprig_dialog_begin(ui, "Test program", WIDTH, HEIGHT);
    draw_steps(app, &body, dialog);
    const struct program_test *tested = app->test_program->tested;
    const struct sprig_button buttons[] = {{.label = "Show the case"}, {.label = "Close"}};
    const int first = tested && finding_is_failure(&tested->finding) ? 0 : 1;
    const int clicked = sprig_dialog_buttons(ui, &body, buttons + first, 2 - first);
    draw_status(ui, body, dialog, tested);
    const bool closed = sprig_dialog_end(ui) || clicked >= 0;
    if (has_failed || (clicked == 0 && first == 0))
        verdict_open(app);
    return !closed && !has_failed;
}

static void destroy(void *state)
{
    struct handout_dialog *dialog = state;
    stop(dialog);
    picker_destroy(dialog->picker);
    program_test_free(dialog->test);
    buffer_free(&dialog->output);
    free(dialog);
}

void handout_dialog_open(struct app *app)
{
    const struct test_program *feature = app->test_program;
    const struct rules *rules = app_rules(app);
    /* Once there is a result, the puzzle is that program's. */
    if (!rules || feature->tested || !has_examiner(rules->puzzle))
        rules = app_rules_for(app, feature->form.rules->puzzle);
    struct handout_dialog *dialog = calloc(1, sizeof *dialog);
    if (!dialog) {
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to test a program.");
    } else if (app_open_dialog(app, (struct dialog){draw, destroy, dialog})) {
        dialogs_accept_files(&app->dialogs, take_output_file);
        choose_rules(app, dialog, rules);
    }
}
