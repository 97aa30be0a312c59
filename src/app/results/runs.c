/* The runs of the case: a table of actors by goals or, where the rules have no actors, a list. */
#include "app/results/results.h"
#include "app/shell/app.h"
#include "base/number.h"
#include "base/text.h"

#include <assert.h>

/* The table */

enum {
    NAME_WIDTH = 88,
    HEADER_HEIGHT = 30,
    LEAST_ROW_HEIGHT = 20,
    MOST_ROW_HEIGHT = 34,
    ROW_GAP = 4,
    ROOM_BELOW = 140, /* that the rows leave for the mode's detail, while they can */
    FIGURE_SIDE = 28
};

static void draw_goal(struct app *app, struct sprig_rect rect, int goal)
{
    const struct rules *rules = document_rules(app->document);
    const char *name = rules->goals[goal].name;
    const struct sprig_touch touch = sprig_row(app->ui, rect, name, false);
    sprig_tip(app->ui, label_format("Race to the %s", name).text, NULL);
    screen_figure(&app->screen, sprig_center(rect, FIGURE_SIDE, FIGURE_SIDE),
                  look_goal(rules, goal));
    if (touch.clicked)
        app_pick_runs(app, -1, goal);
}

static void draw_actor(struct app *app, struct sprig_rect rect, int actor)
{
    const struct rules *rules = document_rules(app->document);
    const char *name = rules->actors[actor].name;
    const struct sprig_touch touch = sprig_row(app->ui, rect, name, false);
    sprig_tip(app->ui, label_format("All of %s's routes", name).text, NULL);
    screen_figure(&app->screen, sprig_cut_left(&rect, int_min(rect.h, FIGURE_SIDE + 4)),
                  look_actor(rules, actor));
    sprig_cut_left(&rect, 4);
    sprig_label(app->ui, rect, sprig_strong, name);
    if (touch.clicked)
        app_pick_runs(app, actor, -1);
}

/* `brief` is for a cell too narrow for `text`. */
static void draw_cell_text(struct sprig *ui, struct sprig_rect rect, struct sprig_style style,
                           const char *text, const char *brief)
{
    sprig_label(ui, rect, sprig_aligned(style, SPRIG_ALIGN_CENTER),
                sprig_text_width(ui, style, text) <= rect.w - SPRIG_GAP ? text : brief);
}

static void draw_found(struct app *app, struct sprig_rect rect, const struct run *run, size_t index)
{
    const struct label name = rules_name_run(document_rules(app->document), run);
    const struct label tip =
        label_format("%s in %zu %s%s", name.text, run->moves, document_puzzle(app->document)->unit,
                     text_plural(run->moves));
    const bool chosen = playback_includes(&app->playback, index);
    const SDL_Color color = app_actor_color(app, run->actor);

    const struct sprig_touch touch = sprig_card(app->ui, rect, name.text, false);
    sprig_tip(app->ui, tip.text, NULL);
    if (chosen)
        sprig_fill(app->ui, rect, SPRIG_RADIUS, color);
    const struct sprig_style style =
        sprig_colored(sprig_strong, chosen ? sprig_theme.on_accent : color);
    draw_cell_text(app->ui, rect, style, label_format("✓ %zu", run->moves).text,
                   label_format("%zu", run->moves).text);
    if (touch.clicked)
        app_pick_run(app, index);
}

static void draw_missed(struct app *app, struct sprig_rect rect, const struct run *run,
                        size_t index)
{
    const struct rules *rules = document_rules(app->document);
    const bool explains = results_can_explain(app);
    const struct sprig_touch touch = sprig_area(app->ui, rect, rules_name_run(rules, run).text);
    const struct label tip =
        label_format("%s%s cannot reach the %s", explains ? "Why " : "",
                     rules->actors[run->actor].name, rules->goals[run->goal].name);
    sprig_tip(app->ui, tip.text, NULL);
    sprig_fill(app->ui, rect, SPRIG_RADIUS,
               touch.hovered ? sprig_theme.control : sprig_theme.backdrop);
    if (playback_includes(&app->playback, index))
        sprig_outline(app->ui, rect, SPRIG_RADIUS, 2, app_actor_color(app, run->actor));
    draw_cell_text(app->ui, rect, sprig_small, explains ? "why?" : "✗",
                   explains && touch.hovered ? "?" : "✗");
    if (touch.clicked)
        (explains ? app_layout.explain_run : app_pick_run)(app, index);
}

static void draw_row(struct app *app, struct sprig_rect rect, int actor)
{
    const struct rules *rules = document_rules(app->document);
    draw_actor(app, sprig_cut_left(&rect, NAME_WIDTH - SPRIG_GAP), actor);
    sprig_cut_left(&rect, SPRIG_GAP);
    for (int goal = 0; goal < rules->goal_count; goal++) {
        const size_t index = rules_run_index(rules, actor, goal);
        const struct run *run = &app->solver.result->solution.runs[index];
        const struct sprig_rect cell = sprig_column(rect, goal, rules->goal_count);
        (run->outcome == OUTCOME_REACHED ? draw_found : draw_missed)(app, cell, run, index);
        if (comparison_marks(&app->comparison, index))
            sprig_outline(app->ui, sprig_inset(cell, -2, -2), SPRIG_RADIUS + 2, 2,
                          sprig_theme.warning);
    }
}

static void draw_table(struct app *app, struct sprig_rect *rect)
{
    const struct rules *rules = document_rules(app->document);
    sprig_heading(app->ui, sprig_cut_top(rect, SPRIG_LINE_HEIGHT), "Who reaches what");
    struct sprig_rect header = sprig_cut_top(rect, HEADER_HEIGHT);
    sprig_cut_left(&header, NAME_WIDTH);
    for (int goal = 0; goal < rules->goal_count; goal++)
        draw_goal(app, sprig_column(header, goal, rules->goal_count), goal);
    const int row_height = int_clamp((rect->h - ROOM_BELOW) / rules->actor_count - ROW_GAP,
                                     LEAST_ROW_HEIGHT, MOST_ROW_HEIGHT);
    for (int actor = 0; actor < rules->actor_count; actor++) {
        sprig_cut_top(rect, ROW_GAP);
        draw_row(app, sprig_cut_top(rect, row_height), actor);
    }
}

/* The list */

enum { LIST_ROW_HEIGHT = 48, BADGE_SIDE = 26, WHY_WIDTH = 44 };

const char *results_start_name(const struct rules *rules)
{
    for (int i = 0; i < rules->tile_count; i++)
        if (rules->tiles[i].role == TILE_ENTRANCE)
            return rules->tiles[i].name;
    return "Start";
}

static void draw_number(struct sprig *ui, struct sprig_rect *rect, const struct run *run)
{
    const bool found = run->outcome == OUTCOME_REACHED;
    const struct label number = label_format("%d", run->actor + 1);
    const int width = int_max(BADGE_SIDE, sprig_text_width(ui, sprig_strong, number.text) + 10);
    const struct sprig_rect badge = sprig_center(sprig_cut_left(rect, width), width, BADGE_SIDE);
    const struct sprig_style style =
        sprig_colored(sprig_strong, found ? sprig_theme.on_accent : sprig_theme.text);
    sprig_fill(ui, badge, SPRIG_RADIUS, found ? sprig_theme.accent : sprig_theme.border);
    sprig_label(ui, badge, sprig_aligned(style, SPRIG_ALIGN_CENTER), number.text);
    sprig_cut_left(rect, 10);
}

static void draw_outcome(struct sprig *ui, const struct rules *rules, struct sprig_rect rect,
                         const struct run *run)
{
    sprig_labelf(ui, sprig_cut_top(&rect, rect.h / 2), sprig_body, "%s %s",
                 run->outcome == OUTCOME_REACHED ? "✓" : "✗", rules_name_outcome(rules, run).text);
    if (run->moves == 0)
        sprig_labelf(ui, rect, sprig_small, "before his first %s", rules->puzzle->unit);
    else
        sprig_labelf(ui, rect, sprig_small, "after %zu %s%s", run->moves, rules->puzzle->unit,
                     text_plural(run->moves));
}

static void draw_list_row(struct app *app, struct sprig_rect rect, size_t index)
{
    const struct run *run = &app->solver.result->solution.runs[index];
    const struct label name = rules_name_run(document_rules(app->document), run);
    const struct label why_id = label_format("why %zu", index + 1);
    const struct sprig_button why = {
        .label = "why?", .id = why_id.text, .tip = "Why he misses the goal", .look = SPRIG_LINK};
    sprig_cut_bottom(&rect, 4);
    if (sprig_card(app->ui, rect, name.text, playback_includes(&app->playback, index)).clicked)
        app_pick_run(app, index);

    rect = sprig_inset(rect, 9, 4);
    draw_number(app->ui, &rect, run);
    if (run->outcome != OUTCOME_REACHED && results_can_explain(app) &&
        sprig_button(app->ui, sprig_cut_right(&rect, WHY_WIDTH), why))
        app_layout.explain_run(app, index);
    draw_outcome(app->ui, document_rules(app->document), rect, run);
}

static void draw_list(struct app *app, struct sprig_rect *rect)
{
    struct choice_list *runs = &app->results->runs;
    const int count = (int)app->solver.result->solution.run_count;
    const size_t chosen = app->playback.runs[0];
    choice_list_follow(runs, chosen, (int)chosen * LIST_ROW_HEIGHT, LIST_ROW_HEIGHT);

    sprig_heading(app->ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT),
                  label_format("%ss", results_start_name(document_rules(app->document))).text);
    const int height = int_min(count * LIST_ROW_HEIGHT, rect->h * 3 / 5);
    const struct sprig_list list = sprig_list_begin(app->ui, sprig_cut_top(rect, height),
                                                    &runs->scroll, count, LIST_ROW_HEIGHT);
    for (int i = list.first; i < list.end; i++)
        draw_list_row(app, sprig_list_row(app->ui, &list, i), (size_t)i);
    sprig_scroll_end(app->ui);
}

void results_draw_runs(struct app *app, struct sprig_rect *rect)
{
    const struct case_result *result = app->solver.result;
    if (!result || result->solution.run_count == 0)
        return;
    const struct rules *rules = document_rules(app->document);
    if (rules->actor_count > 0 && rules->goal_count > 0) {
        assert(result->solution.run_count ==
               (size_t)rules->actor_count * (size_t)rules->goal_count);
        draw_table(app, rect);
    } else {
        draw_list(app, rect);
    }
    sprig_cut_top(rect, RESULTS_SECTION_GAP);
}
