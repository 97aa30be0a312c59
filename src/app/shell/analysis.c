#include "app/shell/analysis.h"

#include "puzzles/platform/traps.h"

#include <stdlib.h>

static bool copy_level(struct level *copy, const struct level *level)
{
    struct error ignored;
    copy->puzzle = level->puzzle;
    return grid_copy(&copy->grid, &level->grid, &ignored);
}

struct analysis *analysis_create(const struct level *level, uint64_t revision, size_t likely_run)
{
    struct analysis *analysis = calloc(1, sizeof *analysis);
    if (!analysis || !copy_level(&analysis->level, level)) {
        free(analysis);
        return NULL;
    }
    analysis->revision = revision;
    analysis->likely_run = likely_run;
    return analysis;
}

static bool solve(struct analysis *analysis)
{
    const struct level *level = &analysis->level;
    struct solution solution;
    if (!level->puzzle->solve(&level->grid, &solution, &analysis->failure))
        return false;
    analysis->timelines = calloc(solution.run_count + 1, sizeof(struct timeline *));
    if (!analysis->timelines) {
        solution_free(&solution);
        return error_no_memory(&analysis->failure);
    }
    analysis->solution = solution;
    return true;
}

void analysis_work(void *context, const struct progress *progress)
{
    struct analysis *analysis = context;
    analysis->level.puzzle->find_problems(&analysis->level.grid, &analysis->problems);
    if (problems_worst(&analysis->problems) == SEVERITY_ERROR || !progress_report(progress, 0))
        return;
    analysis->solved = solve(analysis);
    if (analysis->likely_run < analysis->solution.run_count)
        analysis_timeline(analysis, analysis->likely_run);
}

struct timeline *analysis_timeline(struct analysis *analysis, size_t run)
{
    struct error ignored;
    if (!analysis->timelines[run])
        analysis->timelines[run] =
            timeline_create(&analysis->level, &analysis->solution.runs[run], &ignored);
    return analysis->timelines[run];
}

void analysis_free(struct analysis *analysis)
{
    if (!analysis)
        return;
    for (size_t i = 0; i < analysis->solution.run_count; i++)
        timeline_free(analysis->timelines[i]);
    free(analysis->timelines);
    solution_free(&analysis->solution);
    grid_free(&analysis->level.grid);
    free(analysis);
}

struct survey *survey_create(const struct level *level, struct survey_request request)
{
    struct survey *survey = calloc(1, sizeof *survey);
    if (!survey || !copy_level(&survey->level, level)) {
        free(survey);
        return NULL;
    }
    survey->request = request;
    return survey;
}

void survey_work(void *context, const struct progress *progress)
{
    struct survey *survey = context;
    const struct level *level = &survey->level;
    const struct run run = {.actor = survey->request.actor, .goal = survey->request.goal};
    struct error ignored;
    survey->distances = level->puzzle->distances(&level->grid, run.actor, &ignored);
    if (survey->request.with_traps && progress_report(progress, 0.5))
        survey->traps = traps_find(level, &run, &ignored);
}

bool survey_answers(const struct survey *survey, struct survey_request request)
{
    const struct survey_request *made = &survey->request;
    return made->revision == request.revision && made->actor == request.actor &&
           (!request.with_traps || (made->with_traps && made->goal == request.goal));
}

void survey_free(struct survey *survey)
{
    if (!survey)
        return;
    free(survey->distances);
    free(survey->traps);
    grid_free(&survey->level.grid);
    free(survey);
}
