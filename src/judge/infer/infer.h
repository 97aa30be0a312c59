/* Works out from its answers alone which rules a program follows. */
#pragma once

#include "base/progress.h"
#include "generate/theorist.h"

/* In cells. Theories are checked against larger cases, but not fitted to them. */
enum { INFER_LARGEST_CASE = 600 };

struct answer_log; /* judge/runner.h */

/* What all the wrong answers on a line have in common. */
struct trend {
    size_t wrong;
    const char *words; /* the theorist's, or NULL */
};

/* {0} is no explanation. */
struct inference {
    /* The lines of the answer that are explained. With a rules' answer_all_lines(), all is. */
    unsigned lines;
    mistake_set mistakes;
    /* The program's, with those mistakes. They borrow the right ones' strings. */
    struct rules *rules;
    bool has_quirks;                    /* it has a habit, or a mistake that is no change of rule */
    struct difference_list differences; /* from the right rules */
    /* The same as a rules file has them, for rules_free(). NULL unless that gives every answer. */
    struct rules *follows;
    struct label stray_line; /* an answer that is out of form, and so stood in the way; or empty */
    size_t cases;            /* the different ones whose answers it gives */
    /* The program's answers hang on earlier cases too. Only those that follow no larger one are
     * explained. */
    bool reads_leftovers;
    struct trend trends[ANSWER_MOST_LINES]; /* of the lines that are not explained */
};

struct interview {
    /* Has the program answer these cases, and adds what it says to the log. NULL when the log
     * is all that there will be. */
    bool (*ask)(void *context, const struct case_list *cases, struct error *error);
    void *context;
    const struct progress *progress; /* is only asked whether to go on */
    uint64_t seed;
    /* Without `ask`: gets the cases that would put an unproven theory to the test. May be NULL. */
    struct case_list *questions;
};

/* An explanation is given only if every nearby rival has been ruled out, and several answers hang
 * on each of its steps. Without `ask` that takes a few hundred answers. A puzzle with no theorist
 * gets none. Free the inference after a failure too. */
bool infer_rules(struct inference *inference, struct answer_log *answers,
                 const struct interview *interview, struct error *error);
void inference_free(struct inference *inference);

static inline bool inference_is_whole(const struct inference *inference)
{
    return inference->rules && inference->lines == answer_all_lines(inference->rules);
}
