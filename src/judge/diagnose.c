/* Finds the smallest set of known mistakes that explains all of a program's answers. */
#include "judge/runner.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

/* There are too many sets to try them all. Any few forms are tried together, and more than that
 * only from among the first. */
enum { MOST_OF_ANY_FORMS = 4, COMMONEST_FORMS = 9 };

static bool add_answer(struct answer_log *answers, const struct program_run *run, size_t index,
                       struct error *error)
{
    struct logged_answer *items =
        array_grow(answers->items, &answers->capacity, answers->count + 1, sizeof *items);
    if (!items)
        return error_no_memory(error);
    answers->items = items;
    struct logged_answer *added = &items[answers->count++];
    const struct buffer *answer = &run->replies[index].actual;
    const char *text = cases_text(&run->cases, index);
    *added = (struct logged_answer){.follows_larger =
                                        case_follows_larger(&run->cases.items[index], index)};
    buffer_append(&added->answer, buffer_text(answer), answer->size);
    return (!text || (added->text = strdup(text)) || error_no_memory(error)) &&
           grid_copy(&added->grid, &run->cases.items[index], error) &&
           buffer_check(&added->answer, error);
}

bool answer_log_add(struct answer_log *answers, const struct program_run *run, struct error *error)
{
    /* A program that misreads one case may be out of step for the strict ones after it. */
    bool follows_odd_case = false;
    for (size_t i = 0; i < program_run_answer_count(run); i++) {
        const bool is_odd = cases_text(&run->cases, i) != NULL;
        if ((is_odd || !follows_odd_case) && !add_answer(answers, run, i, error))
            return false;
        follows_odd_case |= is_odd;
    }
    return true;
}

static bool predicts(const struct answer_log *answers, size_t index, mistake_set mistakes,
                     bool *holds, struct error *error)
{
    const struct logged_answer *seen = &answers->items[index];
    struct buffer predicted = {0};
    const bool ok = grade_answer((struct written_case){answers->rules, &seen->grid, seen->text},
                                 mistakes, &predicted, error);
    *holds = buffer_equal(&predicted, &seen->answer);
    buffer_free(&predicted);
    return ok;
}

/* On the strict cases, cheapest first: the small one that refuted the last guess, the other small
 * ones, and then the rest. */
static bool test_guess(struct answer_log *answers, mistake_set mistakes, bool *holds,
                       struct error *error)
{
    bool ok = true;
    *holds = true;
    if (answers->guess && !answers->explained &&
        case_is_small(&answers->items[answers->refuter].grid))
        ok = predicts(answers, answers->refuter, mistakes, holds, error);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = answers->explained; ok && *holds && i < answers->count; i++) {
            if (answers->items[i].text || case_is_small(&answers->items[i].grid) != (pass == 0))
                continue;
            ok = predicts(answers, i, mistakes, holds, error);
            if (!*holds)
                answers->refuter = i;
        }
    }
    return ok;
}

/* The next set of the same size, else the first that is one larger; 0 after the last. */
static form_set next_guess(form_set guess, int count)
{
    const int size = __builtin_popcountll(guess);
    const int commonest = count < COMMONEST_FORMS ? count : COMMONEST_FORMS;
    if (guess) {
        const form_set lowest = guess & -guess, carried = guess + lowest;
        const form_set next = carried | (guess ^ carried) / lowest >> 2;
        if (next >> (size <= MOST_OF_ANY_FORMS ? count : commonest) == 0)
            return next;
    }
    return size < commonest ? ((form_set)2 << size) - 1 : 0;
}

/* Adds the first set of misreadings, if any, that explains the odd cases too. */
static bool add_misreadings(const struct answer_log *answers, const struct form_list *forms,
                            mistake_set *mistakes, struct error *error)
{
    form_set misreadings = 0, tried = 0;
    for (int i = 0; i < forms->named_count; i++)
        misreadings |= (form_set)form_is_misreading(&forms->items[i]) << i;
    do {
        const mistake_set guess = *mistakes | forms_mistakes(forms, tried);
        bool holds = true;
        for (size_t i = 0; holds && i < answers->count; i++)
            if (answers->items[i].text && !predicts(answers, i, guess, &holds, error))
                return false;
        if (holds) {
            *mistakes = guess;
            break;
        }
    } while ((tried = (tried - misreadings) & misreadings) != 0);
    return true;
}

bool answer_log_diagnose(struct answer_log *answers, mistake_set *mistakes, struct error *error)
{
    struct form_list forms;
    forms_list(answers->rules->puzzle, &forms);
    while (!answers->inexplicable && answers->explained < answers->count) {
        bool holds;
        if (!test_guess(answers, forms_mistakes(&forms, answers->guess), &holds, error))
            return false;
        answers->explained = holds ? answers->count : 0;
        if (!holds) {
            answers->guess = next_guess(answers->guess, forms.named_count);
            answers->inexplicable = answers->guess == 0;
        }
    }
    *mistakes = forms_mistakes(&forms, answers->guess);
    return answers->inexplicable || add_misreadings(answers, &forms, mistakes, error);
}

void answer_log_free(struct answer_log *answers)
{
    for (size_t i = 0; i < answers->count; i++) {
        grid_free(&answers->items[i].grid);
        buffer_free(&answers->items[i].answer);
        free(answers->items[i].text);
    }
    free(answers->items);
    *answers = (struct answer_log){0};
}
