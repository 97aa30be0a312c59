/* Generate. The preview follows the form, and what it shows is what gets opened. */
#include "app/files/files.h"
#include "app/shell/art.h"
#include "app/shell/sentence.h"
#include "app/test_program/test_program_internal.h"
#include "base/number.h"

#include <stdlib.h>

enum { WIDTH = 820, HEIGHT = 430, FORM_WIDTH = 310, MOST_CASES = 100, LARGEST_MAZE = 500 };
enum { MOST_SEED = 999999999, MOST_PREVIEWS = 12, WELL_MARGIN = 12 };

struct generate_dialog {
    struct task *task; /* owns `making` while it runs */
    struct delivery making, made;
    struct buffer command; /* of the recipe that `made` is for, or is being made for */
    bool is_outdated;      /* the form has changed since the task began */
};

static void follow_recipe(struct app *app, struct generate_dialog *dialog)
{
    struct buffer command = {0};
    recipe_write_command(&app->lab->recipe, &command);
    dialog->is_outdated |= !buffer_equal(&command, &dialog->command);
    buffer_free(&dialog->command);
    dialog->command = command;

    if (dialog->task && dialog->is_outdated)
        task_cancel(dialog->task);
    if (dialog->task && task_is_done(dialog->task)) {
        task_finish(dialog->task);
        dialog->task = NULL;
        cases_free(dialog->is_outdated ? &dialog->making.cases : &dialog->made.cases);
        if (!dialog->is_outdated)
            dialog->made = dialog->making;
        dialog->making = (struct delivery){0};
    }
    if (!dialog->task && dialog->is_outdated) {
        dialog->is_outdated = false;
        dialog->making.recipe = app->lab->recipe;
        dialog->task = task_start(delivery_work, &dialog->making, &dialog->made.error);
        if (!dialog->task)
            cases_free(&dialog->made.cases);
    }
    if (dialog->task)
        app_redraw_at(app, app->now + FORM_POLL_SECONDS / 2);
}

/* The form */

static void draw_goals(struct sprig *ui, struct sprig_rect *rect, struct platform_answer *answer)
{
    for (int brother = 0; brother < BROTHER_COUNT; brother++) {
        const char *name = platform_brothers[brother].name;
        const struct sprig_rect row = form_row(ui, rect, name);
        for (int goal = 0; goal < GOAL_COUNT; goal++) {
            const struct label id = label_format("%s %s", name, platform_goals[goal].name);
            const bool reaches = answer->goals[brother] >> goal & 1;
            const struct sprig_button button = {
                platform_goals[goal].key, id.text, platform_goals[goal].name, .selected = reaches,
                .icon = {.symbol = reaches ? SPRIG_CHECK : SPRIG_CROSS, .size = 12}};
            if (sprig_button(ui, sprig_column(row, goal, GOAL_COUNT), button))
                answer->goals[brother] ^= 1U << goal;
        }
    }
}

static void draw_number(struct sprig *ui, struct sprig_rect *rect, const char *label, int min,
                        int max, int *value)
{
    sprig_number_field(ui, sprig_column(form_row(ui, rect, label), 0, 2), label, min, max, value);
}

static void draw_design(struct sprig *ui, struct sprig_rect rect, struct recipe *recipe)
{
    const bool is_level = recipe->puzzle->id == PUZZLE_PLATFORM;
    const int least = recipe->puzzle->min_side,
              most = is_level ? PLATFORM_CONTEST_SIDE : LARGEST_MAZE;
    struct point *size = &recipe->sizes[recipe->puzzle->id];
    const struct sprig_rect row = form_row(ui, &rect, "Size");
    sprig_number_field(ui, sprig_column(row, 0, 2), "Width", least, most, &size->x);
    sprig_number_field(ui, sprig_column(row, 1, 2), "Height", least, most, &size->y);
    draw_number(ui, &rect, "Cases", 1, MOST_CASES, &recipe->count);
    sprig_checkbox(ui, form_row(ui, &rect, "Answer"), "Exactly this one", &recipe->has_answer);
    if (recipe->has_answer && is_level) {
        draw_goals(ui, &rect, &recipe->goals);
    } else if (recipe->has_answer) {
        draw_number(ui, &rect, "Entrances", 1, 2 * most, &recipe->walks.entrances);
        draw_number(ui, &rect, "Found from", 0, 2 * most, &recipe->walks.found);
    }
}

static void draw_form(struct sprig *ui, struct sprig_rect rect, struct recipe *recipe)
{
    static const char *const purposes[] = {"Designed", "Test suite"};
    form_puzzle_row(ui, &rect, &recipe->puzzle);
    int purpose = recipe->is_suite;
    sprig_segments(ui, form_row(ui, &rect, "Make"), purposes, SPRIG_COUNT(purposes), &purpose);
    recipe->is_suite = purpose;
    const struct sprig_rect row = form_row(ui, &rect, "Seed");
    sprig_number_field(ui, sprig_column(row, 0, 2), "Seed", 0, MOST_SEED, &recipe->seed);
    if (sprig_button(ui, sprig_column(row, 1, 2), (struct sprig_button){.label = "Shuffle"}))
        recipe->seed = (int)(rng_fresh_seed() % 1000000);
    if (!recipe->is_suite) {
        draw_design(ui, rect, recipe);
        return;
    }
    sprig_cut_top(&rect, SPRIG_GAP);
    sprig_paragraph(ui, &rect, sprig_muted,
                    "Ten small cases that together catch every known mistake of this puzzle. Add "
                    "them to your test data.");
}

/* The preview */

static void draw_cases(struct app *app, struct sprig_rect rect, const struct delivery *made)
{
    const int count = int_min((int)made->cases.count, MOST_PREVIEWS);
    int columns = 1;
    while (columns * columns < count)
        columns++;
    const int height = (rect.h + SPRIG_GAP) / ((count + columns - 1) / columns);
    for (int i = 0; i < count; i++) {
        const struct sprig_rect row = {rect.x, rect.y + i / columns * height, rect.w,
                                       height - SPRIG_GAP};
        art_thumbnail(app, sprig_column(row, i % columns, columns),
                      &(struct level){made->recipe.puzzle, made->cases.items[i], NULL});
    }
}

static void draw_preview(struct app *app, struct sprig_rect rect,
                         const struct generate_dialog *dialog)
{
    sprig_fill(app->ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    struct sprig_rect inside = sprig_inset(rect, WELL_MARGIN, WELL_MARGIN);
    if (dialog->made.cases.count > 0) {
        draw_cases(app, inside, &dialog->made);
    } else if (!dialog->task) {
        inside = sprig_center(inside, inside.w * 3 / 4, 3 * SPRIG_LINE_HEIGHT);
        sprig_paragraph(
            app->ui, &inside,
            sprig_aligned(sprig_colored(sprig_body, sprig_theme.warning), SPRIG_ALIGN_CENTER),
            sentence_of(dialog->made.error.message).text);
    }
    if (dialog->task)
        sprig_progress(app->ui, sprig_inset(sprig_cut_bottom(&rect, WELL_MARGIN), WELL_MARGIN, 4),
                       task_fraction(dialog->task));
}

static void draw_command(struct app *app, struct sprig_rect rect, const char *command)
{
    const struct sprig_button copy = {.label = "Copy", .id = "Copy command", .look = SPRIG_LINK};
    if (sprig_button(app->ui, sprig_cut_right(&rect, sprig_button_width(app->ui, copy)), copy))
        app_copy(app, command, "the command");
    sprig_label(app->ui, rect,
                (struct sprig_style){sprig_mono.face, 12, .color = sprig_theme.muted}, command);
}

/* The result */

static void open_cases(struct app *app, const struct delivery *made)
{
    const struct recipe *recipe = &made->recipe;
    const struct label name =
        recipe->is_suite ? label_format("Test suite %d", recipe->seed)
                         : label_format("Generated %s %d", recipe->puzzle->noun, recipe->seed);
    struct buffer text = {0};
    cases_write(&text, recipe->puzzle, made->cases.items, made->cases.count);
    if (text.failed)
        notice_show(app, TONE_BAD, "There is not enough memory to open these cases.");
    else
        files_open_bytes(app, name.text, text.data, text.size);
    buffer_free(&text);
}

static void add_cases(struct app *app, const struct case_list *cases)
{
    const size_t first = document_case_count(app->document);
    struct error error;
    for (size_t i = 0; i < cases->count; i++) {
        if (!document_add_case(app->document, first + i, &cases->items[i], &error)) {
            notice_show(app, TONE_BAD, "Added %zu of %zu cases: %s", i, cases->count,
                        error.message);
            break;
        }
    }
    app_show_case(app, first);
}

static bool draw(struct app *app, void *state)
{
    enum { ADD, CANCEL, OPEN };
    struct generate_dialog *dialog = state;
    struct recipe *recipe = &app->lab->recipe;
    struct sprig_rect body = sprig_dialog_begin(app->ui, "Generate", WIDTH, HEIGHT);
    draw_form(app->ui, (struct sprig_rect){body.x, body.y, FORM_WIDTH, body.h}, recipe);
    follow_recipe(app, dialog);

    const bool is_ready = !dialog->task && dialog->made.cases.count > 0;
    const bool fits = app->document && document_puzzle(app->document) == recipe->puzzle;
    const struct sprig_button buttons[] = {
        [ADD] = {.label = "Add to this file", .disabled = !is_ready || !fits},
        [CANCEL] = {.label = "Cancel"},
        [OPEN] = {.label = "Open",
                  .id = "Open cases",
                  .look = SPRIG_PRIMARY,
                  .disabled = !is_ready},
    };
    const int clicked = sprig_dialog_buttons(app->ui, &body, buttons, SPRIG_COUNT(buttons));
    draw_command(app, sprig_cut_bottom(&body, SPRIG_LINE_HEIGHT), buffer_text(&dialog->command));
    sprig_cut_bottom(&body, WELL_MARGIN);
    sprig_cut_left(&body, FORM_WIDTH + SPRIG_PADDING);
    draw_preview(app, body, dialog);
    const bool cancelled = sprig_dialog_end(app->ui);
    if (clicked == OPEN)
        open_cases(app, &dialog->made);
    if (clicked == ADD)
        add_cases(app, &dialog->made.cases);
    return !cancelled && clicked < 0;
}

static void destroy(void *state)
{
    struct generate_dialog *dialog = state;
    if (dialog->task)
        task_cancel(dialog->task);
    task_finish(dialog->task);
    cases_free(&dialog->making.cases);
    cases_free(&dialog->made.cases);
    buffer_free(&dialog->command);
    free(dialog);
}

void generate_dialog_open(struct app *app)
{
    struct generate_dialog *dialog = calloc(1, sizeof *dialog);
    if (!dialog) {
        notice_show(app, TONE_BAD, "There is not enough memory to generate anything.");
        return;
    }
    if (app->document)
        app->lab->recipe.puzzle = document_puzzle(app->document);
    dialog_open(app, (struct dialog){draw, destroy, dialog});
}
