/* Showing how the case differs under two rules: in a list, as marks, and on the canvas. */
#include "app/rules/rules_internal.h"

#include "app/results/results.h"
#include "base/text.h"
#include "draw/look.h"

enum { ROW_HEIGHT = 26, OUTCOME_WIDTH = 54, DOT_SIDE = 6, DOT_ROOM = 12, ROW_MARGIN = 4 };

const char *rules_other_answer(const struct app *app)
{
    const struct case_result *other = comparison_result(app);
    return other ? buffer_text(&other->solution.answer) : NULL;
}

bool rules_run_is_marked(const struct app *app, size_t run)
{
    const enum run_difference difference =
        comparison_result(app) ? comparison_difference(app, run) : RUNS_SAME;
    return difference == RUNS_DIFFER_IN_ANSWER || difference == RUNS_LACK_TWIN;
}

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
static bool draw_row(struct app *app, struct sprig_rect rect, size_t index)
{
    struct sprig *ui = app->ui;
    const struct run *run = &app->solver.result->solution.runs[index];
    const struct label name = rules_name_run(level_rules(&app->solver.result->level), run);
    const struct sprig_touch touch = sprig_row(ui, rect, label_format("Both: %s", name.text).text,
                                               playback_includes(&app->playback, index));
    rect = sprig_inset(rect, ROW_MARGIN, 0);
    const struct sprig_rect dot = sprig_center(sprig_cut_left(&rect, DOT_ROOM), DOT_SIDE, DOT_SIDE);
    if (rules_run_is_marked(app, index))
        sprig_fill(ui, dot, DOT_SIDE / 2, sprig_theme.warning);
    draw_outcome(ui, sprig_cut_right(&rect, OUTCOME_WIDTH), comparison_twin(app, run));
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
        sprig_list_begin(app->ui, rect, &app->rules->differences, count, ROW_HEIGHT);
    size_t clicked = runs;
    int row = 0;
    for (int kind = RUNS_DIFFER_IN_ANSWER; kind >= RUNS_SAME; kind--) {
        for (size_t i = 0; i < runs && row < list.end; i++) {
            if ((int)comparison_difference(app, i) != kind)
                continue;
            if (row >= list.first && draw_row(app, sprig_list_row(app->ui, &list, row), i))
                clicked = i;
            row++;
        }
    }
    sprig_scroll_end(app->ui);
    if (clicked < runs)
        app_pick_run(app, clicked);
    return list.content.w;
}

void differences_draw(struct app *app, struct sprig_rect rect, struct differences_view view)
{
    const size_t runs = app->solver.result->solution.run_count;
    int count = 0;
    for (size_t i = 0; i < runs; i++)
        count += comparison_difference(app, i) != RUNS_SAME;
    if (count == 0 && !view.lists_all) {
        sprig_paragraph(app->ui, &rect, sprig_muted,
                        "The contest's rules give the same routes here.");
        return;
    }
    struct sprig_rect heading = sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT);
    heading.w = draw_rows(app, rect, view.lists_all ? (int)runs : count);
    draw_heading(app->ui, heading, count, view.sides);
}

void rules_draw_differences(struct app *app, struct sprig_rect rect)
{
    static const char *const sides[] = {"Now", "Contest"};
    if (!comparison_result(app)) {
        results_draw_problems(app, rect);
        return;
    }
    const int room = 2 * SPRIG_HEADING_HEIGHT + SPRIG_GAP;
    if (app->solver.result->problems.count > 0 && rect.h > 2 * room)
        results_draw_problems(app, sprig_cut_bottom(&rect, room));
    differences_draw(app, rect, (struct differences_view){.sides = sides});
}

void twin_draw_route(struct draw_list *list, const struct rules *rules, const struct run *twin)
{
    const struct pen pen = {color_faded(OTHER_RULES_COLOR, 0.85),
                            .width = 2.6 * draw_route_width(list)};
    scene_draw_run(list, rules, twin, pen);
}

void twin_draw_runner(struct draw_list *list, const struct timeline *twin, double time)
{
    if (timeline_run(twin)->start.x < 0)
        return;
    struct pose pose = timeline_pose(twin, time);
    const double reach = (look_figure_scale(list) + draw_badge_size(list)) / 3;
    pose.opacity *= 0.7;
    look_draw_pose(list, &pose, OTHER_RULES_COLOR);
    draw_badge(list, vec_add(pose.at, (struct vec){reach, -reach}), side_names[1],
               OTHER_RULES_COLOR);
}

void rules_draw_other_routes(const struct app *app, struct draw_list *list)
{
    const struct rules_comparison *comparison = &app->rules->comparison;
    for (size_t i = 0; comparison_result(app) && i < app->playback.count; i++) {
        const struct run *run = timeline_run(app->playback.timelines[i]);
        const struct run *twin = comparison_twin(app, run);
        if (twin && comparison_difference(app, app->playback.runs[i]) != RUNS_SAME)
            twin_draw_route(list, level_rules(&comparison->solver.result->level), twin);
    }
}
