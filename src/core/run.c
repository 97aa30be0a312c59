#include "hedgehop/run.h"

#include "base/array.h"

#include <stdlib.h>

bool run_append(struct run *run, struct step step, struct error *error)
{
    struct step *steps =
        array_grow(run->steps, &run->step_capacity, run->step_count + 1, sizeof *steps);
    if (!steps)
        return error_no_memory(error);
    run->steps = steps;
    steps[run->step_count++] = step;
    return true;
}

struct point run_position(const struct run *run, size_t steps_taken)
{
    return steps_taken == 0 ? run->start : run->steps[steps_taken - 1].to;
}

size_t run_loop_start(const struct run *run)
{
    const struct step *last = &run->steps[run->step_count - 1], *step = run->steps;
    while (!point_equal(step->to, last->to) || step->move != last->move)
        step++;
    return (size_t)(step - run->steps) + 1;
}

void run_free(struct run *run)
{
    free(run->steps);
    *run = (struct run){0};
}

static bool shows_better(const struct run *run, const struct run *other)
{
    const bool reached = run->outcome == OUTCOME_REACHED;
    if (reached != (other->outcome == OUTCOME_REACHED))
        return reached;
    return run->moves > other->moves;
}

size_t solution_best_run(const struct solution *solution)
{
    size_t best = 0;
    for (size_t i = 1; i < solution->run_count; i++)
        if (shows_better(&solution->runs[i], &solution->runs[best]))
            best = i;
    return best;
}

void solution_free(struct solution *solution)
{
    for (size_t i = 0; i < solution->run_count; i++)
        run_free(&solution->runs[i]);
    free(solution->runs);
    buffer_free(&solution->answer);
    *solution = (struct solution){0};
}
