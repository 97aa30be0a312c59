/* The one-step changes of a set of rules, and cases that catch them. */
#pragma once

#include "generate/examiner.h"
#include "generate/theorist.h"

/* NULL for a puzzle that has none. */
static inline const struct theorist *rules_theorist(const struct rules *rules)
{
    return rules->puzzle->examiner ? rules->puzzle->examiner->theorist : NULL;
}

/* Adds small cases until, for each one-step change and each line of the answer that it can alter,
 * some case in the list catches it. The search for each is bounded, and a change that it cannot
 * catch is taken to alter nothing. Adds none for a puzzle that has no theorist. */
bool changes_add_witnesses(const struct rules *rules, struct rng *rng, struct case_list *cases,
                           struct error *error);

/* The rest need a theorist. */

/* Fills an empty list. Free its items, after a failure too. */
bool changes_list(const struct rules *rules, struct change_list *list, struct error *error);
/* A copy to change, which borrows the strings. free() it. */
struct rules *changes_copy_rules(const struct rules *rules, struct error *error);

/* All that decides a program's answers. */
struct model {
    const struct rules *rules;
    mistake_set quirks;
    bool is_slow;
};

bool model_predict(struct model model, const struct grid *grid, int line, line_value *value,
                   struct error *error);

/* Two models, to be told apart by one line of an answer. */
struct rivals {
    struct model one, other;
    int line;
};

bool rivals_differ_on(struct rivals rivals, const struct grid *grid, bool *differ,
                      struct error *error);
/* Adds a case that tells them apart, if a bounded search finds one. */
bool rivals_add_witness(struct rivals rivals, struct rng *rng, struct case_list *cases,
                        struct error *error);
/* The same, unless the list has such a case already. */
bool rivals_ensure_witness(struct rivals rivals, struct rng *rng, struct case_list *cases,
                           struct error *error);
