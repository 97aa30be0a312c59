/* A program's failure on show: its case on the canvas, with the disputed route playing. */
#include "app/files/files.h"
#include "app/shell/status.h"
#include "app/test_program/test_program_internal.h"
#include "base/number.h"
#include "generate/scatter.h"

static const double lead_in_seconds = 0.6, bystander_opacity = 0.22;
/* A longer route is sped up to take this long. */
static const double longest_replay_seconds = 10;

static const struct dispute *dispute_of(const struct app *app)
{
    return &app->lab->tested->report.dispute;
}

static void show(struct app *app, void *state)
{
    (void)state;
    const struct finding *finding = &app->lab->tested->finding;
    struct buffer text = {0};
    struct document_note failure = {0};
    struct document *document = NULL;
    finding_write_cases(finding, &text);
    if (buffer_check(&text, &failure.error))
        document =
            document_from_bytes("Failing case", text.data, text.size, finding->puzzle, &failure);
    buffer_free(&text);
    if (!document) {
        notice_show(app, TONE_BAD, "Cannot show the case: %s", failure.error.message);
        return;
    }
    app_set_document(app, document);
    app_show_case(app, finding->earlier);
    app_set_mode(app, &verdict_mode);
}

void verdict_open(struct app *app)
{
    files_ask_then(app, (struct sequel){.run = show});
}

struct timeline *verdict_timeline(const struct app *app)
{
    if (app->mode != &verdict_mode || dispute_of(app)->claim.size == 0 || app->playback.count == 0)
        return NULL;
    return app->lab->attempt ? app->lab->attempt : app->playback.timelines[0];
}

void verdict_replay(struct app *app)
{
    app->lab->time = 0;
    app->lab->playing = true;
    app->canvas.follows = true;
}

/* A shrunk level is crowded with markers, and only two of them matter. */
static void send_off_bystanders(struct app *app, const struct run *run)
{
    struct lab *lab = app->lab;
    const struct level *level = app_level(app);
    struct grid *grid = &lab->cast_only.grid;
    struct error ignored; /* they may as well stay */
    if (level->puzzle->id != PUZZLE_PLATFORM || grid->cells ||
        !grid_copy(grid, &level->grid, &ignored))
        return;
    for (char *cell = grid->cells; cell < grid->cells + grid_area(grid); cell++)
        if (!tile_is_terrain(level->puzzle, *cell) &&
            *cell != platform_brothers[run->actor].symbol &&
            *cell != platform_goals[run->goal].symbol)
            *cell = PLATFORM_CLEAR;
    lab->cast_only.puzzle = level->puzzle;
    lab->stage = stage_create(&lab->cast_only, NULL, &ignored);
}

static void draw_bystanders(const struct app *app, struct draw_list *list)
{
    const struct stage *all = app->live.stage;
    for (size_t i = 0; i < all->marker_count; i++) {
        const struct stage_marker marker = all->markers[i];
        const struct figure figure = cast_tile(all->level->puzzle, marker.tile);
        if (grid_get(&app->lab->cast_only.grid, marker.at) != marker.tile)
            draw_figure(list, &figure, cell_box(marker.at), bystander_opacity);
    }
}

static void enter(struct app *app)
{
    struct lab *lab = app->lab;
    const struct dispute *dispute = dispute_of(app);
    lab->revision = document_revision(app->document);
    lab->time = -lead_in_seconds;
    lab->playing = true;
    lab->scroll = (struct sprig_scroll){0};
    /* Without the memory for it, the brother just stands there. */
    if (dispute->attempt.step_count > 0 || dispute->attempt.outcome == OUTCOME_LOST)
        lab->attempt = timeline_create(app_level(app), &dispute->attempt, &(struct error){0});
}

static void leave(struct app *app)
{
    struct lab *lab = app->lab;
    timeline_free(lab->attempt);
    stage_free(lab->stage);
    grid_free(&lab->cast_only.grid);
    lab->attempt = NULL;
    lab->stage = NULL;
}

static void tick(struct app *app)
{
    struct lab *lab = app->lab;
    const struct dispute *dispute = dispute_of(app);
    /* Once saved, the case can be changed by another program, and is then not the one judged. */
    if (lab->revision != document_revision(app->document)) {
        app_end_detour(app);
        return;
    }
    if (dispute->claim.size > 0 && live_current(app) && !app->playback.picked) {
        playback_choose(&app->playback, dispute->run_index);
        send_off_bystanders(app, &live_current(app)->solution.runs[dispute->run_index]);
        app_redraw(app);
    }
    const struct timeline *timeline = verdict_timeline(app);
    if (!timeline || !lab->playing || lab->time >= timeline_duration(timeline))
        return;
    lab->time += app->elapsed * fmax(1, timeline_duration(timeline) / longest_replay_seconds);
    canvas_follow(app, timeline_pose(timeline, lab->time).at);
    app_redraw(app);
}

static void draw_scene(struct app *app, struct draw_list *list)
{
    const struct dispute *dispute = dispute_of(app);
    struct timeline *timeline = verdict_timeline(app);
    struct scene scene = canvas_scene(app);
    scene.timelines = &timeline;
    scene.timeline_count = timeline != NULL;
    scene.time = fmax(app->lab->time, 0);
    if (app->lab->stage)
        scene.stage = app->lab->stage;
    scene_draw_ground(&scene, list);
    if (app->lab->stage)
        draw_bystanders(app, list);
    scene_draw_action(&scene, list);
    if (dispute->breaks_rules)
        scene_draw_mark(list, run_position(&dispute->attempt, dispute->false_step),
                        palettes[THEME_SCREEN].bad);
}

static void draw_bar(struct app *app, struct sprig_rect rect)
{
    const struct sprig_button back = {.label = "Back", .icon = {.symbol = SPRIG_LEFT}};
    command_custom_button(app, sprig_cut_left(&rect, sprig_button_width(app->ui, back)),
                          "lab.close", back);
    command_custom_button(app, sprig_cut_right(&rect, command_button_width(app, "lab.again")),
                          "lab.again",
                          (struct sprig_button){.label = "Test again", .look = SPRIG_PRIMARY});
    sprig_cut_left(&rect, SPRIG_GAP);
    command_icon_button(app, sprig_cut_left(&rect, SPRIG_CONTROL_HEIGHT), "lab.replay");
    const struct timeline *timeline = verdict_timeline(app);
    if (!timeline || timeline_run(timeline)->step_count == 0)
        return;
    const struct sprig_slider slider = {.id = "Scrubber", .max = timeline_duration(timeline)};
    double time = double_clamp(app->lab->time, 0, slider.max);
    if (sprig_slider(app->ui, sprig_inset(rect, SPRIG_PADDING, 0), slider, &time)) {
        app->lab->time = time;
        app->lab->playing = false;
        app_redraw(app);
    }
}

static void describe(struct app *app, struct buffer *out)
{
    if (status_name_cell(app, out) || !verdict_timeline(app))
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
    .draw_panel = verdict_draw_panel,
    .draw_bar = draw_bar,
    .describe = describe,
};
