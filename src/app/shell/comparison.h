/* The case on show, kept solved under other rules as well, and how the two differ. */
#pragma once

#include "app/shell/auto_solver.h"

/* Of what is under the other rules: a grey, which shows on sky and on gravel and is no actor's. */
#define OTHER_RULES_COLOR 0xFF868C99U

struct rules_comparison {
    struct auto_solver *own;   /* under the rules in force */
    struct document *document; /* of that one case; NULL while nothing is compared */
    uint64_t revision;         /* of the case that it was made from */
    struct auto_solver solver;
    struct playback playback; /* the twins of the chosen runs */
};

/* With `rules` NULL it compares nothing. */
void comparison_update(struct rules_comparison *comparison, const struct document *document,
                       size_t index, const struct rules *rules, enum reach_use use);
/* Frees all that it holds. */
void comparison_reset(struct rules_comparison *comparison);

/* Under the other rules; NULL unless both sides are solved. */
const struct case_result *comparison_result(const struct rules_comparison *comparison);
const char *comparison_answer(const struct rules_comparison *comparison);
/* Whether both are solved, and one of the case's runs reaches its goal under only one of them. */
bool comparison_marks(const struct rules_comparison *comparison, size_t index);

/* From the least telling to the most. */
enum run_difference {
    RUNS_SAME,
    RUNS_LACK_TWIN, /* one reaches its goal, and the other rules lack its actor or that goal */
    RUNS_DIFFER_IN_ROUTE,
    RUNS_DIFFER_IN_ANSWER,
};

/* `twin` may be NULL. */
enum run_difference runs_difference(const struct run *run, const struct run *twin);

/* These two need both sides solved. A twin is the same actor's run to the same goal under the
 * other rules, or NULL. */
const struct run *comparison_twin(const struct rules_comparison *comparison, const struct run *run);
enum run_difference comparison_difference(const struct rules_comparison *comparison, size_t index);

/* Unless the chosen run differs as much as any, the first that differs most takes its place. */
void comparison_choose_telling_run(const struct rules_comparison *comparison);

/* The twins of the chosen runs, where they differ; to go between the ground and the action. */
void comparison_draw_routes(const struct rules_comparison *comparison, struct draw_list *list);
