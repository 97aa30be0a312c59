/* The calls in struct puzzle that take a bare grid and mean the contest's rules. Each passes on to
 * its like in hedgehop/level.h. C has no closures, so a macro makes one set for each puzzle. */
#pragma once

#include "hedgehop/puzzles.h"

#define DEFINE_CONTEST_API(kind)                                                                   \
    static void contest_find_problems(const struct grid *grid, struct problem_list *problems)      \
    {                                                                                              \
        level_find_problems(&(struct level){&(kind), *grid, NULL}, problems);                      \
    }                                                                                              \
    static bool contest_answer(const struct grid *grid, struct buffer *out, struct error *error)   \
    {                                                                                              \
        return level_answer(&(struct level){&(kind), *grid, NULL}, out, error);                    \
    }                                                                                              \
    static bool contest_answer_mistaken(const struct grid *grid, mistake_set mistakes,             \
                                        struct buffer *out, struct error *error)                   \
    {                                                                                              \
        return level_answer_mistaken(&(struct level){&(kind), *grid, NULL}, mistakes, out, error); \
    }                                                                                              \
    static bool contest_solve(const struct grid *grid, struct solution *solution,                  \
                              struct error *error)                                                 \
    {                                                                                              \
        return level_solve(&(struct level){&(kind), *grid, NULL}, solution, error);                \
    }                                                                                              \
    static int32_t *contest_distances(const struct grid *grid, int actor, struct error *error)     \
    {                                                                                              \
        return level_distances(&(struct level){&(kind), *grid, NULL}, actor, error);               \
    }                                                                                              \
    static struct label contest_name_actor(int actor)                                              \
    {                                                                                              \
        return rules_name_actor((kind).contest_rules(), actor);                                    \
    }                                                                                              \
    static struct label contest_name_run(const struct run *run)                                    \
    {                                                                                              \
        return rules_name_run((kind).contest_rules(), run);                                        \
    }                                                                                              \
    static struct label contest_name_outcome(const struct run *run)                                \
    {                                                                                              \
        return rules_name_outcome((kind).contest_rules(), run);                                    \
    }                                                                                              \
    static const char *contest_name_step(const struct run *run, size_t index)                      \
    {                                                                                              \
        return rules_name_step((kind).contest_rules(), run, index);                                \
    }

/* For the puzzle's initialiser. */
#define CONTEST_API                                                     \
    .find_problems = contest_find_problems, .answer = contest_answer,   \
    .answer_mistaken = contest_answer_mistaken, .solve = contest_solve, \
    .distances = contest_distances, .name_actor = contest_name_actor,   \
    .name_run = contest_name_run, .name_outcome = contest_name_outcome, \
    .name_step = contest_name_step
