#include "app/play/play.h"

#include "app/course/course.h"
#include "app/play/play_internal.h"
#include "app/shell/app.h"
#include "explain/words.h"
#include "export/exhibit.h"

static void enter(struct app *app)
{
    play_keep_up(app);
}

static void update_preview(struct app *app)
{
    struct play *play = app->play;
    const struct point cell = app_hovered_cell(app);
    if (point_equal(cell, play->previewed) || !play_finds_ways_at_once(play) ||
        !play_leads_the_way(app))
        return;
    struct error ignored;
    run_free(&play->preview);
    session_find_way(&play->session, cell, &play->preview, &ignored);
    play->previewed = cell;
    app_redraw(app);
}

static void tick(struct app *app)
{
    struct play *play = app->play;
    if (!play_keep_up(app))
        return;
    play_poll_jobs(app);
    if (!play->timeline)
        return;
    const double end = timeline_duration(play->timeline);
    if (play->time < end) {
        const double speed = play_has_arrived(play) ? 1 : play->speed;
        play->time = fmin(play->time + app->screen.elapsed * speed, end);
        canvas_follow(&app->canvas, timeline_pose(play->timeline, play->time).at);
        app_redraw(app);
    } else if (play->pointing) {
        update_preview(app);
    }
}

/* Where each entrance has an actor, a click on one before a run or after it starts from there. */
static bool choose_start_at(struct app *app, struct point cell)
{
    const struct session *session = &app->play->session;
    const struct solution *solution = &app->solver.result->solution;
    if (session->rules->actor_count > 0 || (session->run.moves > 0 && !session_is_over(session)))
        return false;
    for (size_t i = 0; i < solution->run_count; i++) {
        if (point_equal(solution->runs[i].start, cell)) {
            play_choose(app, i);
            return true;
        }
    }
    return false;
}

static void point(struct app *app, struct pointer pointer)
{
    app_sync(app);
    if (!play_keep_up(app))
        return;
    app->play->pointing = true;
    if (pointer.action == POINTER_CLICK && pointer.button == SDL_BUTTON_LEFT &&
        !choose_start_at(app, pointer.cell))
        play_go_to(app, pointer.cell);
}

static void draw_scene(struct app *app, struct draw_list *list)
{
    const struct play *play = app->play;
    struct scene scene = canvas_scene(&app->canvas);
    scene.timelines = &play->timeline;
    scene.timeline_count = play->timeline != NULL;
    scene.time = play->time;
    scene.hide_numbers = scene.collects_all = true;
    canvas_draw_scene(&app->canvas, &scene, list);
    if (play->timeline)
        play_draw_marks(play, app_hovered_cell(app), list);
}

static void describe(struct app *app, struct buffer *out)
{
    const struct play *play = app->play;
    if (!app_name_cell(app, out))
        buffer_puts(out, "Steer with the keys shown, or click a cell to go there");
    else if (play->preview.moves > 0 && point_equal(play->previewed, app_hovered_cell(app)))
        buffer_printf(out, " · %s from here",
                      words_count(play->preview.moves, play->session.level.puzzle->unit).text);
}

static bool tell_aim(struct app *app, struct buffer *out)
{
    const struct play *play = app->play;
    if (!play_keep_up(app))
        return false;
    const struct session *session = &play->session;
    session->game->tell_aim(session, play_guide(play), out);
    return course_tell_standing(app, session->run.actor, out) && play_is_won(play);
}

static void tell_progress(const struct session *session, struct buffer *out)
{
    const struct rules *rules = session->rules;
    const unsigned goals = rules->actor_count > 0 ? session_goals_collected(session) : 0;
    buffer_printf(out, "%s · %s", rules_name_actor(rules, session->run.actor).text,
                  words_count(session->run.moves, rules->puzzle->unit).text);
    if (goals != 0)
        buffer_printf(out, " · Has %s", words_goal_list(rules, goals).text);
    if (session_is_over(session) && (goals == 0 || session->run.outcome != OUTCOME_REACHED))
        buffer_printf(out, " · %s", rules_name_outcome(rules, &session->run).text);
}

static void narrate(struct app *app, struct buffer *out)
{
    const struct play *play = app->play;
    if (play->timeline && play->reply.text.size > 0)
        buffer_puts(out, buffer_text(&play->reply.text));
    else if (play->timeline)
        tell_progress(&play->session, out);
}

static void draw_exhibit(const void *state, int board, struct scene scene, struct draw_list *list)
{
    (void)state;
    (void)board;
    scene.collects_all = scene.hide_ahead = true;
    scene_draw(&scene, list);
}

static bool exhibit(struct app *app, struct exhibit *exhibit, struct error *error)
{
    const struct play *play = app->play;
    if (!play->timeline)
        return error_set(error, "there is no game on screen");
    *exhibit = (struct exhibit){.name = "played",
                                .title = label_format("As played"),
                                .time = timeline_duration(play->timeline),
                                .draw = draw_exhibit};
    tell_progress(&play->session, &exhibit->words);
    return buffer_check(&exhibit->words, error) &&
           exhibit_add_run(exhibit, 0, &play->session.run, error);
}

const struct mode play_mode = {
    .has_own_undo = true,
    .letters_are_places = true,
    .enter = enter,
    .tick = tick,
    .pointer = point,
    .draw_scene = draw_scene,
    .draw_panel = play_draw_panel,
    .draw_bar = play_draw_bar,
    .bar_height = PLAY_BAR_HEIGHT,
    .describe = describe,
    .tell_aim = tell_aim,
    .narrate = narrate,
    .exhibit = exhibit,
};
