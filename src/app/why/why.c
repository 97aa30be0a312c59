#include "app/why/why.h"

#include "app/play/play.h"
#include "app/shell/status.h"
#include "app/watch/watch.h"
#include "app/why/why_internal.h"
#include "base/array.h"

#include <stdlib.h>

static const struct mode why_mode;

/* A longer run is sped up to take this long. */
static const double longest_replay_seconds = 8;
static const double progress_frame_seconds = 0.1;

struct timeline *why_timeline(const struct why *why)
{
    if (!inquiry_is_explained(why->inquiry))
        return NULL;
    return why->view == VIEW_REPAIRED ? why->inquiry->success : why->inquiry->attempt;
}

static void forget(struct app *app)
{
    struct why *why = app->why;
    errand_drop(&why->dropped, why->inquiry ? &why->inquiry->errand : NULL);
    *why = (struct why){.dropped = why->dropped, .time = INFINITY};
}

static bool is_up_to_date(const struct app *app)
{
    const struct inquiry *inquiry = app->why->inquiry;
    return inquiry && inquiry->question.run_index == app->playback.runs[0] &&
           inquiry->revision == document_case_revision(app->document, app->case_index);
}

static void bring_into_view(struct app *app, const struct explanation *explanation)
{
    const struct box visible = camera_visible(&app->canvas.camera);
    if (box_overlaps(cell_box(explanation->end), visible) &&
        box_overlaps(cell_box(explanation->goal), visible))
        return;
    app->canvas.gliding = false;
    camera_fit(&app->canvas.camera);
}

/* Keeps the inquiry about the chosen run of the case as it is now, as long as that run fails. */
static void keep_up(struct app *app)
{
    struct why *why = app->why;
    if (!is_up_to_date(app)) {
        forget(app);
        const struct analysis *analysis = live_current(app);
        const struct run *run = playback_run(&app->playback);
        if (!analysis && live_is_busy(&app->live))
            return;
        if (!analysis || !run || run->outcome == OUTCOME_REACHED) {
            app_end_detour(app);
            return;
        }
        why->inquiry = inquiry_start(&analysis->level, analysis->revision, app->playback.runs[0]);
        app_redraw(app);
    }
    if (why->inquiry) {
        const bool was_explained = inquiry_is_explained(why->inquiry);
        inquiry_advance(app, why->inquiry);
        if (!was_explained && inquiry_is_explained(why->inquiry))
            bring_into_view(app, &why->inquiry->explanation);
    } else {
        notice_show(app, TONE_BAD, "There is not enough memory to explain this.");
        app_end_detour(app);
    }
}

void why_open(struct app *app, size_t run)
{
    playback_choose(&app->playback, run);
    app_set_mode(app, &why_mode);
    app_redraw(app);
}

/* Commands */

static bool can_replay(const struct app *app)
{
    return why_timeline(app->why) != NULL;
}

static bool has_repair(const struct app *app)
{
    return is_up_to_date(app) && inquiry_has_repair(app->why->inquiry);
}

static void replay(struct app *app)
{
    app->why->time = 0;
    app->canvas.follows = true;
}

static void show_view(struct app *app, int view)
{
    app->why->view = (enum why_view)view;
    replay(app);
}

static bool is_view(const struct app *app, int view)
{
    return app->why->view == (enum why_view)view;
}

static void apply(struct app *app)
{
    const struct repair *repair = &app->why->inquiry->repair;
    struct error error;
    if (!document_replace_case(app->document, app->case_index, &repair->level.grid, &error)) {
        notice_show(app, TONE_BAD, "The repair was not applied: %s", error.message);
        return;
    }
    /* In Play, undo takes back moves. */
    const bool was_playing = app->home_mode == &play_mode;
    app_set_mode(app, was_playing ? &watch_mode : app->home_mode);
    if (app->mode == &watch_mode && live_current(app))
        playback_play(&app->playback);
    notice_show(app, TONE_GOOD, "Repair applied. Ctrl+Z takes it back.");
}

static bool is_searching(const struct app *app)
{
    return inquiry_is_searching(app->why->inquiry);
}

static void stop_search(struct app *app)
{
    inquiry_stop(app->why->inquiry);
}

static const struct command commands[] = {
    {"why.close", "Back", "Back to the results", .keys = {{SDLK_ESCAPE, 0}}, .mode = &why_mode,
     .run = app_end_detour},
    {"why.replay", "Replay", "Play the run on show again", .icon = ICON_RESTART,
     .keys = {{SDLK_SPACE, 0}}, .mode = &why_mode, .run = replay, .enabled = can_replay},
    {"why.before", "As it is", "Watch how far he gets", .keys = {{SDLK_LEFT, 0}}, .mode = &why_mode,
     .choose = show_view, .value = VIEW_AS_IT_IS, .enabled = can_replay, .checked = is_view},
    {"why.after", "Repaired", "Watch him succeed with the repair", .keys = {{SDLK_RIGHT, 0}},
     .mode = &why_mode, .choose = show_view, .value = VIEW_REPAIRED, .enabled = has_repair,
     .checked = is_view},
    {"why.apply", "Apply repair", "Make this change, as one step that can be undone",
     .keys = {{SDLK_RETURN, 0}}, .mode = &why_mode, .run = apply, .enabled = has_repair},
    {"why.stop", "Cancel search", "Stop looking for a repair", .mode = &why_mode,
     .run = stop_search, .enabled = is_searching},
    {"why.search", "Search again", "Look for a repair again", .mode = &why_mode, .run = forget},
};

static bool create(struct app *app, struct error *error)
{
    app->why = calloc(1, sizeof *app->why);
    return app->why || error_no_memory(error);
}

static void destroy(struct app *app)
{
    if (app->why)
        errands_free(&app->why->dropped);
    free(app->why);
}

static void sweep(struct app *app)
{
    errands_sweep(app, &app->why->dropped);
}

const struct feature why_feature = {
    .title = "Why?",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
    .tick = sweep,
};

/* The mode */

static void tick(struct app *app)
{
    struct why *why = app->why;
    keep_up(app);
    if (inquiry_is_searching(why->inquiry))
        app_redraw_at(app, app->now + progress_frame_seconds);
    const struct timeline *timeline = why_timeline(why);
    if (!timeline || why->time >= timeline_duration(timeline))
        return;
    why->time += app->elapsed * fmax(1, timeline_duration(timeline) / longest_replay_seconds);
    canvas_follow(app, timeline_pose(timeline, why->time).at);
    app_redraw(app);
}

static void describe(struct app *app, struct buffer *out)
{
    if (!status_describe_cell(app, out))
        buffer_puts(out, "Click a line of the legend to go to its place");
}

static const struct mode why_mode = {
    .is_detour = true,
    .leave = forget,
    .tick = tick,
    .draw_scene = why_draw_scene,
    .draw_panel = why_draw_panel,
    .draw_bar = why_draw_bar,
    .describe = describe,
};
