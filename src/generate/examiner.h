/* What the judge and the test suites need from each puzzle. */
#pragma once

#include "generate/grade.h"
#include "generate/shrink.h"

enum { MOST_CASES_PER_RUN = 100, LARGEST_TEST_SIDE = 200 };

/* A program is tried on generated cases in stages, from the smallest cases to the largest. */
struct test_stage {
    const char *activity;
    double share;  /* of the whole, for showing progress */
    bool is_small; /* no case has more than SMALL_CASE_CELLS */
    /* Appends legal cases of at most LARGEST_TEST_SIDE a side. An end marker ends a run. */
    bool (*make)(const struct rules *rules, struct rng *rng, struct case_list *cases,
                 struct error *error);
};

/* The one run that a wrong answer comes down to. {0} is no dispute. */
struct dispute {
    struct buffer claim; /* a sentence or two; empty when the answer is not even well formed */
    struct buffer route; /* lines that tell what really happens */
    size_t run_index;    /* among the runs of the case's solution */
    struct run attempt;  /* for a goal that is out of reach, the actor's closest approach */

    /* The program's rules and the case's solution under them; NULL if they do not explain it. */
    const struct rules *own_rules;
    struct solution own;
    bool breaks_rules; /* the disputed run of that solution does, at `false_step` */
    size_t false_step;
};

static inline const struct run *dispute_own_run(const struct dispute *dispute)
{
    return &dispute->own.runs[dispute->run_index];
}

struct examiner {
    size_t cases_per_run;            /* from 1 to MOST_CASES_PER_RUN */
    bool needs_full_runs;            /* programs read exactly that many, so fewer are padded */
    const struct test_stage *stages; /* ends in an empty one */
    const char *input_ends;          /* completes "It should exit with status 0 ..." */

    /* Makes the easiest case there is, which the caller frees. */
    bool (*make_filler)(const struct rules *rules, struct grid *grid, struct error *error);
    /* Draws a random legal case over all of `grid`, which is large enough for one. */
    void (*scatter)(const struct rules *rules, struct rng *rng, struct grid *grid);

    /* The rest may be NULL. */

    /* generate/theorist.h: works out the rules that a program follows. */
    const struct theorist *theorist;
    /* The odd ways in which the statement lets a run be written. Each has an end marker. */
    const struct case_manner *manners;
    size_t manner_count;
    /* Whether a cell is part of the case's border, which shrinking never clears. */
    bool (*is_border)(const struct grid *grid, struct point at);
    /* Restores the border of `smaller`, which is `grid` without the band. */
    void (*mend_border)(const struct grid *grid, struct band band, struct grid *smaller);
    /* For each known mistake, a sentence or two on the rule that it breaks. */
    const char *const *advice;
    /* The forms of those mistakes that have several, or need a manner. Ends with {0}. */
    const struct mistake_form *forms;
    /* For marking: what misses the point of the puzzle, and slips that random cases punish more
     * than they deserve. A class gets more cases that catch the first and forgive the second. */
    mistake_set misconception, trifles;
    /* Mistakes too many to name, which every suite must catch all the same. */
    int nameless_slip_count;
    mistake_set (*nameless_slip)(int index);
    /* level_answer_mistaken() for a case that is written as `rows`. */
    bool (*answer_misread)(const struct level *level, const char *rows, mistake_set mistakes,
                           struct buffer *out, struct error *error);
    /* Whether a line of output is meant as part of an answer. Without this, all are. */
    bool (*is_answer_line)(const struct rules *rules, const char *line, size_t size);
    /* For a program that fails only on a side of LARGEST_TEST_SIDE. */
    const char *largest_side_advice;
    /* Appends a sentence on how many lines an answer has. */
    void (*describe_lines)(const struct rules *rules, struct buffer *out);
    /* Completes a dispute that has only `own_rules` and `own`. The program answered `actual`. */
    bool (*find_dispute)(struct dispute *dispute, const struct level *level,
                         const struct solution *solution, const char *actual, struct error *error);
};

/* Stages that suit any puzzle. */
bool stage_known_mistakes(const struct rules *rules, struct rng *rng, struct case_list *cases,
                          struct error *error);
bool stage_small(const struct rules *rules, struct rng *rng, struct case_list *cases,
                 struct error *error);
bool stage_medium(const struct rules *rules, struct rng *rng, struct case_list *cases,
                  struct error *error);
/* A run of small random cases for each of the examiner's manners. */
bool stage_odd_text(const struct rules *rules, struct rng *rng, struct case_list *cases,
                    struct error *error);
/* Nine cases, so that one of the puzzle's own makes ten. */
bool stage_large(const struct rules *rules, struct rng *rng, struct case_list *cases,
                 struct error *error);

/* Adds small random cases until the list fills this many runs. */
bool stage_fill_runs(const struct rules *rules, size_t runs, struct rng *rng,
                     struct case_list *cases, struct error *error);
