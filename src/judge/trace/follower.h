/* Follows the positions that a program gives for one actor, and holds each against the rules. Where
 * the solver keeps to a rule they must be its walk; where it searches, they may come in any order.
 */
#pragma once

#include "explain/search/searcher.h"

enum step_fault {
    FAULT_NONE,
    FAULT_OUTSIDE, /* of the grid */
    FAULT_WALL,
    FAULT_UNREACHABLE, /* in a search */
    FAULT_ASTRAY,      /* a walk goes elsewhere, or has done so already */
    FAULT_PAST_END,    /* a walk is over */
};

struct followed_step {
    enum step_fault fault;
    bool is_new;   /* it is not just the same cell again */
    bool connects; /* a move leads to it from an earlier position */
};

struct trace_follower {
    struct level level; /* borrowed */
    struct solution solution;
    int actor_count;
    bool is_walk;
    int32_t *reach[RULES_MOST_ACTORS]; /* for a search */

    /* A cell is marked while it holds `mark`, so that beginning again clears nothing. */
    uint32_t *seen, *near, mark;
    int actor;
    struct point last;
    size_t walked; /* the steps of the right walk that he has taken */
    bool is_astray;
};

/* The level's puzzle must have a searcher. The follower needs closing after a failure too. */
bool follower_open(struct trace_follower *follower, const struct level *level, struct error *error);
void follower_close(struct trace_follower *follower);

/* The first of the actor's runs. */
const struct run *follower_run(const struct trace_follower *follower, int actor);

/* Puts the actor at his start. */
void follower_begin(struct trace_follower *follower, int actor);
/* Just after that: whether his first step may end in this cell. */
bool follower_may_step_first(const struct trace_follower *follower, struct point at);
struct followed_step follower_take(struct trace_follower *follower, struct point at);

/* Whether he has no choice in this cell, as in mid-fall. */
bool follower_passes(const struct trace_follower *follower, int actor, struct point at);
