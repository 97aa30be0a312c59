/* The foot of the results panel: the case's problems, and the chosen run move by move. */
#include "app/results/results.h"
#include "app/shell/app.h"
#include "base/number.h"
#include "base/text.h"
#include "core/words.h"

/* How the case departs from its rules. A click goes to the cell. */

enum { ICON_WIDTH = 26, ROW_MARGIN = 4, BAR_ROOM = 14 };

static SDL_Color severity_color(enum severity severity)
{
    if (severity == SEVERITY_REMARK)
        return sprig_theme.muted;
    return severity == SEVERITY_ERROR ? sprig_theme.bad : sprig_theme.warning;
}

static int problem_height(const struct sprig *ui, int text_width, const struct problem *problem)
{
    return sprig_paragraph_height(ui, text_width, sprig_body,
                                  text_capitalize(problem->message).text) +
           2 * ROW_MARGIN;
}

static void draw_problem(struct canvas *canvas, struct sprig_rect rect, int text_width,
                         const struct problem *problem)
{
    struct sprig *ui = canvas->screen->ui;
    if (problem->at.x >= 0) {
        if (sprig_row(ui, rect, problem->message, false).clicked)
            canvas_reveal(canvas, problem->at);
        sprig_tip(ui, label_format("Go to %s", words_cell(problem->at).text).text, NULL);
    }
    rect = sprig_inset(rect, 0, ROW_MARGIN);
    struct sprig_rect margin = sprig_cut_left(&rect, ICON_WIDTH);
    sprig_icon(ui, sprig_cut_top(&margin, SPRIG_LINE_HEIGHT),
               screen_icon(canvas->screen,
                           problem->severity == SEVERITY_ERROR ? ICON_CROSS : ICON_WARNING),
               severity_color(problem->severity));
    rect.w = text_width;
    sprig_paragraph(ui, &rect, sprig_body, text_capitalize(problem->message).text);
}

static void draw_problem_list(struct canvas *canvas, struct sprig_scroll *scroll,
                              struct sprig_rect rect, const struct problem_list *problems)
{
    struct sprig *ui = canvas->screen->ui;
    const int text_width = rect.w - ICON_WIDTH - BAR_ROOM;
    int height = problems->omitted > 0 ? SPRIG_LINE_HEIGHT : 0;
    for (size_t i = 0; i < problems->count; i++)
        height += problem_height(ui, text_width, &problems->items[i]);

    struct sprig_rect content = sprig_scroll_begin(ui, rect, scroll, height);
    for (size_t i = 0; i < problems->count; i++) {
        const struct problem *problem = &problems->items[i];
        const struct sprig_rect row =
            sprig_cut_top(&content, problem_height(ui, text_width, problem));
        if (sprig_intersect(row, rect).h > 0)
            draw_problem(canvas, row, text_width, problem);
    }
    if (problems->omitted > 0)
        sprig_labelf(ui, content, sprig_muted, "and %zu more", problems->omitted);
    sprig_scroll_end(ui);
}

void results_draw_problems(struct app *app, struct sprig_rect rect)
{
    const struct case_result *result = app->solver.result;
    if (!result)
        return;
    const struct level *level = &result->level;
    sprig_heading(app->ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT), "Problems");
    if (result->problems.count > 0)
        draw_problem_list(&app->canvas, &app->results->problems, rect, &result->problems);
    else
        sprig_labelf(app->ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_muted,
                     "✓ None: this %s is legal %s.", level->puzzle->noun,
                     level_rules(level) == level->puzzle->contest_rules() ? "contest input"
                                                                          : "by its rules");
}

/* The steps. Row 0 is the start, and a row takes in the free steps after its move. */

enum { ROW_HEIGHT = 26, PLACE_WIDTH = 76, PROBLEMS_HEIGHT = 76 };

/* The steps taken when so many moves, and the free steps after the last of them, are over. */
static size_t steps_through(const struct timeline *timeline, size_t moves)
{
    size_t low = 0, high = timeline_run(timeline)->step_count;
    while (low < high) {
        const size_t middle = high - (high - low) / 2;
        if (timeline_moves_at(timeline, timeline_time_of(timeline, middle)) <= moves)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

/* "Hop right, fall 2": the move, then the free steps that follow it. */
static struct label name_row(const struct playback *playback, size_t row, size_t first, size_t end)
{
    const struct run *run = playback_run(playback);
    const struct rules *rules = level_rules(&playback->result->level);
    const char *move = row == 0 ? "Start" : rules_name_step(rules, run, first);
    const size_t free_steps = end - first - (row > 0);
    if (free_steps == 0)
        return label_format("%s", move);
    const char *name = rules_name_step(rules, run, end - 1);
    return label_format("%s, %s %zu", move, text_uncapitalize(name).text, free_steps);
}

static void play_row(struct playback *playback, size_t first, size_t end)
{
    const struct timeline *timeline = playback->timelines[0];
    const bool is_last = end == timeline_run(timeline)->step_count;
    playback_play_span(playback, timeline_time_of(timeline, first),
                       is_last ? timeline_duration(timeline) : timeline_time_of(timeline, end));
}

static void draw_row(struct screen *screen, struct playback *playback, struct sprig_rect rect,
                     size_t row, size_t current)
{
    struct sprig *ui = screen->ui;
    const struct timeline *timeline = playback->timelines[0];
    const struct run *run = timeline_run(timeline);
    const size_t first = row == 0 ? 0 : steps_through(timeline, row - 1);
    const size_t end = steps_through(timeline, row);
    const struct point to = run_position(run, end);
    if (sprig_row(ui, rect, label_format("Step %zu", row).text, row == current).clicked) {
        play_row(playback, first, end);
        screen_redraw(screen);
    }

    const struct sprig_style aside = sprig_aligned(sprig_small, SPRIG_ALIGN_RIGHT);
    const int number_width =
        sprig_text_width(ui, sprig_small, label_format("%zu0", run->moves).text);
    rect = sprig_inset(rect, SPRIG_GAP, 0);
    const struct sprig_rect number = sprig_cut_left(&rect, number_width);
    if (row > 0)
        sprig_labelf(ui, number, aside, "%zu", row);
    sprig_label(ui, sprig_cut_right(&rect, PLACE_WIDTH), aside, words_cell(to).text);
    sprig_cut_left(&rect, 12);
    sprig_label(ui, rect, row <= current ? sprig_body : sprig_muted,
                name_row(playback, row, first, end).text);
}

static void draw_list(struct screen *screen, struct playback *playback, struct choice_list *steps,
                      struct sprig_rect rect)
{
    const struct run *run = playback_run(playback);
    const size_t current = playback_move(playback);
    choice_list_follow(steps, current, int_max(0, (int)current - 1) * ROW_HEIGHT, 3 * ROW_HEIGHT);

    const struct sprig_list list =
        sprig_list_begin(screen->ui, rect, &steps->scroll, (int)run->moves + 1, ROW_HEIGHT);
    for (int i = list.first; i < list.end; i++)
        draw_row(screen, playback, sprig_list_row(screen->ui, &list, i), (size_t)i, current);
    sprig_scroll_end(screen->ui);
}

void results_draw_steps(struct app *app, struct sprig_rect rect)
{
    const struct puzzle *puzzle = document_puzzle(app->document);
    const struct run *run = playback_run(&app->playback);
    const int room = int_clamp(rect.h - SPRIG_HEADING_HEIGHT - ROW_HEIGHT, 0, PROBLEMS_HEIGHT);
    if (app->solver.result && app->solver.result->problems.count > 0)
        results_draw_problems(app, run ? sprig_cut_top(&rect, room) : rect);
    if (!run)
        return;

    const struct sprig_rect heading = sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT);
    const struct label name = rules_name_run(document_rules(app->document), run);
    if (run->outcome == OUTCOME_UNREACHED) {
        sprig_heading(app->ui, heading, name.text);
        sprig_paragraph(app->ui, &rect, sprig_muted,
                        results_can_explain(app)
                            ? "There is no route. Click “why?” to see what stops him."
                            : "There is no route.");
        return;
    }
    sprig_heading(
        app->ui, heading,
        label_format("%s · %zu %s%s", name.text, run->moves, puzzle->unit, text_plural(run->moves))
            .text);
    draw_list(&app->screen, &app->playback, &app->results->steps, rect);
}
