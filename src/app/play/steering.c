/* The session behind Play: keeping it in step with the document, and showing what it does. */
#include "app/course/course.h"
#include "app/play/play_internal.h"
#include "base/array.h"
#include "base/text.h"
#include "explain/words.h"

#include <stdlib.h>

/* Up to this many cells, a guide or the way to a cell takes no more than a frame. */
enum { MOST_CELLS_GUIDED_AT_ONCE = 128 * 128, MOST_CELLS_SEARCHED_AT_ONCE = 256 * 256 };

/* Moves play a little faster than in Watch, and a queue of them faster still. */
static const double least_speed = 1.3, longest_catch_up_seconds = 5;

/* Works out a session's guide. */
struct guide_work {
    struct session session; /* at its start */
    struct guide guide;
    bool succeeded;
};

/* Finds the way to a cell that was clicked. */
struct way_work {
    struct session branch;
    struct point target;
    struct run way;
    bool succeeded;
    struct error error;
};

static void free_guide_work(void *data)
{
    struct guide_work *work = data;
    guide_free(&work->guide);
    session_free(&work->session);
    free(work);
}

static void free_way_work(void *data)
{
    struct way_work *work = data;
    run_free(&work->way);
    session_free(&work->branch);
    free(work);
}

static void make_guide(void *data, const struct progress *progress)
{
    struct guide_work *work = data;
    struct error ignored;
    work->succeeded = guide_create(&work->guide, &work->session, progress, &ignored);
}

/* NULL on failure: the game can be played without a guide. */
static struct job *start_guide_job(const struct session *session)
{
    const bool is_small = grid_area(&session->level.grid) <= MOST_CELLS_GUIDED_AT_ONCE;
    struct error ignored;
    struct job *job = NULL;
    struct guide_work *work = calloc(1, sizeof *work);
    if (work && session_start(&work->session, &session->level, session->run.actor,
                              session->run.start, &ignored))
        job = job_start(make_guide, work, is_small ? JOB_AT_ONCE : JOB_BACKGROUND, &ignored);
    if (work && !job)
        free_guide_work(work);
    return job;
}

/* True if the job has just ended. */
static bool collect_guide(struct play *play)
{
    struct guide_work *work = job_collect(&play->guide_job);
    if (!work)
        return false;
    play->guide = work->guide;
    play->has_guide = work->succeeded;
    work->guide = (struct guide){0};
    free_guide_work(work);
    return true;
}

const struct guide *play_guide(const struct play *play)
{
    return play->has_guide ? &play->guide : NULL;
}

bool play_is_won(const struct play *play)
{
    struct buffer unused = {0};
    const enum standing standing =
        play->session.game->remark(&play->session, play_guide(play), &unused);
    buffer_free(&unused);
    return standing == STANDING_WON;
}

bool play_has_arrived(const struct play *play)
{
    return play->time >= timeline_time_of(play->timeline, play->session.run.step_count);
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

static void end_game(struct play *play)
{
    job_abandon(play->guide_job, free_guide_work);
    job_abandon(play->way_job, free_way_work);
    guide_free(&play->guide);
    timeline_free(play->timeline);
    session_free(&play->session);
    run_free(&play->preview);
    buffer_free(&play->reply.text);
    *play = (struct play){.bench = play->bench};
}

static void clear_bench(struct bench *bench)
{
    for (size_t i = 0; i < bench->count; i++)
        session_free(&bench->sessions[i]);
    free(bench->sessions);
    *bench = (struct bench){0};
}

void play_end(struct play *play)
{
    end_game(play);
    clear_bench(&play->bench);
}

/* Without the memory to keep it, he starts afresh next time. */
static void send_to_bench(struct play *play)
{
    struct bench *bench = &play->bench;
    struct session *sessions =
        play->session.turn_count > 0
            ? array_grow(bench->sessions, &bench->capacity, bench->count + 1, sizeof *sessions)
            : NULL;
    if (sessions) {
        sessions[bench->count++] = play->session;
        bench->sessions = sessions;
        bench->revision = play->revision;
        play->session = (struct session){0};
    }
    end_game(play);
}

static bool take_from_bench(struct bench *bench, int actor, struct session *session)
{
    for (size_t i = 0; i < bench->count; i++)
        if (bench->sessions[i].run.actor == actor) {
            *session = bench->sessions[i];
            bench->sessions[i] = bench->sessions[--bench->count];
            return true;
        }
    return false;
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
        end_game(play);
    return play->timeline != NULL;
}

void play_show_advance(struct app *app)
{
    struct play *play = app->play;
    if (!retime(app))
        return;
    if (play_is_won(play))
        course_note_win(app, play->session.run.actor, session_score(&play->session));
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
    canvas_follow(&app->canvas, timeline_pose(play->timeline, play->time).at);
}

static void close_in(struct canvas *canvas, const struct grid *grid, struct point cell)
{
    struct camera *camera = &canvas->camera;
    if (camera->columns == 0)
        return;
    /* A new case has not been drawn yet, so the camera still has the last one's size. */
    camera_frame(camera, camera->view, grid, camera->scale);
    canvas_close_in(canvas, cell_centre(cell));
}

static void begin(struct app *app, const struct case_result *result, const struct run *run)
{
    struct play *play = app->play;
    struct error error;
    if (play->bench.revision != result->revision)
        clear_bench(&play->bench);
    const bool resumes = take_from_bench(&play->bench, run->actor, &play->session);
    if (!resumes && !session_start(&play->session, &result->level, run->actor, run->start, &error))
        return;
    play->revision = result->revision;
    play_assign_keys(play->session.rules, play->keys);
    play->guide_job = start_guide_job(&play->session);
    collect_guide(play);
    play_show_advance(app);
    if (!play->timeline)
        return;
    if (resumes)
        play->time = timeline_duration(play->timeline);
    close_in(&app->canvas, &play->session.level.grid,
             resumes ? session_position(&play->session) : run->start);
}

bool play_keep_up(struct app *app)
{
    struct play *play = app->play;
    const struct case_result *result = app_result(app);
    const struct run *run = result ? playback_run(&app->playback) : NULL;
    if (play->timeline &&
        (!run || play->revision != result->revision || play->session.run.actor != run->actor))
        send_to_bench(play);
    if (!play->timeline && run && run->start.x >= 0 && result->level.puzzle->game)
        begin(app, result, run);
    return play->timeline != NULL;
}

void play_choose(struct app *app, size_t run)
{
    playback_choose(&app->playback, run);
    play_keep_up(app);
    app_redraw(app);
}

size_t play_find_run(const struct solution *solution, int actor, int goal)
{
    size_t i = 0;
    while (i < solution->run_count &&
           (solution->runs[i].actor != actor || solution->runs[i].goal != goal))
        i++;
    return i;
}

/* As play_show_advance(), with a notice if the session ran out of memory. */
static void show_attempt(struct app *app, bool ok, const struct error *error)
{
    if (!ok)
        notice_show(&app->notice, TONE_BAD, "He cannot go on: %s", error->message);
    play_show_advance(app);
}

void play_try_move(struct app *app, int move)
{
    struct play *play = app->play;
    struct reply *reply = &play->reply;
    struct error error;
    play_clear_reply(play);
    if (session_allows(&play->session, move)) {
        show_attempt(app, session_move(&play->session, move, &error), &error);
    } else if (!session_is_over(&play->session)) {
        reply->refused = move;
        reply->has_fault = true;
        reply->fault = session_explain_refusal(&play->session, move, &reply->text);
    }
}

/* A click on a cell */

static void find_way(void *data, const struct progress *progress)
{
    (void)progress;
    struct way_work *work = data;
    work->succeeded = session_find_way(&work->branch, work->target, &work->way, &work->error);
}

static bool start_way_job(struct play *play, struct error *error)
{
    struct way_work *work = calloc(1, sizeof *work);
    if (!work)
        return error_no_memory(error);
    work->target = play->reply.sought;
    if (session_branch(&work->branch, &play->session, error))
        play->way_job = job_start(
            find_way, work, play_finds_ways_at_once(play) ? JOB_AT_ONCE : JOB_BACKGROUND, error);
    if (!play->way_job)
        free_way_work(work);
    return play->way_job != NULL;
}

static struct phrase wall_noun(const struct rules *rules)
{
    return text_uncapitalize(rules_tile(rules, rules->puzzle->wall)->name);
}

static void refuse_cell(struct app *app, struct point cell)
{
    struct play *play = app->play;
    const struct level *level = &play->session.level;
    const bool is_wall = grid_get(&level->grid, cell) == level->puzzle->wall;
    const int move = session_move_toward(&play->session, cell);
    if (move != NO_MOVE && !is_wall) {
        play_try_move(app, move);
        return;
    }
    play_clear_reply(play);
    if (!grid_contains(&level->grid, cell))
        return;
    play->reply.has_fault = true;
    play->reply.fault = cell;
    if (is_wall)
        buffer_printf(&play->reply.text, "He cannot enter the %s at %s.",
                      wall_noun(play->session.rules).text, words_cell(cell).text);
    else
        buffer_printf(&play->reply.text, "There is no way to %s from here.", words_cell(cell).text);
}

static void take_way(struct app *app, struct way_work *work)
{
    struct error *error = &work->error;
    if (!work->succeeded)
        show_attempt(app, false, error);
    else if (work->way.outcome == OUTCOME_REACHED)
        show_attempt(app, session_follow(&app->play->session, &work->way, error), error);
    else
        refuse_cell(app, work->target);
}

/* A search cannot be stopped, so a later click waits for it rather than start a second. */
void play_poll_jobs(struct app *app)
{
    struct play *play = app->play;
    struct error error;
    if (collect_guide(play))
        app_redraw(app);
    while (play->timeline && (play->way_job || play->reply.sought.x >= 0)) {
        if (!play->way_job && !start_way_job(play, &error))
            show_attempt(app, false, &error);
        struct way_work *work = job_collect(&play->way_job);
        if (!work)
            break;
        if (point_equal(work->target, play->reply.sought) &&
            point_equal(work->branch.run.start, session_position(&play->session)))
            take_way(app, work);
        free_way_work(work);
        app_redraw(app);
    }
    if (play->guide_job || play->way_job)
        screen_wake_at(&app->screen, app->screen.now + JOB_POLL_SECONDS);
}

bool play_leads_the_way(const struct app *app)
{
    return !course_example(app) || !course_example(app)->is_challenge;
}

void play_go_to(struct app *app, struct point cell)
{
    struct play *play = app->play;
    const struct session *session = &play->session;
    if (session_is_over(session))
        return;
    const int move = session_move_toward(session, cell);
    play_clear_reply(play);
    if (move != NO_MOVE && session_allows(session, move)) {
        play_try_move(app, move);
    } else if (!grid_contains(&session->level.grid, cell)) {
        refuse_cell(app, cell);
    } else if (!play_leads_the_way(app)) {
        if (move != NO_MOVE)
            play_try_move(app, move);
        else
            buffer_puts(&play->reply.text, "In a challenge he makes one move at a time.");
    } else if (!point_equal(cell, session_position(session))) {
        play->reply.sought = cell;
        buffer_printf(&play->reply.text, "Looking for the way to %s…", words_cell(cell).text);
        play_poll_jobs(app);
    }
}
