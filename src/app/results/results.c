#include "app/results/results.h"

#include "app/shell/app.h"
#include "app/shell/command.h"
#include "base/number.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* The contest output, of this case or of the whole file */

enum { WELL_MARGIN = 10, WELL_INDENT = 14, NUMBER_WIDTH = 34, FILE_ROWS_SHOWN = 3 };

static const double glow_seconds = 1.6;
static const float lasting_glow = 0.6F; /* of lines that other rules would not give */

static struct label first_line(const char *text)
{
    return label_format("%.*s", (int)strcspn(text, "\n"), text);
}

/* The lines that differ from those of `former` are lit by `glow`, from 0 to 1. */
static void draw_answer(struct sprig *ui, struct sprig_rect whole, int columns, const char *answer,
                        const char *former, float glow)
{
    struct sprig_rect rect = sprig_column(whole, 0, columns);
    for (int column = 0; *answer;
         answer = text_next_line(answer), former = text_next_line(former)) {
        if (rect.h < SPRIG_LINE_HEIGHT && column + 1 < columns)
            rect = sprig_column(whole, ++column, columns);
        const struct label line = first_line(answer);
        if (glow > 0 && strcmp(line.text, first_line(former).text) != 0) {
            struct sprig_rect lit = sprig_inset(rect, -SPRIG_GAP / 2, 0);
            lit.h = sprig_paragraph_height(ui, rect.w, sprig_mono, line.text);
            sprig_fill(ui, lit, 4, sprig_fade(sprig_theme.warning, 0.45F * glow));
        }
        sprig_paragraph(ui, &rect, sprig_mono, line.text);
    }
}

static float glow_now(const struct auto_solver *solver)
{
    const double left = 1 - (solver->screen->now - solver->changed_at) / glow_seconds;
    if (left > 0)
        screen_redraw(solver->screen);
    return (float)double_clamp(2 * left, 0, 1);
}

static const char *why_no_answer(const struct auto_solver *solver)
{
    const struct case_result *result = solver->result;
    if (!result)
        return auto_solver_is_busy(solver) ? "Solving…" : "No answer: out of memory";
    if (problems_worst(&result->problems) == SEVERITY_ERROR)
        return "No answer until the problems below are mended.";
    return result->failure.message;
}

static void draw_shown_case(struct sprig *ui, const struct rules_comparison *comparison,
                            struct sprig_rect rect, int columns)
{
    const struct auto_solver *solver = comparison->own;
    if (comparison_answer(comparison))
        draw_answer(ui, rect, columns, buffer_text(&solver->result->solution.answer),
                    comparison_answer(comparison), lasting_glow);
    else if (solver->result && solver->result->solved)
        draw_answer(ui, rect, columns, buffer_text(&solver->result->solution.answer),
                    buffer_text(&solver->former_answer), glow_now(solver));
    else
        sprig_paragraph(ui, &rect, sprig_muted, why_no_answer(solver));
}

/* True when clicked. */
static bool draw_file_row(struct app *app, struct sprig_rect rect, size_t index)
{
    const bool shown = index == app->case_index;
    const struct sprig_touch touch =
        sprig_row(app->ui, rect, label_format("Output %zu", index + 1).text, shown);
    rect = sprig_inset(rect, SPRIG_GAP, SPRIG_GAP / 2);
    struct sprig_rect margin = sprig_cut_left(&rect, NUMBER_WIDTH);
    sprig_labelf(app->ui, sprig_cut_top(&margin, SPRIG_LINE_HEIGHT), sprig_small, "%zu", index + 1);
    if (shown) {
        draw_shown_case(app->ui, &app->comparison, rect, 1);
        return false;
    }
    struct error error;
    const char *answer = output_cache_get(&app->outputs, app->document, index, &error);
    if (answer)
        draw_answer(app->ui, rect, 1, answer, "", 0);
    else
        sprig_paragraph(app->ui, &rect, sprig_muted, error.message);
    return touch.clicked;
}

static void draw_whole_file(struct app *app, struct sprig_rect rect, int row_height)
{
    struct choice_list *outputs = &app->results->outputs;
    choice_list_follow(outputs, app->case_index, (int)app->case_index * row_height, row_height);

    size_t wanted = app->case_index;
    const struct sprig_list list = sprig_list_begin(
        app->ui, rect, &outputs->scroll, (int)document_case_count(app->document), row_height);
    for (int i = list.first; i < list.end; i++)
        if (draw_file_row(app, sprig_list_row(app->ui, &list, i), (size_t)i))
            wanted = (size_t)i;
    sprig_scroll_end(app->ui);
    if (wanted != app->case_index)
        app_show_case(app, wanted);
}

static bool shows_whole_file(const struct app *app)
{
    return app->results->whole_file && document_case_count(app->document) > 1;
}

static void draw_heading(struct app *app, struct sprig_rect rect)
{
    const bool whole = shows_whole_file(app);
    const struct sprig_button copy = {.label = "Copy", .look = SPRIG_LINK};
    const struct sprig_button scope = {.label = whole ? "This case" : "Whole file",
                                       .look = SPRIG_LINK};
    command_custom_button(app, sprig_cut_right(&rect, sprig_button_width(app->ui, copy)),
                          whole ? "copy.file" : "copy.case", copy);
    sprig_cut_right(&rect, 2 * SPRIG_GAP);
    if (document_case_count(app->document) > 1 &&
        sprig_button(app->ui, sprig_cut_right(&rect, sprig_button_width(app->ui, scope)), scope)) {
        app->results->whole_file = !whole;
        app_redraw(app);
    }
    sprig_heading(app->ui, rect, "Contest output");
}

/* A line for each actor, or else room for one sentence to wrap. */
static int answer_lines(const struct rules *rules)
{
    return rules->actor_count > 0 ? rules->actor_count : 2;
}

/* Two where one would crowd out what is below, if the longest answer fits in half the width. */
static int answer_columns(const struct app *app, struct sprig_rect rect)
{
    const struct rules *rules = document_rules(app->document);
    if (shows_whole_file(app) || answer_lines(rules) * SPRIG_LINE_HEIGHT <= rect.h / 6)
        return 1;
    const int width = sprig_column(sprig_inset(rect, WELL_INDENT, 0), 0, 2).w;
    for (int actor = 0; actor < rules->actor_count; actor++) {
        const struct label line =
            label_format("%s %*s", rules->actors[actor].name, rules->goal_count, "");
        if (sprig_text_width(app->ui, sprig_mono, line.text) > width)
            return 1;
    }
    return rules->actor_count > 3 ? 2 : 1;
}

void results_draw_output(struct app *app, struct sprig_rect *rect)
{
    draw_heading(app, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT));
    const int columns = answer_columns(app, *rect);
    const int lines = (answer_lines(document_rules(app->document)) + columns - 1) / columns;
    const int text_height = lines * SPRIG_LINE_HEIGHT;
    const int row_height = text_height + SPRIG_GAP;
    const int rows = (int)SDL_min(document_case_count(app->document), FILE_ROWS_SHOWN);
    const int height = shows_whole_file(app) ? int_min(rows * row_height + 8, rect->h * 2 / 7)
                                             : text_height + 2 * WELL_MARGIN;

    const struct sprig_rect well = sprig_cut_top(rect, height);
    sprig_fill(app->ui, well, SPRIG_RADIUS, sprig_theme.backdrop);
    if (shows_whole_file(app))
        draw_whole_file(app, sprig_inset(well, 4, 4), row_height);
    else
        draw_shown_case(app->ui, &app->comparison, sprig_inset(well, WELL_INDENT, WELL_MARGIN),
                        columns);
    sprig_cut_top(rect, RESULTS_SECTION_GAP);
}

/* The overlays */

static const char *const overlay_commands[] = {
    [OVERLAY_REACH] = "show.reach", [OVERLAY_TRAPS] = "show.traps", [OVERLAY_SIGHT] = "show.sight",
    [OVERLAY_WALKS] = "show.walks", [OVERLAY_GRID] = "show.grid",
};

void results_draw_overlays(struct app *app, struct sprig_rect *rect)
{
    enum { SHOW_WIDTH = 44 };
    const struct look *look = document_puzzle(app->document)->look;
    const struct sprig_rect row = sprig_cut_bottom(rect, SPRIG_CONTROL_HEIGHT);
    struct sprig_rect heading = sprig_cut_bottom(rect, SPRIG_HEADING_HEIGHT);
    if (document_puzzle(app->document)->searcher && app->mode == app_layout.first_mode) {
        const struct sprig_button link = {.label = "How it searches", .look = SPRIG_LINK};
        command_custom_button(app, sprig_cut_right(&heading, sprig_button_width(app->ui, link)),
                              "search.open", link);
        sprig_cut_right(&heading, 2 * SPRIG_GAP);
    }
    sprig_heading(app->ui, sprig_cut_left(&heading, SHOW_WIDTH), "Show");
    app_layout.draw_compare_link(app, heading);
    int count = 1, column = 0;
    for (enum overlay overlay = 0; overlay < OVERLAY_GRID; overlay++)
        count += canvas_offers(&app->canvas, overlay);
    for (enum overlay overlay = 0; overlay < OVERLAY_GRID; overlay++) {
        const struct overlay_words *words = &look->overlays[overlay];
        if (canvas_offers(&app->canvas, overlay))
            command_custom_button(app, sprig_column(row, column++, count),
                                  overlay_commands[overlay],
                                  (struct sprig_button){.label = words->label, .tip = words->tip});
    }
    command_button(app, sprig_column(row, column, count), overlay_commands[OVERLAY_GRID]);
}

/* The whole panel */

bool results_can_explain(const struct app *app)
{
    return document_puzzle(app->document)->explainer != NULL;
}

void results_draw(struct app *app, struct sprig_rect rect)
{
    struct sprig_rect overlays =
        sprig_cut_bottom(&rect, SPRIG_HEADING_HEIGHT + SPRIG_CONTROL_HEIGHT);
    sprig_cut_bottom(&rect, SPRIG_GAP);
    results_draw_output(app, &rect);
    results_draw_runs(app, &rect);
    if (app->mode->draw_detail)
        app->mode->draw_detail(app, rect);
    if (app->document)
        results_draw_overlays(app, &overlays);
}

static bool create(struct app *app, struct error *error)
{
    app->results = calloc(1, sizeof *app->results);
    return app->results || error_no_memory(error);
}

static void destroy(struct app *app)
{
    free(app->results);
}

static void reveal_after_resize(struct app *app, const SDL_Event *event)
{
    struct results *results = app->results;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
        results->outputs.has_revealed = results->runs.has_revealed = results->steps.has_revealed =
            false;
}

static void forget_case(struct app *app)
{
    struct results *results = app->results;
    *results = (struct results){.outputs.scroll = results->outputs.scroll,
                                .whole_file = results->whole_file};
}

static void forget_document(struct app *app)
{
    app->results->outputs = (struct choice_list){0};
}

const struct feature results_feature = {
    .title = "Results",
    .create = create,
    .destroy = destroy,
    .event = reveal_after_resize,
    .document_replaced = forget_document,
    .case_changed = forget_case,
};
