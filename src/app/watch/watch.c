#include "app/watch/watch.h"

#include "app/results/results.h"
#include "app/shell/app.h"
#include "app/shell/command.h"
#include "base/array.h"
#include "base/number.h"

enum { SPEED_WIDTH = 74, WIDE_BAR = 560 };

static const double patient_minutes = 2;
static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8, 16, 64, 256, 1024};
static const char *const speed_names[] = {"¼×", "½×",  "1×",  "2×",   "4×",
                                          "8×", "16×", "64×", "256×", "1024×"};

static struct vec runner_place(const struct playback *playback)
{
    return timeline_pose(playback->timelines[0], playback->time).at;
}

static void follow_runner(struct app *app)
{
    const struct run *run = playback_run(&app->playback);
    if (run && run->start.x >= 0)
        canvas_follow(&app->canvas, runner_place(&app->playback));
}

/* A run that can be watched move by move is watched from close by. */
static void start_playing(struct app *app)
{
    struct playback *playback = &app->playback;
    playback_play(playback);
    if (!playback->playing)
        return;
    const double minutes = (playback->stop_at - playback->time) / playback->speed / 60;
    if (minutes >= patient_minutes)
        notice_show(&app->notice, TONE_PLAIN, "This takes %.0f minutes. Press ↑ to go faster.",
                    minutes);
    else if (app->canvas.follows && !app->canvas.camera.moved && !app->canvas.stays_wide)
        canvas_close_in(&app->canvas, runner_place(playback));
}

/* Commands */

static bool has_run(const struct app *app)
{
    return app->playback.count > 0;
}

static void play_or_pause(struct app *app)
{
    if (app->playback.playing)
        playback_seek(&app->playback, app->playback.time);
    else
        start_playing(app);
}

static void step(struct app *app, int way)
{
    (way > 0 ? playback_step_forward : playback_step_back)(&app->playback);
    follow_runner(app);
}

static void go_to_end(struct app *app, int way)
{
    playback_seek(&app->playback, way > 0 ? INFINITY : 0);
    follow_runner(app);
}

static int speed_index(const struct playback *playback)
{
    int index = 0;
    while (index + 1 < SPRIG_COUNT(speeds) && speeds[index] < playback->speed)
        index++;
    return index;
}

static void change_speed(struct app *app, int by)
{
    app->playback.speed =
        speeds[int_clamp(speed_index(&app->playback) + by, 0, SPRIG_COUNT(speeds) - 1)];
}

static bool is_following(const struct app *app, int value)
{
    (void)value;
    return app->canvas.follows && !camera_shows_all(&app->canvas.camera);
}

static void toggle_follow(struct app *app)
{
    struct camera *camera = &app->canvas.camera;
    app->canvas.follows = !is_following(app, 0);
    if (!app->canvas.follows)
        return;
    const struct vec place = runner_place(&app->playback);
    canvas_close_in(&app->canvas, place);
    if (camera_shows_all(camera))
        camera_zoom_at(camera, camera_to_pixel(camera, place), 2);
    follow_runner(app);
}

static const struct command commands[] = {
    {"watch.play", "Play or pause", .keys = {{SDLK_SPACE, 0}}, .mode = &watch_mode,
     .run = play_or_pause, .enabled = has_run},
    {"watch.back", "One step back", .icon = ICON_STEP_BACK, .keys = {{SDLK_LEFT, 0}},
     .mode = &watch_mode, .repeats = true, .choose = step, .value = -1, .enabled = has_run},
    {"watch.forward", "One step forward", .icon = ICON_STEP_FORWARD, .keys = {{SDLK_RIGHT, 0}},
     .mode = &watch_mode, .repeats = true, .choose = step, .value = 1, .enabled = has_run},
    {"watch.start", "To the start", .icon = ICON_TO_START, .keys = {{SDLK_HOME, 0}},
     .mode = &watch_mode, .choose = go_to_end, .value = -1, .enabled = has_run},
    {"watch.end", "To the end", .icon = ICON_TO_END, .keys = {{SDLK_END, 0}}, .mode = &watch_mode,
     .choose = go_to_end, .value = 1, .enabled = has_run},
    {"watch.faster", "Faster", .keys = {{SDLK_UP, 0}}, .mode = &watch_mode, .choose = change_speed,
     .value = 1},
    {"watch.slower", "Slower", .keys = {{SDLK_DOWN, 0}}, .mode = &watch_mode,
     .choose = change_speed, .value = -1},
    {"watch.follow", "Follow the runner", .icon = ICON_FOLLOW, .keys = {{SDLK_f, 0}},
     .mode = &watch_mode, .run = toggle_follow, .enabled = has_run, .checked = is_following},
};

const struct feature watch_feature = {
    .title = "Watch",
    .commands = commands,
    .command_count = COUNT_OF(commands),
};

/* The mode */

static void pause_playback(struct app *app)
{
    playback_seek(&app->playback, app->playback.time);
}

static void tick(struct app *app)
{
    if (!app->playback.playing)
        return;
    playback_advance(&app->playback, app->screen.elapsed);
    follow_runner(app);
    app_redraw(app);
}

/* A click on a marker plays the runs that start or end there. */
static void click(struct app *app, struct pointer pointer)
{
    const struct case_result *result = app_result(app);
    if (pointer.action != POINTER_CLICK || pointer.button != SDL_BUTTON_LEFT || !result)
        return;
    const struct level *level = &result->level;
    const struct tile *tile = rules_tile(level_rules(level), grid_get(&level->grid, pointer.cell));
    if (!tile || tile->role == TILE_TERRAIN)
        return;
    for (size_t i = 0; i < result->solution.run_count; i++) {
        const struct run *run = &result->solution.runs[i];
        const bool ends_there = point_equal(run_position(run, run->step_count), pointer.cell);
        if (point_equal(run->start, pointer.cell)) {
            app_pick_runs(app, run->actor, -1);
            return;
        }
        if (tile->role == TILE_GOAL && run->outcome == OUTCOME_REACHED && ends_there) {
            app_pick_runs(app, -1, run->goal);
            return;
        }
    }
}

static void transport_button(struct app *app, struct sprig_rect *rect, const char *name)
{
    command_icon_button(app, sprig_cut_left(rect, SPRIG_CONTROL_HEIGHT), name);
    sprig_cut_left(rect, 4);
}

static void draw_transport(struct app *app, struct sprig_rect *rect)
{
    const bool wide = rect->w >= WIDE_BAR, playing = app->playback.playing;
    const struct sprig_button play = {
        .label = !wide     ? NULL
                 : playing ? "Pause"
                           : "Run",
        .icon = screen_icon(&app->screen, playing ? ICON_PAUSE : ICON_PLAY),
        .look = SPRIG_PRIMARY};
    transport_button(app, rect, "watch.start");
    transport_button(app, rect, "watch.back");
    command_custom_button(app, sprig_cut_left(rect, wide ? 84 : 40), "watch.play", play);
    sprig_cut_left(rect, 4);
    transport_button(app, rect, "watch.forward");
    transport_button(app, rect, "watch.end");
}

static void draw_scrubber(struct app *app, struct sprig_rect rect)
{
    struct playback *playback = &app->playback;
    const struct run *run = playback_run(playback);
    if (!run || playback_duration(playback) <= 0)
        return;
    const struct label widest = label_format("%zu / %zu", run->moves, run->moves);
    const int width = sprig_text_width(app->ui, sprig_muted, widest.text) + SPRIG_PADDING;
    sprig_labelf(app->ui, sprig_cut_right(&rect, width),
                 sprig_aligned(sprig_muted, SPRIG_ALIGN_CENTER), "%zu / %zu",
                 playback_move(playback), run->moves);

    const struct sprig_slider slider = {.id = "Scrubber",
                                        .max = playback_duration(playback),
                                        .color = app_actor_color(app, run->actor)};
    double time = playback->time;
    if (sprig_slider(app->ui, sprig_inset(rect, 4, 0), slider, &time)) {
        playback_seek(playback, time);
        follow_runner(app);
        app_redraw(app);
    }
}

static void draw_bar(struct app *app, struct sprig_rect rect)
{
    draw_transport(app, &rect);
    command_icon_button(app, sprig_cut_right(&rect, SPRIG_CONTROL_HEIGHT), "watch.follow");
    sprig_cut_right(&rect, 4);
    int speed = speed_index(&app->playback);
    if (sprig_dropdown(app->ui, sprig_cut_right(&rect, SPEED_WIDTH), "Speed", speed_names,
                       SPRIG_COUNT(speeds), &speed))
        app->playback.speed = speeds[speed];
    draw_scrubber(app, rect);
}

static void describe(struct app *app, struct buffer *out)
{
    if (app_describe_cell(app, out))
        return;
    if (app_result(app) || auto_solver_is_busy(&app->solver))
        buffer_puts(out, "Click a result to watch it; Shift+click runs several at once");
    else
        buffer_puts(out, "There is nothing to watch until this case is mended in Edit");
}

const struct mode watch_mode = {
    .leave = pause_playback,
    .tick = tick,
    .pointer = click,
    .runs_picked = start_playing,
    .draw_detail = results_draw_steps,
    .draw_bar = draw_bar,
    .describe = describe,
};
