#include "app/shell/live.h"

#include "app/shell/app.h"

/* Up to this many cells, solving fits in a frame. */
enum { MOST_CELLS_AT_ONCE = 256 * 256 };

static const double poll_seconds = 0.015;

/* Does the work now and returns `result`, or hands it to the job and returns NULL. */
static void *start(struct job *job, const struct level *level, task_work *work, void *result)
{
    struct error ignored;
    if (!result)
        return NULL;
    if (grid_area(&level->grid) > MOST_CELLS_AT_ONCE) {
        *job = (struct job){.task = task_start_behind(work, result, &ignored)};
        if (job->task) {
            job->result = result;
            return NULL;
        }
    }
    work(result, NULL);
    return result;
}

static bool can_start(const struct job *job, const struct level *level)
{
    return !job->task || grid_area(&level->grid) <= MOST_CELLS_AT_ONCE;
}

static void *finish(struct job *job)
{
    void *result = job->result;
    task_finish(job->task);
    job->task = NULL;
    job->result = NULL;
    return result;
}

static bool is_done(const struct job *job)
{
    return job->task && task_is_done(job->task);
}

static void abandon(struct job *job)
{
    job->unwanted = true;
    if (job->task)
        task_cancel(job->task);
}

static bool same_shape(const struct level *a, const struct level *b)
{
    return a->puzzle == b->puzzle && a->grid.width == b->grid.width &&
           a->grid.height == b->grid.height;
}

static void drop_stage(struct live *live)
{
    stage_free(live->stage);
    live->stage = NULL;
}

static void note_change(struct app *app, const struct analysis *old, const struct analysis *new)
{
    if (!old || !new || buffer_equal(&old->solution.answer, &new->solution.answer))
        return;
    buffer_clear(&app->live.former_answer);
    buffer_puts(&app->live.former_answer, buffer_text(&old->solution.answer));
    app->live.changed_at = app->now;
}

static void adopt_analysis(struct app *app, struct analysis *analysis)
{
    struct live *live = &app->live;
    note_change(app, live->analysis, analysis);
    playback_rebase(&app->playback, analysis);
    drop_stage(live);
    analysis_free(live->analysis);
    live->analysis = analysis;
    app_redraw(app);
}

static void adopt_survey(struct app *app, struct survey *survey)
{
    survey_free(app->live.survey);
    app->live.survey = survey;
    app_redraw(app);
}

static void collect_jobs(struct app *app, const struct level *level)
{
    struct live *live = &app->live;
    if (is_done(&live->solving)) {
        struct analysis *analysis = finish(&live->solving);
        if (level && !live->solving.unwanted && same_shape(&analysis->level, level))
            adopt_analysis(app, analysis);
        else
            analysis_free(analysis);
    }
    if (is_done(&live->surveying)) {
        struct survey *survey = finish(&live->surveying);
        if (level && !live->surveying.unwanted && same_shape(&survey->level, level))
            adopt_survey(app, survey);
        else
            survey_free(survey);
    }
}

static void update_analysis(struct app *app, const struct level *level)
{
    struct live *live = &app->live;
    const uint64_t revision = document_case_revision(app->document, app->case_index);
    if (live->analysis && live->analysis->revision == revision)
        return;
    if (can_start(&live->solving, level)) {
        struct analysis *analysis = analysis_create(level, revision, app->playback.runs[0]);
        if (start(&live->solving, level, analysis_work, analysis))
            adopt_analysis(app, analysis);
    }
    if (live->analysis && !same_shape(&live->analysis->level, level))
        adopt_analysis(app, NULL);
}

/* Without an overlay only the status line needs a survey, and that can wait for a stroke's end. */
static bool needs_survey(const struct app *app)
{
    return !document_is_editing(app->document) || app_shows_overlay(app, OVERLAY_REACH) ||
           app_shows_overlay(app, OVERLAY_TRAPS);
}

static void update_survey(struct app *app, const struct level *level)
{
    struct live *live = &app->live;
    const struct run *run = playback_run(&app->playback);
    if (live->survey && (!run || live->survey->request.actor != run->actor ||
                         !same_shape(&live->survey->level, level)))
        adopt_survey(app, NULL);
    if (!run || !needs_survey(app) || !can_start(&live->surveying, level))
        return;

    const struct survey_request request = {live->analysis->revision, run->actor, run->goal,
                                           app_shows_overlay(app, OVERLAY_TRAPS)};
    if (live->survey && survey_answers(live->survey, request))
        return;
    struct survey *survey = survey_create(&live->analysis->level, request);
    if (start(&live->surveying, level, survey_work, survey))
        adopt_survey(app, survey);
}

static void update_stage(struct live *live, const struct level *level, uint64_t revision)
{
    if (live->stage && live->stage_revision == revision)
        return;
    const bool solved = live->analysis && live->analysis->solved;
    struct error ignored;
    drop_stage(live);
    live->stage = stage_create(level, solved ? &live->analysis->solution : NULL, &ignored);
    live->stage_revision = revision;
}

void live_update(struct app *app)
{
    const struct level *level = app_level(app);
    collect_jobs(app, level);
    if (level) {
        update_analysis(app, level);
        update_survey(app, level);
        update_stage(&app->live, level, document_revision(app->document));
    }
    if (live_is_busy(&app->live))
        app_wake_at(app, app->now + poll_seconds);
}

void live_reset(struct live *live)
{
    abandon(&live->solving);
    abandon(&live->surveying);
    drop_stage(live);
    analysis_free(live->analysis);
    survey_free(live->survey);
    live->analysis = NULL;
    live->survey = NULL;
    live->changed_at = -INFINITY;
}

void live_free(struct live *live)
{
    live_reset(live);
    analysis_free(finish(&live->solving));
    survey_free(finish(&live->surveying));
    buffer_free(&live->former_answer);
}

const struct analysis *live_current(const struct app *app)
{
    const struct analysis *analysis = app->live.analysis;
    if (!analysis || !analysis->solved ||
        analysis->revision != document_case_revision(app->document, app->case_index))
        return NULL;
    return analysis;
}

bool live_is_busy(const struct live *live)
{
    return live->solving.task || live->surveying.task;
}
