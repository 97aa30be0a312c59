/* The rows of the Test program dialog. */
#include "app/test_program/test_program.h"

#include "app/shell/form.h"

enum { BROWSE_WIDTH = 86, NUMBER_WIDTH = 84, CHECKBOX_HEIGHT = 26 };

bool test_is_offered(const struct puzzle *puzzle)
{
    return puzzle->examiner != NULL;
}

static bool draw_program(struct sprig *ui, struct sprig_rect row, struct test_form *form)
{
    const struct sprig_rect button = sprig_cut_right(&row, BROWSE_WIDTH);
    sprig_cut_right(&row, SPRIG_GAP);
    sprig_text_field(
        ui, row, (struct sprig_field){"Command", "main.cpp, main.py, or a command", .mono = true},
        form->command, sizeof form->command);
    return sprig_button(ui, button, (struct sprig_button){.label = "Browse…"});
}

static void draw_files(struct sprig *ui, struct sprig_rect row, struct test_form *form)
{
    sprig_text_field(ui, sprig_column(row, 0, 2),
                     (struct sprig_field){"Input file", .placeholder = "Input, if opened by name"},
                     form->input_file, sizeof form->input_file);
    sprig_text_field(
        ui, sprig_column(row, 1, 2),
        (struct sprig_field){"Output file", .placeholder = "Output, if written by name"},
        form->output_file, sizeof form->output_file);
}

static void draw_unit(struct sprig *ui, struct sprig_rect *row, int width, const char *unit)
{
    sprig_cut_left(row, SPRIG_GAP);
    sprig_label(ui, sprig_cut_left(row, width), sprig_muted, unit);
}

static void draw_limits(struct sprig *ui, struct sprig_rect row, struct test_form *form)
{
    sprig_number_field(ui, sprig_cut_left(&row, NUMBER_WIDTH), "Time limit", 1, 3600,
                       &form->seconds);
    draw_unit(ui, &row, 64, "seconds");
    sprig_text_field(ui, sprig_cut_left(&row, NUMBER_WIDTH),
                     (struct sprig_field){"Memory", .placeholder = "Any"}, form->memory,
                     sizeof form->memory);
    draw_unit(ui, &row, 44, "MiB");
    draw_unit(ui, &row, 44, "Seed");
    sprig_text_field(ui, row, (struct sprig_field){"Seed", .placeholder = "Random"}, form->seed,
                     sizeof form->seed);
}

static void draw_switches(struct app *app, struct sprig_rect *body, struct test_form *form,
                          bool *tests_on_saving)
{
    struct sprig_rect lines =
        form_row(app->ui, &(struct sprig_rect){body->x, body->y, body->w, body->h}, "");
    lines.h = sprig_cut_top(body, (tests_on_saving ? 3 : 2) * CHECKBOX_HEIGHT + SPRIG_GAP).h;
    sprig_checkbox(app->ui, sprig_cut_top(&lines, CHECKBOX_HEIGHT),
                   "Ignore debugging lines in its output", &form->ignores_debugging);
    if (tests_on_saving)
        sprig_checkbox(app->ui, sprig_cut_top(&lines, CHECKBOX_HEIGHT),
                       "Test again whenever the program is saved", tests_on_saving);
    if (app->document && document_rules(app->document) == form->rules)
        sprig_checkbox(app->ui, sprig_cut_top(&lines, CHECKBOX_HEIGHT),
                       "Try the open file's cases first", &form->uses_document);
}

void test_form_draw_options(struct app *app, struct sprig_rect *body, struct test_form *form,
                            bool *tests_on_saving)
{
    struct sprig *ui = app->ui;
    const struct puzzle *puzzle = form_puzzle_row(ui, body, test_is_offered, form->rules->puzzle);
    if (puzzle != form->rules->puzzle) {
        form->rules = app_rules_for(app, puzzle);
        form->is_puzzle_chosen = true;
    }
    draw_files(ui, form_row(ui, body, "Files"), form);
    draw_limits(ui, form_row(ui, body, "Limits"), form);
    draw_switches(app, body, form, tests_on_saving);
}

bool test_form_draw(struct app *app, struct sprig_rect *body)
{
    struct sprig *ui = app->ui;
    struct test_form *form = &app->test_program->form;
    const bool browses = draw_program(ui, form_row(ui, body, "Program"), form);
    sprig_text_field(ui, form_row(ui, body, "In folder"), (struct sprig_field){.id = "Folder"},
                     form->folder.text, sizeof form->folder.text);
    test_form_draw_options(app, body, form, &app->test_program->tests_on_saving);
    return browses;
}
