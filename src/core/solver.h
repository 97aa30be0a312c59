/* How a puzzle is solved, and its runs named. hedgehop/level.h has the contracts. */
#pragma once

#include "hedgehop/puzzle.h"

struct solver {
    bool (*solve)(const struct level *level, struct solution *solution, struct error *error);
    int32_t *(*distances)(const struct level *level, int actor, struct error *error);

    /* The rest may be NULL. */

    /* Adds to a list that is empty. By default level_check_markers(). */
    void (*find_problems)(const struct level *level, struct problem_list *problems);
    /* By default the answer that solve() finds. */
    bool (*answer)(const struct level *level, struct buffer *out, struct error *error);
    bool (*answer_mistaken)(const struct level *level, mistake_set mistakes, struct buffer *out,
                            struct error *error);

    /* By default these use the names in the rules. */
    struct label (*name_actor)(const struct rules *rules, int actor);
    struct label (*name_run)(const struct rules *rules, const struct run *run);
    struct label (*name_outcome)(const struct rules *rules, const struct run *run);
    const char *(*name_step)(const struct rules *rules, const struct run *run, size_t index);
};

/* Reports each actor and goal that is missing or stands twice. */
void level_check_markers(const struct level *level, struct problem_list *problems);
/* "Reaches the Cup", "Cannot reach the Cup" */
struct label rules_name_reach(const struct rules *rules, const struct run *run);
