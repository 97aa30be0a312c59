/* The chosen run, move by move. Row 0 is the start, and a row takes in the fall after its move. */
#include "app/results/results.h"
#include "app/shell/app.h"
#include "base/number.h"
#include "base/text.h"

enum { ROW_HEIGHT = 26, PLACE_WIDTH = 76, PROBLEMS_HEIGHT = 76 };

/* The steps taken when so many moves, and the fall after the last of them, are over. */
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

static struct label name_row(const struct app *app, size_t row, size_t first, size_t end)
{
    const struct run *run = playback_run(&app->playback);
    const char *move = row == 0 ? "Start" : document_puzzle(app->document)->name_step(run, first);
    const size_t fallen = end - first - (row > 0);
    return fallen > 0 ? label_format("%s, fall %zu", move, fallen) : label_format("%s", move);
}

static void play_row(struct playback *playback, size_t first, size_t end)
{
    const struct timeline *timeline = playback->timelines[0];
    const bool is_last = end == timeline_run(timeline)->step_count;
    playback_play_span(playback, timeline_time_of(timeline, first),
                       is_last ? timeline_duration(timeline) : timeline_time_of(timeline, end));
}

static void draw_row(struct app *app, struct sprig_rect rect, size_t row, size_t current)
{
    const struct timeline *timeline = app->playback.timelines[0];
    const struct run *run = timeline_run(timeline);
    const size_t first = row == 0 ? 0 : steps_through(timeline, row - 1);
    const size_t end = steps_through(timeline, row);
    const struct point to = run_position(run, end);
    if (sprig_row(app->ui, rect, label_format("Step %zu", row).text, row == current).clicked) {
        play_row(&app->playback, first, end);
        app_redraw(app);
    }

    const struct sprig_style aside = sprig_aligned(sprig_small, SPRIG_ALIGN_RIGHT);
    const int number_width =
        sprig_text_width(app->ui, sprig_small, label_format("%zu0", run->moves).text);
    rect = sprig_inset(rect, SPRIG_GAP, 0);
    const struct sprig_rect number = sprig_cut_left(&rect, number_width);
    if (row > 0)
        sprig_labelf(app->ui, number, aside, "%zu", row);
    sprig_labelf(app->ui, sprig_cut_right(&rect, PLACE_WIDTH), aside, "%d, %d", to.x, to.y);
    sprig_cut_left(&rect, 12);
    sprig_label(app->ui, rect, row <= current ? sprig_body : sprig_muted,
                name_row(app, row, first, end).text);
}

static void draw_list(struct app *app, struct sprig_rect rect, const struct run *run)
{
    struct panels *panels = &app->panels;
    const size_t current = playback_move(&app->playback);
    if (panels->step_in_view != current)
        sprig_scroll_reveal(&panels->steps, int_max(0, (int)current - 1) * ROW_HEIGHT,
                            3 * ROW_HEIGHT);
    panels->step_in_view = current;

    const struct sprig_list list =
        sprig_list_begin(app->ui, rect, &panels->steps, (int)run->moves + 1, ROW_HEIGHT);
    for (int i = list.first; i < list.end; i++)
        draw_row(app, sprig_list_row(app->ui, &list, i), (size_t)i, current);
    sprig_scroll_end(app->ui);
}

void results_draw_steps(struct app *app, struct sprig_rect rect)
{
    const struct puzzle *puzzle = document_puzzle(app->document);
    const struct run *run = playback_run(&app->playback);
    if (app->live.analysis && app->live.analysis->problems.count > 0)
        results_draw_problems(app, run ? sprig_cut_top(&rect, PROBLEMS_HEIGHT) : rect);
    if (!run)
        return;

    const struct sprig_rect heading = sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT);
    const struct label name = puzzle->name_run(run);
    if (run->outcome == OUTCOME_UNREACHED) {
        sprig_heading(app->ui, heading, name.text);
        sprig_paragraph(app->ui, &rect, sprig_muted,
                        "There is no route. Click “why?” to see what stops him.");
        return;
    }
    sprig_heading(
        app->ui, heading,
        label_format("%s · %zu %s%s", name.text, run->moves, puzzle->unit, text_plural(run->moves))
            .text);
    draw_list(app, rect, run);
}
