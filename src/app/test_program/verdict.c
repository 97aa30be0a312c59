/* A program's failure on show: its case on the canvas, with the disputed route playing. */
#include "app/test_program/test_program.h"

#include "app/files/files.h"
#include "app/shell/app.h"
#include "app/shell/command.h"
#include "base/number.h"
#include "draw/look.h"

static const double lead_in_seconds = 0.6, bystander_opacity = 0.22;
/* A longer route is sped up to take this long. */
static const double longest_replay_seconds = 10;

static const struct dispute *dispute_of(const struct app *app)
{
    return &app->test_program->tested->report.dispute;
}

static void show(struct app *app, void *state)
{
    (void)state;
    const struct finding *finding = &app->test_program->tested->finding;
    struct buffer text = {0};
    struct document_note failure = {0};
    struct document *document = NULL;
    finding_write_cases(finding, &text);
    if (buffer_check(&text, &failure.error))
        document =
            document_from_bytes("Failing case", text.data, text.size, finding->rules, &failure);
    buffer_free(&text);
    if (!document) {
        notice_show(&app->notice, TONE_BAD, "Cannot show the case: %s", failure.error.message);
        return;
    }
    app_set_document(app, document);
    app_show_case(app, finding->earlier);
    app_set_mode(app, &verdict_mode);
}

void verdict_open(struct app *app)
{
    files_ask_then(app, (struct next_action){.run = show});
}

struct timeline *verdict_timeline(const struct app *app)
{
    if (app->mode != &verdict_mode || dispute_of(app)->claim.size == 0 || app->playback.count == 0)
        return NULL;
    return app->test_program->verdict.attempt ? app->test_program->verdict.attempt
                                              : app->playback.timelines[0];
}

void verdict_replay(struct app *app)
{
    app->test_program->verdict.time = 0;
    app->test_program->verdict.playing = true;
    app->canvas.follows = true;
}

/* A shrunk level is crowded with markers, and only two of them matter. */
static void keep_only_disputed(struct verdict_view *view, const struct level *level,
                               const struct run *run)
{
    const struct rules *rules = level_rules(level);
    const struct grid *grid = &view->disputed.grid;
    struct error ignored; /* the others may as well stay */
    if (rules->actor_count == 0 || grid->cells || !level_copy(&view->disputed, level, &ignored))
        return;
    for (char *cell = grid->cells; cell < grid->cells + grid_area(grid); cell++)
        if (!tile_is_terrain(rules, *cell) && *cell != rules->actors[run->actor].symbol &&
            *cell != rules->goals[run->goal].symbol)
            *cell = level->puzzle->clear;
    view->stage = stage_create(&view->disputed, NULL, &ignored);
}

static void draw_bystanders(const struct verdict_view *view, const struct stage *all,
                            struct draw_list *list)
{
    for (size_t i = 0; i < all->marker_count; i++) {
        const struct stage_marker marker = all->markers[i];
        const struct figure figure = look_tile(level_rules(all->level), marker.tile);
        if (grid_get(&view->disputed.grid, marker.at) != marker.tile)
            draw_figure(list, &figure, cell_box(marker.at), bystander_opacity);
    }
}

static void enter(struct app *app)
{
    struct verdict_view *view = &app->test_program->verdict;
    const struct dispute *dispute = dispute_of(app);
    view->revision = document_revision(app->document);
    view->time = -lead_in_seconds;
    view->playing = true;
    view->panel.scroll = (struct sprig_scroll){0};
    /* Without the memory for it, the actor just stands there. */
    if (dispute->attempt.step_count > 0 || dispute->attempt.outcome == OUTCOME_LOST)
        view->attempt = timeline_create(app_level(app), &dispute->attempt, &(struct error){0});
}

static void leave(struct app *app)
{
    struct verdict_view *view = &app->test_program->verdict;
    timeline_free(view->attempt);
    stage_free(view->stage);
    grid_free(&view->disputed.grid);
    view->attempt = NULL;
    view->stage = NULL;
}

static void tick(struct app *app)
{
    struct verdict_view *view = &app->test_program->verdict;
    const struct dispute *dispute = dispute_of(app);
    /* Once saved, the case can be changed by another program, and is then not the one judged. */
    if (view->revision != document_revision(app->document)) {
        app_end_detour(app);
        return;
    }
    if (dispute->claim.size > 0 && app_result(app) && !app->playback.picked) {
        playback_choose(&app->playback, dispute->run_index);
        keep_only_disputed(view, app_level(app),
                           &app_result(app)->solution.runs[dispute->run_index]);
        app_redraw(app);
    }
    const struct timeline *timeline = verdict_timeline(app);
    if (!timeline || !view->playing || view->time >= timeline_duration(timeline))
        return;
    view->time +=
        app->screen.elapsed * fmax(1, timeline_duration(timeline) / longest_replay_seconds);
    canvas_follow(&app->canvas, timeline_pose(timeline, view->time).at);
    app_redraw(app);
}

static void draw_scene(struct app *app, struct draw_list *list)
{
    const struct dispute *dispute = dispute_of(app);
    struct timeline *timeline = verdict_timeline(app);
    struct scene scene = canvas_scene(&app->canvas);
    scene.timelines = &timeline;
    scene.timeline_count = timeline != NULL;
    scene.time = fmax(app->test_program->verdict.time, 0);
    if (app->test_program->verdict.stage)
        scene.stage = app->test_program->verdict.stage;
    scene_draw_ground(&scene, list);
    if (app->test_program->verdict.stage)
        draw_bystanders(&app->test_program->verdict, app->solver.stage, list);
    scene_draw_action(&scene, list);
    if (dispute->breaks_rules)
        scene_draw_mark(list, run_position(&dispute->attempt, dispute->false_step),
                        palettes[THEME_SCREEN].bad);
}

static void draw_bar(struct app *app, struct sprig_rect rect)
{
    const struct sprig_button back = {.label = "Back", .icon = {.symbol = SPRIG_LEFT}};
    command_custom_button(app, sprig_cut_left(&rect, sprig_button_width(app->ui, back)),
                          "test.close", back);
    command_custom_button(app, sprig_cut_right(&rect, command_button_width(app, "test.again")),
                          "test.again",
                          (struct sprig_button){.label = "Test again", .look = SPRIG_PRIMARY});
    sprig_cut_left(&rect, SPRIG_GAP);
    command_icon_button(app, sprig_cut_left(&rect, SPRIG_CONTROL_HEIGHT), "test.replay");
    const struct timeline *timeline = verdict_timeline(app);
    if (!timeline || timeline_run(timeline)->step_count == 0)
        return;
    const struct sprig_slider slider = {.id = "Scrubber", .max = timeline_duration(timeline)};
    double time = double_clamp(app->test_program->verdict.time, 0, slider.max);
    if (sprig_slider(app->ui, sprig_inset(rect, SPRIG_PADDING, 0), slider, &time)) {
        app->test_program->verdict.time = time;
        app->test_program->verdict.playing = false;
        app_redraw(app);
    }
}

static void draw_panel(struct app *app, struct sprig_rect rect)
{
    const struct report *report = &app->test_program->tested->report;
    struct sprig_rect title = sprig_cut_row(&rect);
    const struct sprig_button copy = {.label = "Copy", .look = SPRIG_LINK};
    command_custom_button(app, sprig_cut_right(&title, sprig_button_width(app->ui, copy)),
                          "test.copy", copy);
    sprig_label(app->ui, title, sprig_colored(sprig_title, sprig_theme.bad), report->title);
    if (report_panel_draw(&app->test_program->verdict.panel, app->ui, rect, report))
        app_redraw(app);
}

static void describe(struct app *app, struct buffer *out)
{
    if (app_name_cell(app, out) || !verdict_timeline(app))
        return;
    buffer_puts(out, dispute_of(app)->breaks_rules
                         ? "This is the program's route. It breaks the rules in the framed cell"
                         : "This is what happens by the rules");
}

const struct mode verdict_mode = {
    .is_detour = true,
    .enter = enter,
    .leave = leave,
    .tick = tick,
    .draw_scene = draw_scene,
    .draw_panel = draw_panel,
    .draw_bar = draw_bar,
    .describe = describe,
};
