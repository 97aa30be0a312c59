#include "generate/grade.h"

#include "generate/examiner.h"

#include <assert.h>

/* Returns how many there were. */
static int add_forms(struct form_list *forms, const struct examiner *examiner, mistake_set name)
{
    const int before = forms->count;
    for (const struct mistake_form *form = examiner ? examiner->forms : NULL; form && form->set;
         form++)
        if (mistakes_named(form->set) == name)
            forms->items[forms->count++] = *form;
    return forms->count - before;
}

void forms_list(const struct puzzle *puzzle, struct form_list *forms)
{
    const struct examiner *examiner = puzzle->examiner;
    assert(puzzle->mistake_count <= MISTAKE_NAME_BITS);
    forms->count = 0;
    for (size_t i = 0; i < puzzle->mistake_count; i++)
        if (add_forms(forms, examiner, 1U << i) == 0)
            forms->items[forms->count++] = (struct mistake_form){.set = 1U << i};
    forms->named_count = forms->count;
    for (int i = 0; examiner && i < examiner->nameless_slip_count; i++)
        forms->items[forms->count++] = (struct mistake_form){.set = examiner->nameless_slip(i)};
    assert(forms->count < MOST_FORMS);
}

mistake_set forms_mistakes(const struct form_list *forms, form_set chosen)
{
    mistake_set mistakes = 0;
    for (; chosen; chosen &= chosen - 1)
        mistakes |= forms->items[__builtin_ctzll(chosen)].set;
    return mistakes;
}

bool grade_answer(struct written_case asked, mistake_set mistakes, struct buffer *out,
                  struct error *error)
{
    const struct examiner *examiner = asked.rules->puzzle->examiner;
    const struct level level = level_under(asked.rules, *asked.grid);
    if (asked.rows && examiner && examiner->answer_misread)
        return examiner->answer_misread(&level, asked.rows, mistakes, out, error);
    return level_answer_mistaken(&level, mistakes, out, error);
}

static bool answers_otherwise(struct written_case asked, mistake_set mistakes,
                              const struct buffer *answer, bool *otherwise, struct error *error)
{
    struct buffer own = {0};
    const bool ok = grade_answer(asked, mistakes, &own, error);
    *otherwise = !buffer_equal(&own, answer);
    buffer_free(&own);
    return ok;
}

bool grade_tells_apart(struct written_case asked, mistake_set one, mistake_set other, bool *apart,
                       struct error *error)
{
    struct buffer answer = {0};
    const bool ok = grade_answer(asked, one, &answer, error) &&
                    answers_otherwise(asked, other, &answer, apart, error);
    buffer_free(&answer);
    return ok;
}

bool grade_forms(struct written_case asked, const struct form_list *forms, form_set wanted,
                 form_set *caught, struct error *error)
{
    const struct level level = level_under(asked.rules, *asked.grid);
    struct buffer answer = {0};
    bool ok = level_answer(&level, &answer, error);
    *caught = 0;
    for (int i = 0; ok && i < forms->count; i++) {
        bool otherwise = false;
        if (wanted >> i & 1)
            ok = answers_otherwise(asked, forms->items[i].set, &answer, &otherwise, error);
        *caught |= (form_set)otherwise << i;
    }
    buffer_free(&answer);
    return ok;
}
