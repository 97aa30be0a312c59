#include "app/predict/predict_internal.h"

#include "app/course/course.h"
#include "app/results/results.h"
#include "app/shell/command.h"
#include "app/watch/watch.h"
#include "app/why/why.h"
#include "base/array.h"
#include "base/text.h"

#include <stdlib.h>

static const struct mode predict_mode;

/* A longer run is sped up to take this long. */
static const double longest_replay_seconds = 10;

static void forget(struct app *app)
{
    free(app->predict->guesses);
    free(app->predict->misses);
    *app->predict = (struct predict){0};
}

bool predict_is_on(const struct app *app)
{
    return app->home_mode == &predict_mode;
}

void predict_switch(struct app *app, bool on)
{
    forget(app);
    app_set_mode(app, on ? &predict_mode : &watch_mode);
}

/* Any change to the case or its rules is a new question. */
static void keep_up(struct app *app)
{
    struct predict *predict = app->predict;
    const struct case_result *result = predict_is_on(app) ? app_result(app) : NULL;
    if (result && result->revision == predict->revision)
        return;
    forget(app);
    if (!result || result->solution.run_count == 0)
        return;
    predict->guesses = calloc(result->solution.run_count, sizeof *predict->guesses);
    predict->misses = calloc(result->solution.run_count, sizeof *predict->misses);
    if (predict->guesses && predict->misses)
        predict->revision = result->revision;
}

const struct solution *predict_solution(const struct app *app)
{
    const struct case_result *result = app_result(app);
    return result && result->revision == app->predict->revision ? &result->solution : NULL;
}

struct label predict_question(const struct rules *rules)
{
    const char *start = results_start_name(rules);
    if (rules->actor_count > 0)
        return label_format("Who reaches what?");
    return label_format("Which %ss work?", text_uncapitalize(start).text);
}

void predict_touch_run(struct app *app, size_t run)
{
    if (!app->predict->is_checked)
        app->predict->guesses[run] ^= true;
    else if (predict_solution(app)->runs[run].outcome != OUTCOME_REACHED &&
             results_can_explain(app))
        why_open(app, run);
    else
        app_pick_run(app, run);
    app_redraw(app);
}

/* Commands */

static void toggle(struct app *app)
{
    predict_switch(app, !predict_is_on(app));
}

static bool is_on(const struct app *app, int value)
{
    (void)value;
    return predict_is_on(app);
}

static bool can_check(const struct app *app)
{
    return predict_solution(app) && (!app->predict->is_checked || course_has_next(app));
}

static void check(struct app *app)
{
    struct predict *predict = app->predict;
    const struct solution *solution = predict_solution(app);
    if (predict->is_checked) {
        command_run(app, command_named("level.next"));
        return;
    }
    for (size_t i = 0; i < solution->run_count; i++)
        if (predict->guesses[i] != (solution->runs[i].outcome == OUTCOME_REACHED))
            predict->misses[predict->miss_count++] = i;
    predict->is_checked = true;
    if (predict->miss_count == 0)
        course_note_prediction(app);
}

static const struct command commands[] = {
    {"predict.toggle", "Predict", "Hide the answer until you have given yours",
     .keys = {{SDLK_4, KMOD_CTRL}}, .without_document = true, .run = toggle, .checked = is_on},
    {"predict.check", "Check, and then go on", "Compare your answer with the solver's",
     .keys = {{SDLK_RETURN, 0}}, .mode = &predict_mode, .run = check, .enabled = can_check},
};

static bool bars(const struct app *app, const struct command *command)
{
    static const char *const tell_answer[] = {"file.export", "copy.case",  "copy.file",
                                              "search.open", "rules.edit", "rules.compare",
                                              "test.open",   "test.again"};
    if (!app->document || app->mode != &predict_mode || app->predict->is_checked)
        return false;
    for (size_t i = 0; i < COUNT_OF(tell_answer); i++)
        if (command == command_named(tell_answer[i]))
            return true;
    return command->opens != NULL;
}

static bool create(struct app *app, struct error *error)
{
    app->predict = calloc(1, sizeof *app->predict);
    return app->predict || error_no_memory(error);
}

static void destroy(struct app *app)
{
    if (app->predict)
        forget(app);
    free(app->predict);
}

const struct feature predict_feature = {
    .title = "Predict",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
    .sync = keep_up,
    .case_changed = forget,
    .bars = bars,
};

/* The mode */

static bool has_numbered_starts(const struct app *app)
{
    return document_rules(app->document)->actor_count == 0;
}

static void hide_run(struct app *app)
{
    app->predict->shows_run = false;
    playback_seek(&app->playback, 0);
}

static void show_run(struct app *app)
{
    app->predict->shows_run = true;
    playback_play(&app->playback);
}

static void tick(struct app *app)
{
    struct playback *playback = &app->playback;
    if (!playback->playing)
        return;
    const double speed = fmax(1, playback_duration(playback) / longest_replay_seconds);
    playback_advance(playback, app->screen.elapsed * speed / playback->speed);
    canvas_follow(&app->canvas, timeline_pose(playback->timelines[0], playback->time).at);
    app_redraw(app);
}

static void click(struct app *app, struct pointer pointer)
{
    const struct solution *solution = has_numbered_starts(app) ? predict_solution(app) : NULL;
    if (!solution || pointer.action != POINTER_CLICK || pointer.button != SDL_BUTTON_LEFT)
        return;
    for (size_t i = 0; i < solution->run_count; i++)
        if (point_equal(solution->runs[i].start, pointer.cell))
            predict_touch_run(app, i);
}

static void draw_guess(struct draw_list *list, struct point start)
{
    const struct vec corner = vec_add(cell_centre(start), (struct vec){0.5, 0.5});
    const uint32_t color = palettes[list->theme].notice;
    scene_draw_mark(list, start, color);
    draw_emblem(list, corner, ICON_CHECK, color);
}

static void draw_scene(struct app *app, struct draw_list *list)
{
    const struct predict *predict = app->predict;
    struct scene scene = canvas_scene(&app->canvas);
    scene.reach = NULL;
    scene.all_runs = false;
    scene.hide_outcomes = !predict->is_checked;
    if (!predict->shows_run)
        scene.timeline_count = 0;
    scene_draw(&scene, list);

    const struct solution *solution = has_numbered_starts(app) ? predict_solution(app) : NULL;
    for (size_t i = 0; solution && !predict->is_checked && i < solution->run_count; i++)
        if (predict->guesses[i])
            draw_guess(list, solution->runs[i].start);
}

static void describe(struct app *app, struct buffer *out)
{
    if (!app_name_cell(app, out))
        buffer_puts(out, app->predict->is_checked ? "Click any answer to see why"
                                                  : "The answer is hidden until you check");
}

static const char *instruction(const struct app *app)
{
    if (!app->predict->is_checked)
        return has_numbered_starts(app) ? "Tick each from which the goal is found."
                                        : "Tick the goals that each can get to.";
    return app->predict->miss_count > 0 ? "The boxes now show the answer; red ones you missed."
                                        : "You had it all right.";
}

static bool tell_aim(struct app *app, struct buffer *out)
{
    if (!app->predict->is_checked)
        buffer_printf(out, "%s ", predict_question(document_rules(app->document)).text);
    buffer_puts(out, instruction(app));
    return app->predict->is_checked;
}

/* With no caption, the answer is presented. */
static void narrate(struct app *app, struct buffer *out)
{
    if (!app->predict->is_checked)
        buffer_printf(out, "%s Enter shows the answer.",
                      predict_question(document_rules(app->document)).text);
}

static const struct mode predict_mode = {
    .passing_tab = "Predict",
    .outlasts_document = true,
    .enter = hide_run,
    .leave = hide_run,
    .tick = tick,
    .pointer = click,
    .runs_picked = show_run,
    .draw_scene = draw_scene,
    .draw_panel = predict_draw_panel,
    .draw_bar = predict_draw_bar,
    .describe = describe,
    .tell_aim = tell_aim,
    .narrate = narrate,
};
