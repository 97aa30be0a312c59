/* A guess at what a program does: the right rules, with known mistakes, changes and habits. */
#pragma once

#include "base/progress.h"
#include "judge/infer/infer.h"
#include "judge/infer/observations.h"

enum { THEORY_MOST_STEPS = 16 };

/* A known mistake is a step of this kind. It is shared, and its `value` is its mistake_set. */
enum { STEP_MISTAKE = -1 };

struct theory {
    struct change steps[THEORY_MOST_STEPS];
    int count;
};

/* What the parts of the inference share. */
struct inquiry {
    const struct rules *right;
    struct answer_log *answers;
    struct change_list steps; /* all that a theory can be made of, the likeliest first */
    struct observations evidence;
    struct rules *built, *spare; /* room for theory_build() */
    struct rng rng;
    long effort_left; /* for theory_fit(), which then gives up */
    const struct progress *progress;
    struct error *error; /* where every function that takes an inquiry reports */
};

/* Fails when the caller has had enough. */
bool inquiry_goes_on(const struct inquiry *inquiry);

mistake_set theory_mistakes(const struct theory *theory);
/* Overwrites `rules`, which the model borrows. They are NULL in it if a step changes nothing. */
struct model theory_build(const struct theory *theory, const struct rules *right,
                          struct rules *rules);
/* The step is made for these lines only, unless it is shared. The theory must have room. */
struct theory theory_with(const struct theory *theory, struct change step, unsigned lines);
/* The step is left out for these lines, or altogether if it is shared. */
struct theory theory_without(const struct theory *theory, int step, unsigned lines);

/* Sets `holds` to whether the theory gives these lines of every answer. */
bool theory_check(struct inquiry *inquiry, const struct theory *theory, unsigned lines,
                  bool *holds);

/* fit.c: looks for a theory with few steps that gives these lines of every answer. The search is
 * bounded, and leaves `theory` alone if it finds none. */
bool theory_fit(struct inquiry *inquiry, unsigned lines, struct theory *theory, bool *found);

/* rivals.c. These take a theory that gives these lines of every answer so far. */

/* Adds cases whose answers hang on each step of the theory. */
bool theory_add_trials(struct inquiry *inquiry, const struct theory *theory, unsigned lines,
                       struct case_list *cases);
/* Sets `supported` to whether several answers hang on each step. */
bool theory_check_support(struct inquiry *inquiry, const struct theory *theory, unsigned lines,
                          bool *supported);

enum rivalry {
    RIVALS_REPLACING, /* they have another step in place of one of its own */
    RIVALS_EXTENDING, /* they have one step more */
};

/* Adds cases that tell the theory from each such rival that gives those answers too. */
bool theory_add_deciders(struct inquiry *inquiry, const struct theory *theory, unsigned lines,
                         enum rivalry rivalry, struct case_list *cases);

/* conclude.c. These fill in parts of the inference. */

/* What a proven theory says of these lines. */
bool theory_conclude(struct inquiry *inquiry, const struct theory *theory, unsigned lines,
                     struct inference *inference);
/* What can be said of the other lines without one. */
bool inquiry_conclude_rest(struct inquiry *inquiry, struct inference *inference);
