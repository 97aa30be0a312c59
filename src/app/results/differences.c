/* The list of the runs that differ under two rules. */
#include "app/results/results.h"
#include "app/shell/app.h"
#include "base/text.h"

enum { ROW_HEIGHT = 26, OUTCOME_WIDTH = 54, DOT_SIDE = 6, DOT_ROOM = 12, ROW_MARGIN = 4 };

static void draw_outcome(struct sprig *ui, struct sprig_rect rect, const struct run *run)
{
    const struct sprig_style style = sprig_aligned(sprig_small, SPRIG_ALIGN_RIGHT);
    if (!run)
        sprig_label(ui, rect, style, "absent");
    else if (run->outcome == OUTCOME_REACHED)
        sprig_labelf(ui, rect, sprig_colored(style, sprig_theme.good), "✓ %zu", run->moves);
    else if (run->outcome == OUTCOME_UNREACHED)
        sprig_label(ui, rect, style, "✗");
    else
        sprig_labelf(ui, rect, style, "✗ %zu", run->moves);
}

/* True when clicked. */
static bool draw_row(struct sprig *ui, const struct rules_comparison *comparison,
                     struct sprig_rect rect, size_t index)
{
    const struct case_result *own = comparison->own->result;
    const struct run *run = &own->solution.runs[index];
    const struct label name = rules_name_run(level_rules(&own->level), run);
    const struct sprig_touch touch = sprig_row(ui, rect, label_format("Both: %s", name.text).text,
                                               playback_includes(comparison->own->playback, index));
    rect = sprig_inset(rect, ROW_MARGIN, 0);
    const struct sprig_rect dot = sprig_center(sprig_cut_left(&rect, DOT_ROOM), DOT_SIDE, DOT_SIDE);
    if (comparison_marks(comparison, index))
        sprig_fill(ui, dot, DOT_SIDE / 2, sprig_theme.warning);
    draw_outcome(ui, sprig_cut_right(&rect, OUTCOME_WIDTH), comparison_twin(comparison, run));
    draw_outcome(ui, sprig_cut_right(&rect, OUTCOME_WIDTH), run);
    sprig_label(ui, rect, (struct sprig_style){.size = 12}, name.text);
    return touch.clicked;
}

/* The other rules' name is underlined in the colour of their routes. */
static void draw_heading(struct sprig *ui, struct sprig_rect rect, int count,
                         const char *const *sides)
{
    const struct sprig_style style = sprig_aligned(sprig_small, SPRIG_ALIGN_RIGHT);
    sprig_cut_right(&rect, ROW_MARGIN);
    struct sprig_rect other = sprig_cut_right(&rect, OUTCOME_WIDTH);
    sprig_label(ui, other, style, sides[1]);
    other = sprig_cut_right(&other, sprig_text_width(ui, style, sides[1]));
    sprig_fill(ui, sprig_inset(sprig_cut_bottom(&other, 5), 0, 1), 1,
               screen_color(OTHER_RULES_COLOR));
    sprig_label(ui, sprig_cut_right(&rect, OUTCOME_WIDTH), style, sides[0]);
    sprig_heading(ui, rect,
                  label_format("%d difference%s", count, text_plural((size_t)count)).text);
}

/* The most telling come first. Returns the width that a scroll bar leaves them. */
static int draw_rows(struct app *app, struct sprig_rect rect, int count)
{
    const size_t runs = app->solver.result->solution.run_count;
    const struct sprig_list list =
        sprig_list_begin(app->ui, rect, &app->results->differences, count, ROW_HEIGHT);
    size_t clicked = runs;
    int row = 0;
    for (int kind = RUNS_DIFFER_IN_ANSWER; kind >= RUNS_SAME; kind--) {
        for (size_t i = 0; i < runs && row < list.end; i++) {
            if ((int)comparison_difference(&app->comparison, i) != kind)
                continue;
            if (row >= list.first &&
                draw_row(app->ui, &app->comparison, sprig_list_row(app->ui, &list, row), i))
                clicked = i;
            row++;
        }
    }
    sprig_scroll_end(app->ui);
    if (clicked < runs)
        app_pick_run(app, clicked);
    return list.content.w;
}

void results_draw_differences(struct app *app, struct sprig_rect rect, struct differences_view view)
{
    const size_t runs = app->solver.result->solution.run_count;
    int count = 0;
    for (size_t i = 0; i < runs; i++)
        count += comparison_difference(&app->comparison, i) != RUNS_SAME;
    if (count == 0 && !view.lists_all) {
        sprig_paragraph(app->ui, &rect, sprig_muted,
                        "The contest's rules give the same routes here.");
        return;
    }
    struct sprig_rect heading = sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT);
    heading.w = draw_rows(app, rect, view.lists_all ? (int)runs : count);
    draw_heading(app->ui, heading, count, view.sides);
}
