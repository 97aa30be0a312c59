#include "app/watch/watch.h"

#include "app/results/results.h"
#include "app/shell/app.h"
#include "app/shell/transport.h"
#include "base/array.h"
#include "explain/words.h"

static const double patient_minutes = 2;

static struct vec runner_place(const struct playback *playback)
{
    return timeline_pose(playback->timelines[0], playback->time).at;
}

static void follow_runner(struct canvas *canvas)
{
    const struct run *run = playback_run(canvas->playback);
    if (run && run->start.x >= 0)
        canvas_follow(canvas, runner_place(canvas->playback));
}

/* A run that can be watched move by move is watched from close by, unless it is being compared:
 * its twin would soon be out of sight. */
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
    else if (app->canvas.follows && !app->canvas.camera.moved && !app->canvas.stays_wide &&
             !app->comparison.document)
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
    follow_runner(&app->canvas);
}

static void go_to_end(struct app *app, int way)
{
    playback_seek(&app->playback, way > 0 ? INFINITY : 0);
    follow_runner(&app->canvas);
}

static bool is_following(const struct app *app, int value)
{
    (void)value;
    return canvas_is_following(&app->canvas);
}

static void toggle_follow(struct app *app)
{
    canvas_toggle_following(&app->canvas, runner_place(&app->playback));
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
    {"watch.faster", "Faster", .keys = {{SDLK_UP, 0}}, .mode = &watch_mode,
     .choose = transport_change_speed, .value = 1},
    {"watch.slower", "Slower", .keys = {{SDLK_DOWN, 0}}, .mode = &watch_mode,
     .choose = transport_change_speed, .value = -1},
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
    follow_runner(&app->canvas);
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

static void draw_bar(struct app *app, struct sprig_rect rect)
{
    struct playback *playback = &app->playback;
    const struct run *run = playback_run(playback);
    struct transport transport = {"watch", playback->playing, playback->time,
                                  .duration = playback_duration(playback)};
    if (run) {
        transport.done = playback_move(playback);
        transport.total = run->moves;
        transport.color = app_actor_color(app, run->actor);
    }
    if (transport_draw(app, rect, &transport)) {
        playback_seek(playback, transport.time);
        follow_runner(&app->canvas);
    }
}

static void narrate(struct app *app, struct buffer *out)
{
    const struct playback *playback = &app->playback;
    const struct run *run = playback_run(playback);
    if (!run)
        return;
    const struct rules *rules = document_rules(app->document);
    const struct timeline *timeline = playback->timelines[0];
    buffer_printf(out, "%s · ", look_title(rules, run, playback->count).text);
    if (playback->time >= timeline_time_of(timeline, run->step_count))
        buffer_printf(out, "%s%s", rules_name_outcome(rules, run).text, run->moves ? " · " : "");
    if (run->moves > 0)
        buffer_printf(out, "%zu of %s", playback_move(playback),
                      words_count(run->moves, rules->puzzle->unit).text);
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
    .narrate = narrate,
    .step = step,
};
