/* Which known mistakes a case catches. */
#pragma once

#include "generate/oddity.h"

/* The low bits of a mistake_set name the puzzle's mistakes. The rest are the puzzle's own, and say
 * which form a mistake takes. */
enum { MISTAKE_NAME_BITS = 16, MOST_FORMS = 64 };

static inline mistake_set mistakes_named(mistake_set mistakes)
{
    return mistakes & ((1U << MISTAKE_NAME_BITS) - 1);
}

/* One way to make a mistake. A form with no name is a slip that only suites look for. */
struct mistake_form {
    mistake_set set;
    struct case_manner manner; /* in which a case must be written to show it */
    const char *detail;        /* a sentence that tells it from the other forms, or NULL */
};

/* Whether the mistake is in how a case is read, so that no strict case shows it. */
static inline bool form_is_misreading(const struct mistake_form *form)
{
    return form->manner.trim != TRIM_NONE || form->manner.note.text[0];
}

/* Bit i stands for items[i] of a form_list. */
typedef uint64_t form_set;

/* Each mistake's forms, in the order of the mistakes, and then those with no name. */
struct form_list {
    struct mistake_form items[MOST_FORMS];
    int count, named_count;
};

void forms_list(const struct puzzle *puzzle, struct form_list *forms);

/* A case as a program gets it. */
struct written_case {
    const struct rules *rules;
    const struct grid *grid;
    const char *rows; /* as cases_text() gives them */
};

static inline struct written_case cases_written(const struct case_list *list, size_t index,
                                                const struct rules *rules)
{
    return (struct written_case){rules, &list->items[index], cases_text(list, index)};
}

/* Appends what a program with these mistakes prints. */
bool grade_answer(struct written_case asked, mistake_set mistakes, struct buffer *out,
                  struct error *error);
/* Whether programs with these two sets of mistakes print different answers for the case. */
bool grade_tells_apart(struct written_case asked, mistake_set one, mistake_set other, bool *apart,
                       struct error *error);
/* Of the `wanted` forms, those that change the case's answer, each taken alone. */
bool grade_forms(struct written_case asked, const struct form_list *forms, form_set wanted,
                 form_set *caught, struct error *error);

static inline form_set forms_named(const struct form_list *forms)
{
    return ((form_set)1 << forms->named_count) - 1;
}

/* The mistakes that these are forms of, all at once. */
mistake_set forms_mistakes(const struct form_list *forms, form_set chosen);
