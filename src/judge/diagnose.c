/* Finds the smallest set of known mistakes that explains all of a program's answers. */
#include "judge/runner.h"

#include "base/array.h"

#include <stdlib.h>

bool answer_log_add(struct answer_log *answers, const struct program_run *run, struct error *error)
{
    for (size_t i = 0; !answers->inexplicable && i < program_run_answer_count(run); i++) {
        struct logged_answer *items =
            array_grow(answers->items, &answers->capacity, answers->count + 1, sizeof *items);
        if (!items)
            return error_no_memory(error);
        answers->items = items;
        struct logged_answer *added = &items[answers->count++];
        const struct buffer *answer = &run->replies[i].actual;
        *added = (struct logged_answer){0};
        buffer_append(&added->answer, buffer_text(answer), answer->size);
        if (!grid_copy(&added->grid, &run->cases.items[i], error) ||
            !buffer_check(&added->answer, error))
            return false;
    }
    return true;
}

/* Clears `holds` if one of the small cases, or one of the others, refutes the guess. */
static bool test_guess(const struct answer_log *answers, bool on_small, bool *holds,
                       struct error *error)
{
    struct buffer predicted = {0};
    bool ok = true;
    for (size_t i = answers->explained; ok && *holds && i < answers->count; i++) {
        const struct logged_answer *seen = &answers->items[i];
        if (case_is_small(&seen->grid) != on_small)
            continue;
        buffer_clear(&predicted);
        const struct level level = level_under(answers->rules, seen->grid);
        ok = level_answer_mistaken(&level, answers->guess, &predicted, error);
        *holds = buffer_equal(&predicted, &seen->answer);
    }
    buffer_free(&predicted);
    return ok;
}

/* The next set of the same size, else the first that is one larger; 0 after the full set. */
static mistake_set next_guess(mistake_set guess, mistake_set all)
{
    const int size = __builtin_popcount(guess);
    for (mistake_set next = guess + 1; next <= all; next++)
        if (__builtin_popcount(next) == size)
            return next;
    return guess == all ? 0 : (2U << size) - 1;
}

bool answer_log_diagnose(struct answer_log *answers, mistake_set *mistakes, struct error *error)
{
    const mistake_set all = (1U << answers->rules->puzzle->mistake_count) - 1;
    while (!answers->inexplicable && answers->explained < answers->count) {
        bool holds = true;
        if (!test_guess(answers, true, &holds, error) || !test_guess(answers, false, &holds, error))
            return false;
        answers->explained = holds ? answers->count : 0;
        if (!holds) {
            answers->guess = next_guess(answers->guess, all);
            answers->inexplicable = answers->guess == 0;
        }
    }
    *mistakes = answers->guess;
    return true;
}

void answer_log_free(struct answer_log *answers)
{
    for (size_t i = 0; i < answers->count; i++) {
        grid_free(&answers->items[i].grid);
        buffer_free(&answers->items[i].answer);
    }
    free(answers->items);
    *answers = (struct answer_log){0};
}
