#include "app/export/form.h"

#include "app/shell/app.h"
#include "base/number.h"
#include "puzzles/platform/rules.h"

enum { SECTION_GAP = 4, FIELD_WIDTH = 84 };

static bool is_maze(const struct app *app)
{
    return document_puzzle(app->document)->id == PUZZLE_MAZE;
}

void form_follow_window(struct form *form, const struct app *app)
{
    const struct run *run = playback_run(&app->playback);
    const bool is_one = run && run->outcome != OUTCOME_UNREACHED && app->playback.count == 1;
    if (is_maze(app))
        form->choice = (struct choice){.entrance = run ? run->actor + 1 : 1};
    else if (is_one)
        form->choice = (struct choice){.brother = run->actor + 1, .goal = run->goal + 1};
    else
        form->choice = (struct choice){0};
    if (!is_one && form->routes == ROUTES_CHOSEN)
        form->routes = ROUTES_ALL;
}

/* Heads a section, and returns its first row. */
static struct sprig_rect section(struct sprig *ui, struct sprig_rect *rect, const char *name)
{
    sprig_cut_top(rect, SECTION_GAP);
    sprig_heading(ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT), name);
    return sprig_cut_row(rect);
}

static void draw_brother_and_goal(struct choice *choice, struct sprig *ui, struct sprig_rect row)
{
    const char *brothers[1 + BROTHER_COUNT] = {"Everyone"}, *goals[1 + GOAL_COUNT] = {"Any goal"};
    for (int i = 0; i < BROTHER_COUNT; i++)
        brothers[1 + i] = platform_brothers[i].name;
    for (int i = 0; i < GOAL_COUNT; i++)
        goals[1 + i] = platform_goals[i].name;
    sprig_dropdown(ui, sprig_column(row, 0, 2), "export.brother", brothers, SPRIG_COUNT(brothers),
                   &choice->brother);
    sprig_dropdown(ui, sprig_column(row, 1, 2), "export.goal", goals, SPRIG_COUNT(goals),
                   &choice->goal);
}

static void draw_entrance(struct choice *choice, struct app *app, struct sprig_rect row)
{
    const struct analysis *analysis = live_current(app);
    const int most = analysis ? (int)analysis->solution.run_count : choice->entrance;
    const struct sprig_rect field = sprig_cut_right(&row, FIELD_WIDTH);
    sprig_label(app->ui, row, sprig_body, "Entrance");
    sprig_number_field(app->ui, field, "export.entrance", 1, int_max(most, 1), &choice->entrance);
}

static void draw_picture_controls(struct form *form, struct app *app, struct sprig_rect rect)
{
    static const char *const routes[] = {
        [ROUTES_CHOSEN] = "Chosen", [ROUTES_ALL] = "All", [ROUTES_NONE] = "None"};
    static const char *const themes[] = {[THEME_SCREEN] = "Screen", [THEME_PRINT] = "Print"};
    struct sprig *ui = app->ui;
    sprig_segments(ui, section(ui, &rect, "Routes"), routes, SPRIG_COUNT(routes), &form->routes);
    struct sprig_rect row = sprig_cut_row(&rect);
    if (form->routes != ROUTES_CHOSEN)
        sprig_label(ui, row, sprig_muted,
                    form->routes == ROUTES_ALL ? "Every route that there is"
                                               : "The bare puzzle, for a worksheet");
    else if (is_maze(app))
        draw_entrance(&form->choice, app, row);
    else
        draw_brother_and_goal(&form->choice, ui, row);

    sprig_segments(ui, section(ui, &rect, "Colours"), themes, SPRIG_COUNT(themes), &form->theme);

    row = section(ui, &rect, "Pixels a cell");
    const struct sprig_rect field = sprig_cut_right(&row, FIELD_WIDTH);
    sprig_checkbox(ui, row, "Automatic", &form->automatic_cell);
    if (sprig_number_field(ui, field, "export.cell", 1, POSTER_MOST_CELL, &form->cell))
        form->automatic_cell = false;
}

static void draw_listing_controls(struct form *form, struct sprig *ui, struct sprig_rect rect)
{
    static const char *const cases[] = {"All cases", "This case"};
    sprig_segments(ui, section(ui, &rect, "Cases"), cases, SPRIG_COUNT(cases), &form->one_case);
    if (form->format == EXPORT_TEXT)
        sprig_checkbox(ui, section(ui, &rect, "Routes"), "Add each route in words", &form->trace);
}

void form_draw(struct form *form, struct app *app, struct sprig_rect rect)
{
    const char *formats[EXPORT_FORMAT_COUNT];
    for (int i = 0; i < EXPORT_FORMAT_COUNT; i++)
        formats[i] = export_kinds[i].name;
    sprig_segments(app->ui, sprig_cut_row(&rect), formats, EXPORT_FORMAT_COUNT, &form->format);
    if (export_kinds[form->format].is_picture)
        draw_picture_controls(form, app, rect);
    else
        draw_listing_controls(form, app->ui, rect);
}

struct export_options form_options(const struct form *form, const struct app *app)
{
    struct export_options options = {.format = (enum export_format)form->format};
    const bool is_picture = export_kinds[options.format].is_picture;
    if (is_picture) {
        if (form->routes == ROUTES_CHOSEN)
            options.choice = form->choice;
        options.blank = form->routes == ROUTES_NONE;
        options.theme = (enum theme)form->theme;
        options.cell = form->automatic_cell ? 0 : form->cell;
    }
    options.trace = options.format == EXPORT_TEXT && form->trace;
    if ((is_picture || form->one_case) && document_case_count(app->document) > 1)
        options.choice.case_number = (int)app->case_index + 1;
    return options;
}
