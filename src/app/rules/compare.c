/* Watch, with the case under a second set of rules beside it or laid over it. */
#include "app/rules/rules_internal.h"

#include "app/files/files.h"
#include "app/results/results.h"
#include "app/watch/watch.h"
#include "base/number.h"
#include "draw/look.h"

enum { BADGE_SIDE = 20, WELL_MARGIN = 6 };

const char *const side_names[] = {"A", "B"};

static void compare_start(struct app *app, const struct rules_origin *rival)
{
    app->rival = *rival;
    app_set_mode(app, &compare_mode);
    app_sync(app);
    comparison_choose_telling_run(&app->comparison);
}

void compare_open(struct app *app)
{
    struct rules_origin rival = {.rules = rival_usual(document_rules(app->document))};
    rival_list_update(&app->rules->rivals, app->document, NULL);
    if (!rival.rules)
        rival.rules = rival_most_telling(&app->rules->rivals, app_result(app));
    compare_start(app, &rival);
}

static void compare_with_file(struct app *app, const struct rules_origin *origin)
{
    const struct puzzle *puzzle = origin->rules->puzzle;
    if (puzzle == document_puzzle(app->document))
        compare_start(app, origin);
    else
        app_tell(app, "Cannot compare them", "“%s” are rules for %ss, and this is a %s.",
                 origin->rules->name, puzzle->noun, document_puzzle(app->document)->noun);
}

/* The boards */

static bool is_side_by_side(const struct app *app)
{
    return !app->rules->overlaid;
}

static void draw_twin(struct draw_list *list, const struct timeline *twin, double time)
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

void compare_draw_board(struct canvas *canvas, const struct scene *scene,
                        const struct rules_comparison *laid_over, struct draw_list *list)
{
    canvas_draw_ground(canvas, scene, list);
    if (laid_over)
        comparison_draw_routes(laid_over, list);
    scene_draw_action(scene, list);
    for (size_t i = 0; laid_over && i < laid_over->playback.count; i++)
        draw_twin(list, laid_over->playback.timelines[i], scene->time);
}

static void draw_scene(struct app *app, struct draw_list *list)
{
    const struct scene scene = canvas_scene(&app->canvas);
    compare_draw_board(&app->canvas, &scene, is_side_by_side(app) ? NULL : &app->comparison, list);
}

static void draw_second_scene(struct app *app, struct draw_list *list)
{
    struct canvas canvas = app->canvas;
    canvas.solver = &app->comparison.solver;
    canvas.playback = &app->comparison.playback;
    struct scene scene = canvas_scene(&canvas);
    scene.time = app->playback.time;
    if (scene.stage)
        canvas_draw_scene(&canvas, &scene, list);
}

static const struct rules *rules_of_side(const struct app *app, int side)
{
    return side == 0 ? document_rules(app->document) : app->rival.rules;
}

static void draw_side_badge(struct sprig *ui, struct sprig_rect *row, int side)
{
    const struct sprig_rect badge =
        sprig_center(sprig_cut_left(row, BADGE_SIDE), BADGE_SIDE, BADGE_SIDE);
    sprig_fill(ui, badge, BADGE_SIDE / 2,
               side == 0 ? sprig_theme.text : screen_color(OTHER_RULES_COLOR));
    sprig_label(ui, badge,
                (struct sprig_style){SPRIG_SEMIBOLD, 12, sprig_theme.on_accent, SPRIG_ALIGN_CENTER},
                side_names[side]);
    sprig_cut_left(row, SPRIG_GAP);
}

struct label compare_name_outcome(const struct app *app, int side)
{
    const struct run *run = playback_run(side == 0 ? &app->playback : &app->comparison.playback);
    if (run)
        return rules_name_outcome(rules_of_side(app, side), run);
    const bool is_absent = comparison_result(&app->comparison) && app->playback.count > 0;
    return label_format("%s", is_absent ? "Lacks him or his goal" : "");
}

static void draw_board_title(struct app *app, struct sprig_rect rect, int side)
{
    const struct rules *rules = rules_of_side(app, side);
    draw_side_badge(app->ui, &rect, side);
    const int width = sprig_text_width(app->ui, sprig_strong, rules->name) + 2 * SPRIG_GAP;
    sprig_label(app->ui, sprig_cut_left(&rect, width), sprig_strong, rules->name);
    const struct label outcome = compare_name_outcome(app, side);
    if (sprig_text_width(app->ui, sprig_small, outcome.text) <= rect.w)
        sprig_label(app->ui, rect, sprig_small, outcome.text);
}

/* The panel */

static void draw_rivals(struct app *app, struct sprig_rect rect)
{
    struct rival_list *rivals = &app->rules->rivals;
    const char *names[RIVALS_MOST + 1];
    int chosen = 0;
    rival_list_update(rivals, app->document, app->rival.rules);
    for (int i = 0; i < rivals->count; i++) {
        names[i] = rivals->items[i]->name;
        chosen = rivals->items[i] == app->rival.rules ? i : chosen;
    }
    names[rivals->count] = "A rules file…";
    if (!sprig_dropdown(app->ui, rect, "Other rules", names, rivals->count + 1, &chosen))
        return;
    if (chosen == rivals->count)
        files_pick_rules_for(app, compare_with_file);
    else if (rivals->items[chosen] != app->rival.rules)
        compare_start(app, &(struct rules_origin){.rules = rivals->items[chosen]});
}

static const char *answer_of(const struct auto_solver *solver)
{
    if (solver->result && solver->result->solved)
        return buffer_text(&solver->result->solution.answer);
    return auto_solver_is_busy(solver) ? "Solving…" : "No answer";
}

static void draw_answers(struct app *app, struct sprig_rect *rect)
{
    struct sprig *ui = app->ui;
    const struct sprig_style style = {.face = SPRIG_MONO, .size = 12};
    const char *const answers[] = {answer_of(&app->solver), answer_of(&app->comparison.solver)};
    const int width = sprig_column(*rect, 0, 2).w - 2 * WELL_MARGIN;
    const int height = int_max(sprig_paragraph_height(ui, width, style, answers[0]),
                               sprig_paragraph_height(ui, width, style, answers[1]));
    const struct sprig_rect headings = sprig_cut_top(rect, SPRIG_HEADING_HEIGHT);
    const struct sprig_rect wells = sprig_cut_top(rect, height + 2 * WELL_MARGIN);
    for (int side = 0; side < 2; side++) {
        struct sprig_rect well = sprig_column(wells, side, 2);
        sprig_heading(ui, sprig_column(headings, side, 2),
                      label_format("Answer %s", side_names[side]).text);
        sprig_fill(ui, well, SPRIG_RADIUS, sprig_theme.backdrop);
        well = sprig_inset(well, WELL_MARGIN, WELL_MARGIN);
        sprig_paragraph(ui, &well, style, answers[side]);
    }
    sprig_cut_top(rect, SPRIG_GAP);
}

static void draw_panel(struct app *app, struct sprig_rect rect)
{
    static const char *const layouts[] = {"Side by side", "Overlaid"};
    struct sprig *ui = app->ui;
    struct sprig_rect own = sprig_cut_row(&rect), other = sprig_cut_row(&rect);
    const struct sprig_button done = {"Done", .tip = "Back to Watch", .key = "Esc"};
    const bool is_done =
        sprig_button(ui, sprig_cut_right(&own, sprig_button_width(ui, done)), done);
    draw_side_badge(ui, &own, 0);
    sprig_label(ui, sprig_inset(own, 4, 0), sprig_strong, rules_of_side(app, 0)->name);
    draw_side_badge(ui, &other, 1);
    draw_rivals(app, other);
    int layout = app->rules->overlaid;
    if (sprig_segments(ui, sprig_cut_row(&rect), layouts, SPRIG_COUNT(layouts), &layout))
        app_redraw(app);
    app->rules->overlaid = layout;
    results_draw_overlays(app, &rect);
    draw_answers(app, &rect);
    if (comparison_result(&app->comparison))
        results_draw_differences(app, rect,
                                 (struct differences_view){side_names, .lists_all = true});
    else
        results_draw_problems(app, rect);
    if (is_done)
        app_set_mode(app, &watch_mode);
}

/* The mode. Its playback is Watch's. */

static const struct rules *other_rules(struct app *app)
{
    const struct puzzle *puzzle = document_puzzle(app->document);
    /* A file that is reloaded may have become another puzzle's. */
    if (!app->rival.rules || app->rival.rules->puzzle != puzzle)
        app->rival = (struct rules_origin){.rules = puzzle->contest_rules()};
    return app->rival.rules;
}

static void leave(struct app *app)
{
    watch_mode.leave(app);
}

static void tick(struct app *app)
{
    watch_mode.tick(app);
}

static void click(struct app *app, struct pointer pointer)
{
    watch_mode.pointer(app, pointer);
}

static void play(struct app *app)
{
    watch_mode.runs_picked(app);
}

static void draw_bar(struct app *app, struct sprig_rect rect)
{
    watch_mode.draw_bar(app, rect);
}

static void step(struct app *app, int way)
{
    watch_mode.step(app, way);
}

static void describe(struct app *app, struct buffer *out)
{
    if (!app_describe_cell(app, out))
        buffer_puts(out, "Click a route in the list to watch it under both rules");
}

static void narrate(struct app *app, struct buffer *out)
{
    for (int side = 0; side < 2 && app->playback.count > 0; side++)
        buffer_printf(out, "%s%s · %s: %s", side > 0 ? "\n" : "", side_names[side],
                      rules_of_side(app, side)->name, compare_name_outcome(app, side).text);
}

static bool take_key(struct app *app, struct shortcut key)
{
    const bool leaves = shortcut_equal(key, (struct shortcut){SDLK_ESCAPE, 0});
    if (leaves)
        app_set_mode(app, &watch_mode);
    return leaves;
}

const struct mode compare_mode = {
    .extends = &watch_mode,
    .leave = leave,
    .tick = tick,
    .pointer = click,
    .runs_picked = play,
    .draw_bar = draw_bar,
    .key = take_key,
    .other_rules = other_rules,
    .draw_scene = draw_scene,
    .has_second_board = is_side_by_side,
    .draw_second_scene = draw_second_scene,
    .draw_board_title = draw_board_title,
    .draw_panel = draw_panel,
    .describe = describe,
    .narrate = narrate,
    .step = step,
    .exhibit = compare_exhibit,
};
