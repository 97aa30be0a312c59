/* A program's failure on show: its case on the canvas, with the disputed route playing. */
#include "app/files/files.h"
#include "app/lab/parts.h"
#include "app/status.h"
#include "base/number.h"

static const double lead_in_seconds = 0.6;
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
    return app->lab->imagined ? app->lab->imagined : app->playback.timelines[0];
}

void verdict_replay(struct app *app)
{
    app->lab->time = 0;
    app->lab->playing = true;
    app->canvas.follows = true;
}

static void enter(struct app *app)
{
    struct lab *lab = app->lab;
    const struct dispute *dispute = dispute_of(app);
    lab->time = -lead_in_seconds;
    lab->playing = true;
    lab->scroll = (struct sprig_scroll){0};
    /* Without the memory for it, the brother just stands there, which is also the truth. */
    if (dispute->imagined.step_count > 0)
        lab->imagined = timeline_create(app_level(app), &dispute->imagined, &(struct error){0});
}

static void leave(struct app *app)
{
    timeline_free(app->lab->imagined);
    app->lab->imagined = NULL;
}

static void tick(struct app *app)
{
    struct lab *lab = app->lab;
    const struct dispute *dispute = dispute_of(app);
    if (dispute->claim.size > 0 && live_current(app) && !app->playback.picked) {
        playback_choose(&app->playback, dispute->run_index);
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
    canvas_draw_scene(app, &scene, list);
    if (app->lab->imagined)
        scene_draw_mark(list, run_position(&dispute->imagined, dispute->false_step),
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
    buffer_puts(out, app->lab->imagined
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
