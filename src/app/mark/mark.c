#include "app/mark/mark.h"

#include "app/mark/mark_job.h"
#include "app/picker/picker.h"
#include "app/shell/form.h"
#include "base/array.h"
#include "base/text.h"
#include "os/job.h"
#include "os/page.h"

#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 460, ROW_HEIGHT = 28, BAR_HEIGHT = 8, MARGIN = 10 };
enum { BROWSE_WIDTH = 86, NAME_WIDTH = 170, SCORE_WIDTH = 44, VERDICT_WIDTH = 112 };

struct mark_dialog {
    struct test_form form;
    struct path name; /* of the files to save, as typed */
    struct picker *picker;
    struct error failure; /* to start, unless its message is empty */

    struct mark_job *work; /* while its marks are on show in place of the form */
    struct job *job;       /* while that runs */
    struct sprig_scroll scroll;
    size_t chosen; /* the mark that is told in full */
};

/* Waits until the programs are stopped and the marks so far are saved. */
static void stop(struct mark_dialog *dialog)
{
    job_cancel(dialog->job);
    job_finish(dialog->job);
    dialog->job = NULL;
}

static void drop_marks(struct mark_dialog *dialog)
{
    stop(dialog);
    mark_job_free(dialog->work);
    dialog->work = NULL;
}

static void start(struct app *app, struct mark_dialog *dialog)
{
    dialog->failure.message[0] = '\0';
    dialog->scroll = (struct sprig_scroll){0};
    dialog->chosen = SIZE_MAX;
    dialog->work =
        mark_job_create(&dialog->form, dialog->name.text, app->document, &dialog->failure);
    if (dialog->work)
        dialog->job = job_start(mark_job_run, dialog->work, JOB_BACKGROUND, &dialog->failure);
    if (!dialog->job)
        drop_marks(dialog);
}

/* The form */

static void browse(struct mark_dialog *dialog)
{
    dialog->picker = picker_create((struct picker_request){.purpose = PICKER_FOLDER,
                                                           .title = "Choose the class's folder",
                                                           .path = dialog->form.folder.text});
    if (!dialog->picker)
        (void)error_no_memory(&dialog->failure);
}

static void draw_rows(struct app *app, struct sprig_rect *body, struct mark_dialog *dialog)
{
    struct sprig *ui = app->ui;
    struct test_form *form = &dialog->form;
    struct sprig_rect row = form_row(ui, body, "Folder");
    const struct sprig_rect button = sprig_cut_right(&row, BROWSE_WIDTH);
    sprig_cut_right(&row, SPRIG_GAP);
    sprig_text_field(ui, row,
                     (struct sprig_field){
                         "Folder", .placeholder = "Holds a file or a subfolder for each student"},
                     form->folder.text, sizeof form->folder.text);
    if (sprig_button(ui, button, (struct sprig_button){.label = "Browse…"}))
        browse(dialog);
    sprig_text_field(
        ui, form_row(ui, body, "Save as"),
        (struct sprig_field){"Save as",
                             .placeholder = "A name for the two files, which go beside the folder"},
        dialog->name.text, sizeof dialog->name.text);
    test_form_draw_options(app, body, form, NULL);
}

static bool draw_form(struct app *app, struct sprig_rect body, struct mark_dialog *dialog)
{
    struct sprig *ui = app->ui;
    draw_rows(app, &body, dialog);
    const struct sprig_button buttons[] = {
        {.label = "Close"},
        {.label = "Run and mark", .look = SPRIG_PRIMARY, .disabled = !dialog->form.folder.text[0]}};
    const int clicked = sprig_dialog_buttons(ui, &body, buttons, SPRIG_COUNT(buttons));
    sprig_fill(ui, body, SPRIG_RADIUS, sprig_theme.backdrop);
    body = sprig_inset(body, MARGIN + 4, MARGIN);
    sprig_push_clip(ui, body);
    sprig_paragraph(ui, &body, sprig_colored(sprig_body, sprig_theme.warning), MARKING_WARNING);
    sprig_cut_top(&body, SPRIG_GAP);
    char advice[ERROR_MESSAGE_SIZE];
    text_format(advice, sizeof advice,
                "Unpack the download from Moodle, Canvas or Google Classroom first. All get the "
                "same cases, under the rules of %s%s. You get a spreadsheet of scores, and a page "
                "that groups the class by mistake.",
                dialog->form.rules->name,
                dialog->form.is_puzzle_chosen ? "" : ", unless most answer another puzzle");
    if (dialog->failure.message[0])
        sprig_paragraph(ui, &body, sprig_colored(sprig_body, sprig_theme.bad),
                        text_capitalize(dialog->failure.message).text);
    else
        sprig_paragraph(ui, &body, sprig_muted, advice);
    sprig_pop_clip(ui);
    const bool closes = sprig_dialog_end(ui) || clicked == 0;
    if (clicked == 1)
        start(app, dialog);
    if (clicked == 1 || dialog->picker)
        app_redraw(app);
    return !closes;
}

/* The marks */

static enum tone tone_of(const struct mark *mark)
{
    if (mark->outcome != MARK_JUDGED)
        return TONE_WARNING;
    return mark_is_accepted(mark) ? TONE_GOOD : TONE_BAD;
}

static void draw_mark(struct sprig *ui, struct sprig_rect row, const struct mark *mark)
{
    const bool is_done = mark->is_done;
    row = sprig_inset(row, MARGIN, 0);
    sprig_label(ui, sprig_cut_left(&row, NAME_WIDTH), is_done ? sprig_body : sprig_muted,
                mark->name);
    if (!is_done)
        return;
    const struct sprig_rect score = sprig_cut_left(&row, SCORE_WIDTH);
    if (mark->outcome != MARK_NOT_MARKED)
        sprig_labelf(ui, score, sprig_aligned(sprig_strong, SPRIG_ALIGN_RIGHT), "%d%%",
                     mark->score);
    sprig_cut_left(&row, 2 * SPRIG_GAP);
    sprig_label(ui, sprig_cut_left(&row, VERDICT_WIDTH),
                sprig_colored(sprig_body, tone_color(tone_of(mark))), mark_title(mark));
    struct buffer mistakes = {0};
    mark_list_mistakes(mark, &mistakes);
    sprig_label(ui, row, sprig_muted, buffer_text(&mistakes));
    buffer_free(&mistakes);
}

static void draw_list(struct app *app, struct sprig_rect rect, struct mark_dialog *dialog)
{
    struct sprig *ui = app->ui;
    const struct marking *marking = &dialog->work->marking;
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    const struct sprig_list list = sprig_list_begin(ui, sprig_inset(rect, 4, 4), &dialog->scroll,
                                                    (int)marking->count, ROW_HEIGHT);
    for (int i = list.first; i < list.end; i++) {
        const struct sprig_rect row = sprig_list_row(ui, &list, i);
        const struct mark *mark = &marking->marks[i];
        if (sprig_row(ui, row, mark->name, dialog->chosen == (size_t)i).clicked) {
            dialog->chosen = (size_t)i;
            app_redraw(app);
        }
        draw_mark(ui, row, mark);
    }
    sprig_scroll_end(ui);
}

/* The chosen mark's summary, or else what is nobody's. */
static void describe(const struct mark_dialog *dialog, struct buffer *out)
{
    const struct marking *marking = &dialog->work->marking;
    const struct buffer *passed_over = &marking->roster.passed_over;
    if (dialog->chosen < marking->count && marking->marks[dialog->chosen].is_done) {
        mark_tell(&marking->marks[dialog->chosen], out);
        return;
    }
    buffer_puts(out, "Click a name for the diagnosis.");
    for (const char *line = buffer_text(passed_over); *line; line = text_next_line(line))
        buffer_printf(out, " Passed over %.*s.", (int)strcspn(line, "\n"), line);
}

static void draw_detail(struct sprig *ui, struct sprig_rect rect, const struct mark_dialog *dialog)
{
    struct buffer text = {0};
    describe(dialog, &text);
    sprig_push_clip(ui, rect);
    sprig_paragraph(ui, &rect, sprig_muted, buffer_text(&text));
    sprig_pop_clip(ui);
    buffer_free(&text);
}

static void draw_status(struct sprig *ui, struct sprig_rect rect, const struct mark_dialog *dialog)
{
    const struct mark_job *work = dialog->work;
    const size_t marked = marking_count_marked(&work->marking), count = work->marking.count;
    const struct rules *rules = work->marking.rules;
    const struct sprig_rect line = sprig_cut_top(&rect, SPRIG_LINE_HEIGHT);
    if (dialog->job) {
        sprig_labelf(ui, line, sprig_strong, "Marked %zu of %zu…", marked, count);
        sprig_progress(ui, sprig_center(rect, rect.w, BAR_HEIGHT), job_fraction(dialog->job));
    } else if (work->is_saved) {
        sprig_labelf(ui, line, sprig_strong, "%s %zu of %zu on %zu %ss",
                     work->marking.is_stopped ? "Stopped after marking" : "Marked", marked, count,
                     work->marking.case_count, rules ? rules->puzzle->noun : "case");
        sprig_labelf(ui, rect, sprig_muted, "Saved %s and %s in %s",
                     file_base_name(work->sheet.text), file_base_name(work->page.text),
                     path_abbreviated(path_parent(work->page.text).text).text);
    } else {
        sprig_label(ui, line, sprig_colored(sprig_strong, sprig_theme.bad), "Not saved");
        sprig_label(ui, rect, sprig_muted, text_capitalize(work->error.message).text);
    }
}

static bool draw_marks(struct app *app, struct sprig_rect body, struct mark_dialog *dialog)
{
    struct sprig *ui = app->ui;
    const bool is_running = dialog->job != NULL;
    const struct sprig_button buttons[] = {{.label = is_running ? "Stop" : "Back"},
                                           {.label = "Close", .look = SPRIG_PRIMARY}};
    draw_status(ui, sprig_cut_top(&body, 2 * SPRIG_LINE_HEIGHT), dialog);
    sprig_cut_top(&body, SPRIG_GAP);
    const int clicked = sprig_dialog_buttons(ui, &body, buttons, is_running ? 1 : 2);
    draw_detail(ui, sprig_cut_bottom(&body, 3 * SPRIG_LINE_HEIGHT), dialog);
    sprig_cut_bottom(&body, SPRIG_GAP);
    draw_list(app, body, dialog);
    const bool cancels = sprig_dialog_end(ui);
    if (is_running && (cancels || clicked == 0))
        job_cancel(dialog->job);
    if (is_running) {
        job_collect(&dialog->job);
        screen_redraw_at(&app->screen, app->screen.now + JOB_POLL_SECONDS);
    } else if (clicked == 0) {
        drop_marks(dialog);
        app_redraw(app);
    }
    return is_running || !(cancels || clicked == 1);
}

/* The feature */

static bool draw(struct app *app, void *state)
{
    struct mark_dialog *dialog = state;
    if (dialog->picker) {
        picker_take_turn(&dialog->picker, &app->screen, &dialog->form.folder);
        return true;
    }
    const struct sprig_rect body = sprig_dialog_begin(app->ui, "Mark a class", WIDTH, HEIGHT);
    return (dialog->work ? draw_marks : draw_form)(app, body, dialog);
}

static void destroy(void *state)
{
    struct mark_dialog *dialog = state;
    drop_marks(dialog);
    picker_destroy(dialog->picker);
    free(dialog);
}

static bool can_mark(const struct app *app)
{
    (void)app;
    return !IN_BROWSER && form_first_puzzle(test_is_offered);
}

static void open_dialog(struct app *app)
{
    struct mark_dialog *dialog = calloc(1, sizeof *dialog);
    if (!dialog) {
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to mark a class.");
        return;
    }
    const struct rules *rules = app_rules(app);
    if (!rules || !test_is_offered(rules->puzzle))
        rules = form_first_puzzle(test_is_offered)->contest_rules();
    dialog->form = (struct test_form){rules, .seconds = JUDGE_USUAL_SECONDS};
    app_open_dialog(app, (struct dialog){draw, destroy, dialog});
}

/* A web page starts no program, and must not even link what would. */
static const struct command commands[] = {
    {"class.mark", "Mark a class…", .without_document = true,
     .run = IN_BROWSER ? NULL : open_dialog, .enabled = can_mark},
};

const struct feature mark_feature = {
    .title = "Marking",
    .commands = commands,
    .command_count = COUNT_OF(commands),
};
