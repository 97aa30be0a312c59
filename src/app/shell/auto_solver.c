#include "app/shell/auto_solver.h"

#include "explain/explanation.h"
#include "os/job.h"

#include <stdlib.h>

/* Up to this many cells, solving fits in a frame. */
enum { MOST_CELLS_AT_ONCE = 256 * 256 };

/* NULL, with the data freed, if the work cannot be done at all. */
static struct job *start(const struct level *level, job_work *work, void *data,
                         void (*free_data)(void *data))
{
    struct error ignored;
    struct job *job = NULL;
    if (data && grid_area(&level->grid) > MOST_CELLS_AT_ONCE)
        job = job_start(work, data, JOB_LOW_PRIORITY, &ignored);
    if (data && !job)
        job = job_start(work, data, JOB_AT_ONCE, &ignored);
    if (!job)
        free_data(data);
    return job;
}

static bool same_rules_and_size(const struct level *a, const struct level *b)
{
    return level_rules(a) == level_rules(b) && a->grid.width == b->grid.width &&
           a->grid.height == b->grid.height;
}

static bool is_result_of(const struct case_result *result, const struct document *document,
                         size_t index)
{
    return result && result->revision == document_case_revision(document, index) &&
           same_rules_and_size(&result->level, document_case(document, index));
}

/* The result */

static void drop_stage(struct auto_solver *solver)
{
    stage_free(solver->stage);
    solver->stage = NULL;
}

static void set_result(struct auto_solver *solver, struct case_result *result)
{
    const struct case_result *old = solver->result;
    if (old && result && !buffer_equal(&old->solution.answer, &result->solution.answer)) {
        buffer_clear(&solver->former_answer);
        buffer_puts(&solver->former_answer, buffer_text(&old->solution.answer));
        solver->changed_at = solver->screen->now;
    }
    playback_rebase(solver->playback, result);
    drop_stage(solver);
    case_result_free(solver->result);
    solver->result = result;
    screen_redraw(solver->screen);
}

static void collect_result(struct auto_solver *solver, const struct level *level)
{
    struct case_result *result = job_collect(&solver->solving);
    if (result && same_rules_and_size(&result->level, level))
        set_result(solver, result);
    else
        case_result_free(result);
}

static void update_result(struct auto_solver *solver, const struct document *document, size_t index)
{
    const struct level *level = document_case(document, index);
    collect_result(solver, level);
    if (!solver->solving && !is_result_of(solver->result, document, index)) {
        const uint64_t revision = document_case_revision(document, index);
        struct case_result *result = case_result_create(level, revision, solver->playback->runs[0]);
        solver->solving = start(level, case_result_solve, result, case_result_free);
        if (grid_area(&level->grid) <= MOST_CELLS_AT_ONCE)
            collect_result(solver, level);
    }
    if (solver->result && !same_rules_and_size(&solver->result->level, level))
        set_result(solver, NULL);
    solver->is_current = is_result_of(solver->result, document, index);
}

/* The reach map */

static struct reach_map *create_reach(const struct case_result *result, const struct run *run,
                                      bool with_traps)
{
    struct error ignored;
    struct reach_map *reach = malloc(sizeof *reach);
    if (!reach)
        return NULL;
    *reach = (struct reach_map){.revision = result->revision,
                                .actor = run->actor,
                                .goal = run->goal,
                                .with_traps = with_traps};
    if (level_copy(&reach->level, &result->level, &ignored))
        return reach;
    free(reach);
    return NULL;
}

static void map_reach(void *data, const struct progress *progress)
{
    struct reach_map *reach = data;
    const struct run run = {.actor = reach->actor, .goal = reach->goal};
    struct error ignored;
    reach->distances = level_distances(&reach->level, run.actor, &ignored);
    if (reach->with_traps && reach->distances && progress_report(progress, 0.5))
        reach->traps = traps_find(&reach->level, &run, reach->distances, &ignored);
}

static void free_reach(void *data)
{
    struct reach_map *reach = data;
    if (!reach)
        return;
    free(reach->distances);
    free(reach->traps);
    grid_free(&reach->level.grid);
    free(reach);
}

static void set_reach(struct auto_solver *solver, struct reach_map *reach)
{
    free_reach(solver->reach);
    solver->reach = reach;
    screen_redraw(solver->screen);
}

static void collect_reach(struct auto_solver *solver)
{
    struct reach_map *reach = job_collect(&solver->mapping);
    if (reach)
        set_reach(solver, reach);
}

static bool reach_is_current(const struct auto_solver *solver, const struct run *run,
                             bool with_traps)
{
    const struct reach_map *reach = solver->reach;
    return reach && reach->revision == solver->result->revision &&
           (!with_traps || (reach->with_traps && reach->goal == run->goal));
}

static void update_reach(struct auto_solver *solver, const struct level *level, enum reach_use use,
                         bool is_editing)
{
    const struct run *run = playback_run(solver->playback);
    collect_reach(solver);
    if (solver->reach && (!run || solver->reach->actor != run->actor ||
                          !same_rules_and_size(&solver->reach->level, level)))
        set_reach(solver, NULL);

    /* The status line can wait for the end of a stroke. */
    const bool is_needed = use != REACH_FOR_STATUS || !is_editing;
    const bool with_traps = use == REACH_WITH_TRAPS;
    if (solver->maps_traps && !with_traps) {
        job_abandon(solver->mapping, free_reach);
        solver->mapping = NULL;
    }
    if (!run || !is_needed || solver->mapping || reach_is_current(solver, run, with_traps))
        return;
    solver->mapping =
        start(level, map_reach, create_reach(solver->result, run, with_traps), free_reach);
    solver->maps_traps = with_traps;
    collect_reach(solver);
}

static void update_stage(struct auto_solver *solver, const struct level *level, uint64_t revision)
{
    if (solver->stage && solver->stage_revision == revision &&
        solver->stage_rules == level_rules(level))
        return;
    const bool solved = solver->result && solver->result->solved;
    struct error ignored;
    drop_stage(solver);
    solver->stage = stage_create(level, solved ? &solver->result->solution : NULL, &ignored);
    solver->stage_revision = revision;
    solver->stage_rules = level_rules(level);
}

static void abandon_jobs(struct auto_solver *solver)
{
    job_abandon(solver->solving, case_result_free);
    job_abandon(solver->mapping, free_reach);
    solver->solving = solver->mapping = NULL;
}

void auto_solver_update(struct auto_solver *solver, const struct document *document, size_t index,
                        enum reach_use use)
{
    const struct level *level = document_case(document, index);
    /* A case that was cut down to a small size need not wait for the work on its large self. */
    if (grid_area(&level->grid) <= MOST_CELLS_AT_ONCE)
        abandon_jobs(solver);
    update_result(solver, document, index);
    update_reach(solver, level, use, document_is_editing(document));
    update_stage(solver, level, document_revision(document));
    if (auto_solver_is_busy(solver))
        screen_wake_at(solver->screen, solver->screen->now + JOB_POLL_SECONDS);
}

void auto_solver_reset(struct auto_solver *solver)
{
    abandon_jobs(solver);
    drop_stage(solver);
    case_result_free(solver->result);
    free_reach(solver->reach);
    solver->result = NULL;
    solver->reach = NULL;
    solver->is_current = false;
    solver->changed_at = -INFINITY;
}

void auto_solver_free(struct auto_solver *solver)
{
    auto_solver_reset(solver);
    buffer_free(&solver->former_answer);
}

const struct case_result *auto_solver_result(const struct auto_solver *solver,
                                             const struct document *document, size_t index)
{
    const struct case_result *result = solver->result;
    return is_result_of(result, document, index) && result->solved ? result : NULL;
}

bool auto_solver_is_busy(const struct auto_solver *solver)
{
    return solver->solving || solver->mapping;
}

const char *auto_solver_activity(const struct auto_solver *solver)
{
    if (solver->solving)
        return "Solving…";
    return solver->mapping && solver->maps_traps ? "Finding traps…" : NULL;
}
