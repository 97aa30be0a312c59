/* Predict's controls: a box to tick for each run and, once they are checked, the misses. */
#include "app/predict/predict_internal.h"

#include "app/results/results.h"
#include "app/shell/command.h"
#include "base/number.h"
#include "explain/words.h"

enum {
    NAME_WIDTH = 88,
    FIGURE_SIDE = 28,
    ROW_HEIGHT = 38,
    MOST_ROWS_HEIGHT = 184,
    ROW_GAP = 4,
    STARTS_ACROSS = 4,
    MISS_HEIGHT = 46,
    WHY_WIDTH = 44,
};

/* A box shows the guess. Once checked it shows the truth, in the colour of the guess's merit. */
static void draw_box(struct app *app, struct sprig_rect rect, size_t index, const char *number)
{
    const struct predict *predict = app->predict;
    const struct run *run = &predict_solution(app)->runs[index];
    const struct label name = rules_name_run(document_rules(app->document), run);
    const bool guess = predict->guesses[index];
    const bool is_ticked = predict->is_checked ? run->outcome == OUTCOME_REACHED : guess;
    const SDL_Color color = !predict->is_checked ? sprig_theme.accent
                            : is_ticked == guess ? sprig_theme.good
                                                 : sprig_theme.bad;
    const bool is_filled = predict->is_checked ? is_ticked != guess : guess;
    const struct sprig_touch touch = sprig_card(app->ui, rect, name.text, false);
    sprig_tip(app->ui, name.text, NULL);
    if (is_filled)
        sprig_fill(app->ui, sprig_inset(rect, touch.focused * 3, touch.focused * 3), SPRIG_RADIUS,
                   color);
    const SDL_Color ink = is_filled             ? sprig_theme.on_accent
                          : predict->is_checked ? color
                                                : sprig_theme.muted;
    const char *sign = is_ticked ? "✓" : predict->is_checked ? "✗" : number[0] ? "" : "–";
    sprig_labelf(app->ui, rect, sprig_aligned(sprig_colored(sprig_strong, ink), SPRIG_ALIGN_CENTER),
                 "%s%s%s", number, number[0] && sign[0] ? " " : "", sign);
    if (touch.clicked)
        predict_touch_run(app, index);
}

static void draw_table(struct app *app, struct sprig_rect *rect, const struct rules *rules)
{
    const int height = int_min(ROW_HEIGHT, MOST_ROWS_HEIGHT / rules->actor_count);
    sprig_heading(app->ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT), predict_question(rules).text);
    struct sprig_rect header = sprig_cut_top(rect, FIGURE_SIDE);
    sprig_cut_left(&header, NAME_WIDTH);
    for (int goal = 0; goal < rules->goal_count; goal++)
        screen_figure(
            &app->screen,
            sprig_center(sprig_column(header, goal, rules->goal_count), FIGURE_SIDE, FIGURE_SIDE),
            look_goal(rules, goal));
    for (int actor = 0; actor < rules->actor_count; actor++) {
        struct sprig_rect row = sprig_cut_top(rect, height);
        sprig_cut_top(&row, ROW_GAP);
        struct sprig_rect name = sprig_cut_left(&row, NAME_WIDTH);
        screen_figure(&app->screen, sprig_cut_left(&name, FIGURE_SIDE + ROW_GAP),
                      look_actor(rules, actor));
        sprig_label(app->ui, sprig_inset(name, 2, 0), sprig_strong, rules->actors[actor].name);
        for (int goal = 0; goal < rules->goal_count; goal++)
            draw_box(app, sprig_column(row, goal, rules->goal_count),
                     rules_run_index(rules, actor, goal), "");
    }
}

static void draw_starts(struct app *app, struct sprig_rect *rect, int count)
{
    const int rows = (count + STARTS_ACROSS - 1) / STARTS_ACROSS;
    sprig_heading(app->ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT),
                  predict_question(document_rules(app->document)).text);
    const int height = int_min(rows * ROW_HEIGHT, app->predict->is_checked ? rect->h / 2 : rect->h);
    const struct sprig_list list = sprig_list_begin(
        app->ui, sprig_cut_top(rect, height), &app->predict->guesses_scroll, rows, ROW_HEIGHT);
    for (int row = list.first; row < list.end; row++) {
        const struct sprig_rect line = sprig_inset(sprig_list_row(app->ui, &list, row), 0, 3);
        const int first = row * STARTS_ACROSS;
        for (int i = first; i < int_min(first + STARTS_ACROSS, count); i++)
            draw_box(app, sprig_column(line, i - first, STARTS_ACROSS), (size_t)i,
                     label_format("%d", i + 1).text);
    }
    sprig_scroll_end(app->ui);
}

static void draw_miss(struct app *app, struct sprig_rect rect, size_t index)
{
    const struct rules *rules = document_rules(app->document);
    const struct run *run = &predict_solution(app)->runs[index];
    const bool reaches = run->outcome == OUTCOME_REACHED;
    const struct label id = label_format("why %zu", index + 1);
    const struct sprig_button why = {.label = "why?",
                                     .id = id.text,
                                     .tip = reaches ? "Watch him do it" : "See what stops him",
                                     .look = SPRIG_LINK};
    sprig_cut_bottom(&rect, ROW_GAP);
    sprig_fill(app->ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    rect = sprig_inset(rect, 9, 3);
    if (sprig_button(app->ui, sprig_cut_right(&rect, WHY_WIDTH), why))
        predict_touch_run(app, index);
    sprig_label(app->ui, sprig_cut_top(&rect, rect.h / 2), sprig_body,
                rules_name_run(rules, run).text);
    if (reaches)
        sprig_labelf(app->ui, rect, sprig_small, "It works, in %s",
                     words_count(run->moves, rules->puzzle->unit).text);
    else
        sprig_label(app->ui, rect, sprig_small, rules_name_outcome(rules, run).text);
}

static void draw_misses(struct app *app, struct sprig_rect rect)
{
    struct predict *predict = app->predict;
    if (predict->miss_count == 0) {
        results_draw_output(app, &rect);
        return;
    }
    sprig_heading(app->ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT), "You missed");
    const struct sprig_list list = sprig_list_begin(app->ui, rect, &predict->misses_scroll,
                                                    (int)predict->miss_count, MISS_HEIGHT);
    for (int i = list.first; i < list.end; i++)
        draw_miss(app, sprig_list_row(app->ui, &list, i), predict->misses[i]);
    sprig_scroll_end(app->ui);
}

void predict_draw_panel(struct app *app, struct sprig_rect rect)
{
    const struct rules *rules = document_rules(app->document);
    const struct solution *solution = predict_solution(app);
    if (!solution) {
        sprig_paragraph(app->ui, &rect, sprig_muted,
                        auto_solver_is_busy(&app->solver) ? "Solving…"
                                                          : "There is nothing to predict here.");
        results_draw_problems(app, rect);
        return;
    }
    if (rules->actor_count > 0)
        draw_table(app, &rect, rules);
    else
        draw_starts(app, &rect, (int)solution->run_count);
    sprig_cut_top(&rect, RESULTS_SECTION_GAP);
    if (app->predict->is_checked)
        draw_misses(app, rect);
    else
        sprig_paragraph(
            app->ui, &rect, sprig_muted,
            "A box left empty means no. Press Check when you are ready, or F1 for the rules.");
}

void predict_draw_bar(struct app *app, struct sprig_rect rect)
{
    enum { CHECK_WIDTH = 96 };
    const struct predict *predict = app->predict;
    const struct sprig_button leave = {.label = "Leave Predict", .tip = "Show all answers again"};
    if (sprig_button(app->ui, sprig_cut_left(&rect, sprig_button_width(app->ui, leave)), leave))
        predict_switch(app, false);
    if (!predict->is_checked) {
        command_custom_button(app, sprig_cut_right(&rect, CHECK_WIDTH), "predict.check",
                              (struct sprig_button){.label = "Check", .look = SPRIG_PRIMARY});
        return;
    }
    const size_t count = predict_solution(app)->run_count;
    const SDL_Color color = predict->miss_count == 0 ? sprig_theme.good : sprig_theme.text;
    sprig_labelf(app->ui, rect, sprig_aligned(sprig_colored(sprig_title, color), SPRIG_ALIGN_RIGHT),
                 "%s%zu of %zu right", predict->miss_count == 0 ? "✓ " : "",
                 count - predict->miss_count, count);
}
