#include "app/export/form.h"

#include "base/number.h"

#include <string.h>

enum { SECTION_GAP = 4, FIELD_WIDTH = 84, SMALLEST_FIT = 16 };

enum { SIZE_AS_NEEDED, SIZE_OWN = 5, SIZE_COUNT };

static const char *const size_names[SIZE_COUNT] = {"To suit the level",   "16:9, 1920 × 1080",
                                                   "16:9, 1280 × 720",    "4:3, 1600 × 1200",
                                                   "Square, 1080 × 1080", "Another size"};
static const struct point sizes[SIZE_OWN] = {
    {0, 0}, {1920, 1080}, {1280, 720}, {1600, 1200}, {1080, 1080}};

static const char *const speed_names[] = {"Automatic", "¼×", "½×", "1×", "2×", "4×", "16×", "64×"};
static const double speeds[] = {0, 0.25, 0.5, 1, 2, 4, 16, 64};

void form_choose_run(struct export_form *form, const struct rules *rules, const struct run *run,
                     size_t count)
{
    const bool is_one = run && run->outcome != OUTCOME_UNREACHED && count == 1;
    if (rules->actor_count == 0)
        form->choice = (struct choice){.actor = run ? run->actor + 1 : 1};
    else if (is_one)
        form->choice = (struct choice){.actor = run->actor + 1, .goal = run->goal + 1};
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

static void draw_actor_and_goal(struct choice *choice, struct sprig *ui, struct sprig_rect row,
                                const struct rules *rules)
{
    const char *actors[1 + RULES_MOST_ACTORS] = {"Everyone"},
                           *goals[1 + RULES_MOST_GOALS] = {"Any goal"};
    for (int i = 0; i < rules->actor_count; i++)
        actors[1 + i] = rules->actors[i].name;
    for (int i = 0; i < rules->goal_count; i++)
        goals[1 + i] = rules->goals[i].name;
    sprig_dropdown(ui, sprig_column(row, 0, 2), "export.actor", actors, 1 + rules->actor_count,
                   &choice->actor);
    sprig_dropdown(ui, sprig_column(row, 1, 2), "export.goal", goals, 1 + rules->goal_count,
                   &choice->goal);
}

/* For rules in which each entrance has an actor of its own. */
static void draw_actor_number(struct choice *choice, struct sprig *ui, struct sprig_rect row,
                              const struct rules *rules, const struct solution *solution)
{
    const int most = solution ? (int)solution->run_count : choice->actor;
    const struct sprig_rect field = sprig_cut_right(&row, FIELD_WIDTH);
    for (int i = 0; i < rules->tile_count; i++)
        if (rules->tiles[i].role == TILE_ENTRANCE)
            sprig_label(ui, row, sprig_body, rules->tiles[i].name);
    sprig_number_field(ui, field, "export.actor", 1, int_max(most, 1), &choice->actor);
}

static void draw_subject(struct export_form *form, struct sprig *ui, struct sprig_rect *rect,
                         const struct rules *rules, const struct solution *solution)
{
    static const char *const names[] = {"Shown", [1 + ROUTES_CHOSEN] = "Chosen",
                                        [1 + ROUTES_ALL] = "All", [1 + ROUTES_NONE] = "None"};
    const int first = !form->offers_screen;
    int chosen = (form->of_screen ? 0 : 1 + form->routes) - first;
    sprig_segments(ui, section(ui, rect, "Routes"), names + first, SPRIG_COUNT(names) - first,
                   &chosen);
    form->of_screen = chosen + first == 0;
    if (!form->of_screen)
        form->routes = chosen + first - 1;

    const struct sprig_rect row = sprig_cut_row(rect);
    if (form->of_screen)
        sprig_label(ui, row, sprig_muted, "What the window is showing");
    else if (form->routes != ROUTES_CHOSEN)
        sprig_label(ui, row, sprig_muted,
                    form->routes == ROUTES_ALL ? "Every route that there is"
                                               : "The bare puzzle, with no answer");
    else if (rules->actor_count == 0)
        draw_actor_number(&form->choice, ui, row, rules, solution);
    else
        draw_actor_and_goal(&form->choice, ui, row, rules);
}

static void draw_size(struct export_form *form, struct sprig *ui, struct sprig_rect *rect)
{
    sprig_dropdown(ui, section(ui, rect, "Size"), "export.size", size_names, SIZE_COUNT,
                   &form->size);
    struct sprig_rect row = sprig_cut_row(rect);
    if (form->size == SIZE_AS_NEEDED) {
        const struct sprig_rect field = sprig_cut_right(&row, FIELD_WIDTH);
        sprig_checkbox(ui, row, "Automatic cells", &form->automatic_cell);
        if (sprig_number_field(ui, field, "export.cell", 1, DIAGRAM_MOST_CELL, &form->cell))
            form->automatic_cell = false;
        sprig_tip(ui, "Pixels a cell", NULL);
    } else if (form->size == SIZE_OWN) {
        sprig_number_field(ui, sprig_column(row, 0, 2), "export.width", SMALLEST_FIT,
                           DIAGRAM_MOST_SIDE, &form->fit.x);
        sprig_number_field(ui, sprig_column(row, 1, 2), "export.height", SMALLEST_FIT,
                           DIAGRAM_MOST_SIDE, &form->fit.y);
    } else {
        sprig_label(ui, row, sprig_muted, "The board fills it");
    }
    sprig_checkbox(ui, sprig_cut_row(rect), "The board alone", &form->bare);
}

static void draw_picture_controls(struct export_form *form, struct sprig *ui,
                                  struct sprig_rect rect, const struct rules *rules,
                                  const struct solution *solution)
{
    static const char *const themes[] = {[THEME_SCREEN] = "Screen", [THEME_PRINT] = "Print"};
    draw_subject(form, ui, &rect, rules, solution);
    sprig_segments(ui, section(ui, &rect, "Colours"), themes, SPRIG_COUNT(themes), &form->theme);
    draw_size(form, ui, &rect);
    if (form->format != EXPORT_GIF)
        return;
    const struct sprig_rect row = sprig_cut_row(&rect);
    sprig_label(ui, sprig_column(row, 0, 2), sprig_body, "Speed");
    sprig_dropdown(ui, sprig_column(row, 1, 2), "export.speed", speed_names,
                   SPRIG_COUNT(speed_names), &form->speed);
}

static void draw_listing_controls(struct export_form *form, struct sprig *ui,
                                  struct sprig_rect rect)
{
    static const char *const cases[] = {"All cases", "This case"};
    sprig_segments(ui, section(ui, &rect, "Cases"), cases, SPRIG_COUNT(cases), &form->one_case);
    if (form->format == EXPORT_TEXT)
        sprig_checkbox(ui, section(ui, &rect, "Routes"), "Add each route in words", &form->trace);
}

static void draw_worksheet_controls(struct export_form *form, struct sprig *ui,
                                    struct sprig_rect rect, const struct rules *rules)
{
    static const char *const pages[] = {"Worksheet", "Key"};
    sprig_segments(ui, section(ui, &rect, "To print"), pages, SPRIG_COUNT(pages), &form->is_key);
    sprig_text_field(ui, section(ui, &rect, "Title"),
                     (struct sprig_field){.id = "export.title", .placeholder = rules->name},
                     form->title, sizeof form->title);
    sprig_text_field(
        ui, section(ui, &rect, "Cases"),
        (struct sprig_field){.id = "export.cases", .placeholder = "All, or such as 2-7"},
        form->cases, sizeof form->cases);
    sprig_cut_top(&rect, SPRIG_GAP);
    sprig_paragraph(ui, &rect, sprig_muted,
                    "Open the file in a browser, and print it on A4 or Letter.");
}

void form_draw(struct export_form *form, struct sprig *ui, struct sprig_rect rect,
               const struct rules *rules, const struct solution *solution)
{
    const char *formats[EXPORT_FORMAT_COUNT];
    for (int i = 0; i < EXPORT_FORMAT_COUNT; i++)
        formats[i] = export_kinds[i].name;
    sprig_segments(ui, sprig_cut_row(&rect), formats, EXPORT_FORMAT_COUNT, &form->format);
    if (export_kinds[form->format].is_picture)
        draw_picture_controls(form, ui, rect, rules, solution);
    else if (form->format == EXPORT_HTML)
        draw_worksheet_controls(form, ui, rect, rules);
    else
        draw_listing_controls(form, ui, rect);
}

struct export_options form_options(const struct export_form *form, int case_number)
{
    struct export_options options = {.format = (enum export_format)form->format};
    if (options.format == EXPORT_HTML) {
        options.blank = !form->is_key;
        memcpy(options.title, form->title, sizeof options.title);
        memcpy(options.cases, form->cases, sizeof options.cases);
        return options;
    }
    const bool is_picture = export_kinds[options.format].is_picture;
    if (is_picture) {
        options.of_exhibit = form->of_screen;
        if (!form->of_screen && form->routes == ROUTES_CHOSEN)
            options.choice = form->choice;
        options.blank = !form->of_screen && form->routes == ROUTES_NONE;
        options.theme = (enum theme)form->theme;
        options.cell = form->automatic_cell || form->size != SIZE_AS_NEEDED ? 0 : form->cell;
        options.fit = form->size == SIZE_OWN ? form->fit : sizes[form->size];
        options.bare = form->bare;
        options.speed = options.format == EXPORT_GIF ? speeds[form->speed] : 0;
    }
    options.trace = options.format == EXPORT_TEXT && form->trace;
    if (is_picture || form->one_case)
        options.choice.case_number = case_number;
    return options;
}
