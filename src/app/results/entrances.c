/* A maze's entrances, and how the walk from each ends. */
#include "app/results/results.h"
#include "app/shell/app.h"
#include "app/shell/art.h"
#include "app/watch/watch.h"
#include "app/why/why.h"
#include "base/number.h"
#include "base/text.h"

enum { ROW_HEIGHT = 48, BADGE_SIDE = 26, WHY_WIDTH = 44 };

static void draw_number(struct app *app, struct sprig_rect *rect, const struct run *run)
{
    const bool found = run->outcome == OUTCOME_REACHED;
    const struct label number = label_format("%d", run->actor + 1);
    const int width =
        int_max(BADGE_SIDE, sprig_text_width(app->ui, sprig_strong, number.text) + 10);
    const struct sprig_rect badge = sprig_center(sprig_cut_left(rect, width), width, BADGE_SIDE);
    const struct sprig_style style =
        sprig_colored(sprig_strong, found ? sprig_theme.on_accent : sprig_theme.text);
    sprig_fill(app->ui, badge, SPRIG_RADIUS, found ? sprig_theme.accent : sprig_theme.border);
    sprig_label(app->ui, badge, sprig_aligned(style, SPRIG_ALIGN_CENTER), number.text);
    sprig_cut_left(rect, 10);
}

static void draw_outcome(struct app *app, struct sprig_rect rect, const struct run *run)
{
    const struct puzzle *puzzle = document_puzzle(app->document);
    sprig_labelf(app->ui, sprig_cut_top(&rect, rect.h / 2), sprig_body, "%s %s",
                 run->outcome == OUTCOME_REACHED ? "✓" : "✗", puzzle->name_outcome(run).text);
    if (run->moves == 0)
        sprig_label(app->ui, rect, sprig_small, "from the entrance itself");
    else
        sprig_labelf(app->ui, rect, sprig_small, "after %zu %s%s", run->moves, puzzle->unit,
                     text_plural(run->moves));
}

static void draw_entrance(struct app *app, struct sprig_rect rect, size_t index)
{
    const struct run *run = &app->live.analysis->solution.runs[index];
    const struct label name = document_puzzle(app->document)->name_run(run);
    const struct label why_id = label_format("why %zu", index + 1);
    const struct sprig_button why = {
        .label = "why?", .id = why_id.text, .tip = "Why he misses the goal", .look = SPRIG_LINK};
    sprig_cut_bottom(&rect, 4);
    if (sprig_card(app->ui, rect, name.text, playback_includes(&app->playback, index)).clicked)
        watch_pick(app, index);

    rect = sprig_inset(rect, 9, 4);
    draw_number(app, &rect, run);
    if (run->outcome != OUTCOME_REACHED &&
        sprig_button(app->ui, sprig_cut_right(&rect, WHY_WIDTH), why))
        why_open(app, index);
    draw_outcome(app, rect, run);
}

void results_draw_entrances(struct app *app, struct sprig_rect *rect)
{
    struct panels *panels = &app->panels;
    const int count = (int)app->live.analysis->solution.run_count;
    const size_t chosen = app->playback.runs[0];
    if (panels->entrance_in_view != chosen)
        sprig_scroll_reveal(&panels->entrances, (int)chosen * ROW_HEIGHT, ROW_HEIGHT);
    panels->entrance_in_view = chosen;

    sprig_heading(app->ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT), "Entrances");
    const int height = int_min(count * ROW_HEIGHT, rect->h * 3 / 5);
    const struct sprig_list list = sprig_list_begin(app->ui, sprig_cut_top(rect, height),
                                                    &panels->entrances, count, ROW_HEIGHT);
    for (int i = list.first; i < list.end; i++)
        draw_entrance(app, sprig_list_row(app->ui, &list, i), (size_t)i);
    sprig_scroll_end(app->ui);
}
