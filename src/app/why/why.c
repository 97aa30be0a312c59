#include "app/why/why.h"

#include "app/results/results.h"
#include "app/shell/app.h"
#include "app/shell/command.h"
#include "app/watch/watch.h"
#include "app/why/view.h"
#include "base/array.h"
#include "base/number.h"

#include <stdlib.h>

static const struct mode why_mode;

/* A longer run is sped up to take this long. */
static const double longest_replay_seconds = 8;
static const double progress_frame_seconds = 0.1;

static void forget(struct app *app)
{
    explain_job_free(app->why->job);
    *app->why = (struct why){.time = INFINITY};
}

static bool is_up_to_date(const struct app *app)
{
    const struct explain_job *job = app->why->job;
    return job && job->question.run_index == app->playback.runs[0] &&
           job->revision == document_case_revision(app->document, app->case_index);
}

static void bring_into_view(struct canvas *canvas, const struct explanation *explanation)
{
    const struct box visible = camera_visible(&canvas->camera);
    if (box_overlaps(cell_box(explanation->clues[CLUE_END]), visible) &&
        box_overlaps(cell_box(explanation->goal), visible))
        return;
    canvas->gliding = false;
    camera_fit(&canvas->camera);
}

static void advance(struct canvas *canvas, struct explain_job *job)
{
    const enum explain_phase phase = job->phase;
    explain_job_advance(job);
    if (job->phase != phase)
        screen_redraw(canvas->screen);
    if (phase == PHASE_EXPLAINING && explain_job_is_explained(job))
        bring_into_view(canvas, &job->explanation);
    if (job->running)
        screen_wake_at(canvas->screen, canvas->screen->now + JOB_POLL_SECONDS);
}

/* Keeps the job about the chosen run of the case as it is now, as long as that run fails. */
static void keep_up(struct app *app)
{
    struct why *why = app->why;
    if (!is_up_to_date(app)) {
        forget(app);
        const struct case_result *result = app_result(app);
        const struct run *run = playback_run(&app->playback);
        if (!result && auto_solver_is_busy(&app->solver))
            return;
        if (!result || !run || run->outcome == OUTCOME_REACHED) {
            app_end_detour(app);
            return;
        }
        why->job = explain_job_start(result, app->playback.runs[0]);
        app_redraw(app);
    }
    if (why->job) {
        advance(&app->canvas, why->job);
    } else {
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to explain this.");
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
    return is_up_to_date(app) && explain_job_has_repair(app->why->job);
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
    const struct repair *repair = &app->why->job->repair;
    struct error error;
    if (!document_replace_case(app->document, app->case_index, &repair->level.grid, &error)) {
        notice_show(&app->notice, TONE_BAD, "The repair was not applied: %s", error.message);
        return;
    }
    /* Ctrl+Z must be able to take the repair back. */
    app_set_mode(app, app->home_mode->has_own_undo ? &watch_mode : app->home_mode);
    if (app->mode == &watch_mode && app_result(app))
        playback_play(&app->playback);
    notice_show(&app->notice, TONE_GOOD, "Repair applied. Ctrl+Z takes it back.");
}

static bool is_searching(const struct app *app)
{
    return explain_job_is_searching(app->why->job);
}

static void stop_search(struct app *app)
{
    explain_job_stop(app->why->job);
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
        explain_job_free(app->why->job);
    free(app->why);
}

const struct feature why_feature = {
    .title = "Why?",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
};

/* The mode */

static void tick(struct app *app)
{
    struct why *why = app->why;
    keep_up(app);
    if (explain_job_is_searching(why->job))
        screen_redraw_at(&app->screen, app->screen.now + progress_frame_seconds);
    const struct timeline *timeline = why_timeline(why);
    if (!timeline || why->time >= timeline_duration(timeline))
        return;
    why->time +=
        app->screen.elapsed * fmax(1, timeline_duration(timeline) / longest_replay_seconds);
    canvas_follow(&app->canvas, timeline_pose(timeline, why->time).at);
    app_redraw(app);
}

static void draw_scene(struct app *app, struct draw_list *list)
{
    const struct scene scene = {.stage = app->solver.stage,
                                .grid = canvas_shows(&app->canvas, OVERLAY_GRID),
                                .sight_lines = canvas_shows(&app->canvas, OVERLAY_SIGHT)};
    why_draw_picture(app->why, scene, list);
}

static void draw_panel(struct app *app, struct sprig_rect rect)
{
    enum { ROOM_FOR_RUNS = 520, RUNS_HEIGHT = 310 };
    results_draw_output(app, &rect);
    /* The words come before the choice of other runs, and a long list must leave room for them. */
    if (rect.h >= ROOM_FOR_RUNS) {
        const struct sprig_rect words = sprig_cut_bottom(&rect, rect.h - RUNS_HEIGHT);
        results_draw_runs(app, &rect);
        rect.h += words.h;
    }
    const struct point clicked = why_draw_words(app->why, app->ui, rect);
    if (clicked.x >= 0)
        canvas_reveal(&app->canvas, clicked);
}

static const char *main_command(const struct explain_job *job)
{
    if (explain_job_is_searching(job))
        return "why.stop";
    if (job && (job->stopping || job->phase == PHASE_STOPPED))
        return "why.search";
    return "why.apply";
}

static void draw_bar(struct app *app, struct sprig_rect rect)
{
    enum { VIEW_WIDTH = 84 };
    const char *name = main_command(app->why->job);
    const struct sprig_button main = {.label = command_named(name)->label,
                                      .look = explain_job_has_repair(app->why->job) ? SPRIG_PRIMARY
                                                                                    : SPRIG_NORMAL};
    const struct sprig_button back = {.label = "Back", .icon = {.symbol = SPRIG_LEFT}};
    command_custom_button(app, sprig_cut_left(&rect, sprig_button_width(app->ui, back)),
                          "why.close", back);
    const struct sprig_rect last = sprig_cut_right(&rect, command_button_width(app, "why.stop"));

    rect = sprig_center(rect, 2 * (VIEW_WIDTH + 4) + SPRIG_CONTROL_HEIGHT, rect.h);
    command_button(app, sprig_cut_left(&rect, VIEW_WIDTH), "why.before");
    sprig_cut_left(&rect, 4);
    command_button(app, sprig_cut_left(&rect, VIEW_WIDTH), "why.after");
    sprig_cut_left(&rect, 4);
    command_icon_button(app, rect, "why.replay");
    command_custom_button(app, last, name, main);
}

static void describe(struct app *app, struct buffer *out)
{
    if (!app_describe_cell(app, out))
        buffer_puts(out, "Click a line of the legend to go to its place");
}

static void narrate(struct app *app, struct buffer *out)
{
    why_tell(app->why, out);
}

static void step(struct app *app, int way)
{
    if (can_replay(app))
        show_view(app, way > 0 && has_repair(app) ? VIEW_REPAIRED : VIEW_AS_IT_IS);
}

static bool exhibit(struct app *app, struct exhibit *exhibit, struct error *error)
{
    return why_exhibit(app->why, exhibit, error);
}

static const struct mode why_mode = {
    .is_detour = true,
    .cites_cells = true,
    .leave = forget,
    .tick = tick,
    .draw_scene = draw_scene,
    .draw_panel = draw_panel,
    .draw_bar = draw_bar,
    .describe = describe,
    .narrate = narrate,
    .step = step,
    .exhibit = exhibit,
};
