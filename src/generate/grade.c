#include "generate/grade.h"

static bool answers_otherwise(const struct puzzle *puzzle, const struct grid *grid,
                              mistake_set mistakes, const struct buffer *answer, bool *otherwise,
                              struct error *error)
{
    struct buffer own = {0};
    const bool ok = puzzle->answer_mistaken(grid, mistakes, &own, error);
    *otherwise = !buffer_equal(&own, answer);
    buffer_free(&own);
    return ok;
}

bool grade_tells_apart(const struct puzzle *puzzle, const struct grid *grid, mistake_set one,
                       mistake_set other, bool *apart, struct error *error)
{
    struct buffer answer = {0};
    const bool ok = puzzle->answer_mistaken(grid, one, &answer, error) &&
                    answers_otherwise(puzzle, grid, other, &answer, apart, error);
    buffer_free(&answer);
    return ok;
}

bool grade_case(const struct puzzle *puzzle, const struct grid *grid, mistake_set *caught,
                struct error *error)
{
    struct buffer answer = {0};
    bool ok = puzzle->answer(grid, &answer, error);
    *caught = 0;
    for (size_t i = 0; ok && i < puzzle->mistake_count; i++) {
        bool otherwise;
        ok = answers_otherwise(puzzle, grid, 1U << i, &answer, &otherwise, error);
        *caught |= (mistake_set)otherwise << i;
    }
    buffer_free(&answer);
    return ok;
}
