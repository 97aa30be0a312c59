#include "app/why/explain_job.h"

#include <stdlib.h>

/* Up to so many cells, the work fits in a frame. */
enum { MOST_CELLS_EXPLAINED_AT_ONCE = 96 * 96, MOST_CELLS_REPAIRED_AT_ONCE = 40 * 40 };

static void destroy(struct errand *errand)
{
    struct inquiry *inquiry = (struct inquiry *)errand;
    timeline_free(inquiry->attempt);
    timeline_free(inquiry->success);
    explanation_free(&inquiry->explanation);
    repair_free(&inquiry->repair);
    buffer_free(&inquiry->advice);
    buffer_free(&inquiry->effects);
    solution_free(&inquiry->solution);
    grid_free(&inquiry->level.grid);
    free(inquiry);
}

static bool explain(struct inquiry *inquiry, struct error *error)
{
    const struct level *level = &inquiry->level;
    if (!level->puzzle->solve(&level->grid, &inquiry->solution, error) ||
        !explanation_find(&inquiry->explanation, &inquiry->question, error))
        return false;
    const struct explanation *explanation = &inquiry->explanation;
    inquiry->attempt = timeline_create(
        level, explanation->region ? &explanation->approach : question_run(&inquiry->question),
        error);
    return inquiry->attempt != NULL;
}

static void explain_work(void *context, const struct progress *progress)
{
    (void)progress;
    struct inquiry *inquiry = context;
    inquiry->succeeded = explain(inquiry, &inquiry->failure);
}

static bool mend(struct inquiry *inquiry, const struct progress *progress, struct error *error)
{
    const struct question *question = &inquiry->question;
    struct repair *repair = &inquiry->repair;
    if (!repair_find(repair, question, progress, error))
        return false;
    repair_describe(repair, question, WORDING_BRIEF, &inquiry->advice);
    if (repair->change_count == 0)
        return buffer_check(&inquiry->advice, error);
    repair_describe_effects(repair, question, &inquiry->effects);
    inquiry->success =
        timeline_create(&repair->level, &repair->solution.runs[question->run_index], error);
    return inquiry->success && buffer_check(&inquiry->advice, error) &&
           buffer_check(&inquiry->effects, error);
}

static void repair_work(void *context, const struct progress *progress)
{
    struct inquiry *inquiry = context;
    inquiry->succeeded = mend(inquiry, progress, &inquiry->failure);
}

struct inquiry *inquiry_start(const struct level *level, uint64_t revision, size_t run)
{
    struct inquiry *inquiry = calloc(1, sizeof *inquiry);
    if (!inquiry || !grid_copy(&inquiry->level.grid, &level->grid, &inquiry->failure)) {
        free(inquiry);
        return NULL;
    }
    inquiry->errand.destroy = destroy;
    inquiry->revision = revision;
    inquiry->level.puzzle = level->puzzle;
    inquiry->question = (struct question){&inquiry->level, &inquiry->solution, run};
    errand_run(&inquiry->errand, explain_work,
               grid_area(&level->grid) > MOST_CELLS_EXPLAINED_AT_ONCE);
    return inquiry;
}

void inquiry_advance(struct app *app, struct inquiry *inquiry)
{
    struct errand *errand = &inquiry->errand;
    if (inquiry->phase == INQUIRY_EXPLAINING && !errand_is_busy(app, errand)) {
        inquiry->phase = inquiry->succeeded ? INQUIRY_REPAIRING : INQUIRY_UNEXPLAINED;
        if (inquiry->succeeded)
            errand_run(errand, repair_work,
                       grid_area(&inquiry->level.grid) > MOST_CELLS_REPAIRED_AT_ONCE);
    }
    if (inquiry->phase == INQUIRY_REPAIRING && !errand_is_busy(app, errand))
        inquiry->phase = inquiry->succeeded && !inquiry->stopping ? INQUIRY_DONE : INQUIRY_STOPPED;
}

void inquiry_stop(struct inquiry *inquiry)
{
    inquiry->stopping = true;
    if (inquiry->errand.task)
        task_cancel(inquiry->errand.task);
}

bool inquiry_is_explained(const struct inquiry *inquiry)
{
    return inquiry && inquiry->phase >= INQUIRY_REPAIRING;
}

bool inquiry_is_searching(const struct inquiry *inquiry)
{
    return inquiry && inquiry->phase == INQUIRY_REPAIRING && !inquiry->stopping;
}

bool inquiry_has_repair(const struct inquiry *inquiry)
{
    return inquiry && inquiry->phase == INQUIRY_DONE && inquiry->repair.change_count > 0;
}
