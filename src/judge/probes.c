/* A shrunk case is so small that almost any numbers could be positions in it. So a program that
 * prints numbers is also run on cases where its actors have far to go. */
#include "judge/runner.h"

#include <math.h>
#include <string.h>

enum { DRAWS = 200, MOST_ACTORS = 3 };

/* A program that hangs has printed all that is needed by then. */
static const double patience_seconds = 1.5;

/* How much a case has to tell: the cells that the actors reach, up to half the grid for each. */
static bool measure(const struct level *level, size_t *worth, struct error *error)
{
    const size_t area = grid_area(&level->grid);
    struct solution solution;
    if (!level_solve(level, &solution, error))
        return false;
    const int named = level_rules(level)->actor_count;
    const int count = named > 0 ? named : (int)solution.run_count;
    solution_free(&solution);
    *worth = 0;
    for (int actor = 0; actor < count && (named > 0 || count <= MOST_ACTORS); actor++) {
        int32_t *distances = level_distances(level, actor, error);
        if (!distances)
            return false;
        size_t reached = 0;
        for (size_t cell = 0; cell < area; cell++)
            reached += distances[cell] != DISTANCE_NONE;
        *worth += reached < area / 2 ? reached : area - reached;
        free(distances);
    }
    return true;
}

static bool make_probe(const struct runner *runner, struct point size, struct rng *rng,
                       struct grid *best)
{
    const struct rules *rules = runner->request->rules;
    struct grid grid = {0};
    bool ok = grid_create(best, size.x, size.y, rules->puzzle->wall, runner->error) &&
              grid_copy(&grid, best, runner->error);
    for (size_t i = 0, most = 0, worth = 0; ok && i < DRAWS; i++) {
        runner->examiner->scatter(rules, rng, &grid);
        const struct level level = level_under(rules, grid);
        ok = measure(&level, &worth, runner->error);
        if (i == 0 || worth > most) {
            most = worth;
            memcpy(best->cells, grid.cells, grid_area(&grid));
        }
    }
    grid_free(&grid);
    return ok;
}

static bool has_digits(const struct buffer *text)
{
    return strpbrk(buffer_text(text), "0123456789") != NULL;
}

bool probes_run(struct runner *runner, struct finding *finding)
{
    static const struct point sizes[FINDING_PROBES] = {{13, 8}, {9, 12}};
    const struct case_prints *printed = &finding->printed;
    if (!printed->is_own || !(has_digits(&printed->output) || has_digits(&printed->errors)))
        return true;
    const double seconds = runner->seconds;
    if (finding->run.symptom == SYMPTOM_TIME_OUT)
        runner->seconds = fmin(seconds, patience_seconds);
    runner->status.activity = "Reading its debugging output";
    struct rng rng = {finding->seed};
    bool ok = true;
    while (ok && finding->probe_count < FINDING_PROBES) {
        struct probe_case *probe = &finding->probes[finding->probe_count];
        struct case_list cases = {0};
        ok = make_probe(runner, sizes[finding->probe_count], &rng, &probe->grid) &&
             cases_add_copies(&cases, &probe->grid, 1, runner->error) &&
             runner_capture(runner, &cases, 0, 1, &probe->printed);
        finding->probe_count += ok;
        cases_free(&cases);
    }
    runner->seconds = seconds;
    return ok;
}
