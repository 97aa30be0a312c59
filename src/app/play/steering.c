/* The session behind Play: keeping it in step with the document, and showing what it does. */
#include "app/play/play_internal.h"

#include <stdlib.h>

/* Up to this many cells, a guide or the way to a cell takes no more than a frame. */
enum { MOST_CELLS_GUIDED_AT_ONCE = 128 * 128, MOST_CELLS_SEARCHED_AT_ONCE = 256 * 256 };

/* Moves play a little faster than in Watch, and a queue of them faster still. */
static const double least_speed = 1.3, longest_catch_up_seconds = 5;

static void destroy_scout(struct errand *errand)
{
    struct scout *scout = (struct scout *)errand;
    guide_free(&scout->guide);
    session_free(&scout->session);
    free(scout);
}

static void scout_work(void *context, const struct progress *progress)
{
    struct scout *scout = context;
    struct error ignored;
    scout->succeeded = guide_create(&scout->guide, &scout->session, progress, &ignored);
}

static struct scout *send_scout(const struct session *session)
{
    const struct run *run = &session->run;
    struct error ignored;
    struct scout *scout = calloc(1, sizeof *scout);
    if (!scout ||
        !session_start(&scout->session, &session->level, run->actor, run->start, &ignored)) {
        free(scout);
        return NULL;
    }
    scout->errand.destroy = destroy_scout;
    errand_run(&scout->errand, scout_work,
               grid_area(&session->level.grid) > MOST_CELLS_GUIDED_AT_ONCE);
    return scout;
}

const struct guide *play_guide(const struct play *play)
{
    const struct scout *scout = play->scout;
    return scout && !scout->errand.task && scout->succeeded ? &scout->guide : NULL;
}

bool play_has_arrived(const struct play *play)
{
    return play->time >= timeline_time_of(play->timeline, play->session.run.step_count);
}

bool play_is_maze(const struct play *play)
{
    return play->session.level.puzzle->id == PUZZLE_MAZE;
}

bool play_finds_ways_at_once(const struct play *play)
{
    return grid_area(&play->session.level.grid) <= MOST_CELLS_SEARCHED_AT_ONCE;
}

void play_clear_reply(struct play *play)
{
    buffer_free(&play->reply.text);
    play->reply = (struct reply){.refused = NO_MOVE, .hint = {NOWHERE, NO_MOVE}, .sought = NOWHERE};
}

void play_end(struct play *play)
{
    errand_drop(&play->dropped, play->scout ? &play->scout->errand : NULL);
    errand_drop(&play->dropped, play->seeker ? &play->seeker->errand : NULL);
    timeline_free(play->timeline);
    session_free(&play->session);
    run_free(&play->preview);
    buffer_free(&play->reply.text);
    *play = (struct play){.dropped = play->dropped};
}

/* False when that ends the session, for want of memory. */
static bool retime(struct app *app)
{
    struct play *play = app->play;
    struct error error;
    play_clear_reply(play);
    run_free(&play->preview);
    play->previewed = NOWHERE;
    play->pointing = false;
    timeline_free(play->timeline);
    play->timeline = timeline_create(&play->session.level, &play->session.run, &error);
    app->canvas.follows = true;
    app_redraw(app);
    if (!play->timeline)
        play_end(play);
    return play->timeline != NULL;
}

void play_show_advance(struct app *app)
{
    struct play *play = app->play;
    if (!retime(app))
        return;
    const double behind =
        timeline_time_of(play->timeline, play->session.run.step_count) - play->time;
    play->speed =
        fmax(fmax(least_speed, 1.6 * sqrt(fmax(behind, 0))), behind / longest_catch_up_seconds);
}

void play_show_retreat(struct app *app)
{
    struct play *play = app->play;
    if (!retime(app))
        return;
    play->time = fmin(play->time, timeline_duration(play->timeline));
    canvas_follow(app, timeline_pose(play->timeline, play->time).at);
}

static void close_in(struct app *app, struct point cell)
{
    struct camera *camera = &app->canvas.camera;
    if (camera->columns == 0)
        return;
    /* A new case has not been drawn yet, so the camera still has the last one's size. */
    camera_frame(camera, camera->view, &app->play->session.level.grid, camera->scale);
    canvas_close_in(app, cell_centre(cell));
}

static void begin(struct app *app, const struct analysis *analysis, const struct run *run)
{
    struct play *play = app->play;
    struct error error;
    if (!session_start(&play->session, &analysis->level, run->actor, run->start, &error))
        return;
    play->revision = analysis->revision;
    play->scout = send_scout(&play->session);
    play_show_advance(app);
    close_in(app, run->start);
}

bool play_keep_up(struct app *app)
{
    struct play *play = app->play;
    const struct analysis *analysis = live_current(app);
    const struct run *run = analysis ? playback_run(&app->playback) : NULL;
    if (play->timeline &&
        (!run || play->revision != analysis->revision || play->session.run.actor != run->actor))
        play_end(play);
    if (!play->timeline && run && run->start.x >= 0)
        begin(app, analysis, run);
    return play->timeline != NULL;
}

void play_choose(struct app *app, size_t run)
{
    playback_choose(&app->playback, run);
    play_keep_up(app);
    app_redraw(app);
}

void play_show_attempt(struct app *app, bool ok, const struct error *error)
{
    if (!ok)
        notice_show(app, TONE_BAD, "He cannot go on: %s", error->message);
    play_show_advance(app);
}

void play_try_move(struct app *app, int move)
{
    struct play *play = app->play;
    struct reply *reply = &play->reply;
    struct error error;
    play_clear_reply(play);
    if (session_allows(&play->session, move)) {
        play_show_attempt(app, session_move(&play->session, move, &error), &error);
    } else if (!session_is_over(&play->session)) {
        reply->refused = move;
        reply->has_fault = true;
        reply->fault = session_explain_refusal(&play->session, move, &reply->text);
    }
}
