/* Finds the one run that a wrong answer comes down to, by the right rules and by the program's. */
#include "judge/report.h"

#include "base/text.h"
#include "explain/explanation.h"

#include <string.h>

/* Whether each wrong line is among the explained, and is what the program's rules give. */
static bool explains_wrong_lines(const struct inference *inference, const char *actual,
                                 const char *expected, const char *own)
{
    for (unsigned lines = inference->lines; *expected; lines >>= 1) {
        const size_t length = strcspn(actual, "\n") + 1;
        if (strncmp(actual, expected, length) != 0 &&
            (!(lines & 1) || strncmp(actual, own, length) != 0))
            return false;
        actual = text_next_line(actual);
        expected = text_next_line(expected);
        own = text_next_line(own);
    }
    return true;
}

static bool solve_as_program(struct dispute *dispute, const struct question *question,
                             const char *actual, const struct inference *inference,
                             struct error *error)
{
    if (!inference || !inference->rules || inference->has_quirks)
        return true;
    const struct level level = level_under(inference->rules, question->level->grid);
    if (!level_solve(&level, &dispute->own, error))
        return false;
    if (explains_wrong_lines(inference, actual, buffer_text(&question->solution->answer),
                             buffer_text(&dispute->own.answer)))
        dispute->own_rules = inference->rules;
    return true;
}

/* Where the program's rules give no route, how near they let him come. */
static bool find_own_approach(struct dispute *dispute, const struct grid *grid, struct error *error)
{
    struct run *run = &dispute->own.runs[dispute->run_index];
    const struct level level = level_under(dispute->own_rules, *grid);
    if (run->outcome != OUTCOME_UNREACHED || !level.puzzle->explainer)
        return true;
    struct explanation explanation;
    if (!explanation_find(
            &explanation,
            &(struct question){&level, &dispute->own, .run_index = dispute->run_index}, error))
        return false;
    if (explanation.region) {
        run_free(run);
        *run = explanation.approach;
        explanation.approach = (struct run){0};
    }
    explanation_free(&explanation);
    return true;
}

bool dispute_find(struct dispute *dispute, const struct level *level, const char *actual,
                  const struct inference *inference, struct error *error)
{
    const struct examiner *examiner = level->puzzle->examiner;
    *dispute = (struct dispute){0};
    if (!examiner->find_dispute)
        return true;
    struct solution solution;
    if (!level_solve(level, &solution, error))
        return false;
    const bool ok = solve_as_program(dispute, &(struct question){level, .solution = &solution},
                                     actual, inference, error) &&
                    examiner->find_dispute(dispute, level, &solution, actual, error);
    solution_free(&solution);
    if (dispute->claim.size == 0)
        dispute->own_rules = NULL;
    return ok && (!dispute->own_rules || find_own_approach(dispute, &level->grid, error)) &&
           buffer_check(&dispute->claim, error) && buffer_check(&dispute->route, error);
}

const struct run *dispute_ruled_run(const struct dispute *dispute, const struct solution *solution)
{
    const bool has_attempt =
        dispute->attempt.step_count > 0 || dispute->attempt.outcome == OUTCOME_LOST;
    return has_attempt ? &dispute->attempt : &solution->runs[dispute->run_index];
}

void dispute_free(struct dispute *dispute)
{
    buffer_free(&dispute->claim);
    buffer_free(&dispute->route);
    run_free(&dispute->attempt);
    solution_free(&dispute->own);
}
