/* A whole search, recorded so that any moment of it can be looked up at once.
 *
 * A turn takes one waiting cell and tries its moves. Turns count from 1, and turn 0 is the start.
 * A cell where the actor has no choice, as in mid-fall, never waits: it is passed on the way. */
#pragma once

#include "base/progress.h"
#include "hedgehop/puzzle.h"

enum search_order { SEARCH_BREADTH, SEARCH_DEPTH, SEARCH_ORDER_COUNT };

enum { SEARCH_NONE = -1 };

struct visit {
    struct point at;
    int32_t from;  /* the visit that led here; SEARCH_NONE for the start */
    int32_t moves; /* along that way, which breadth first is the shortest */
    int move;      /* the last step of it */
};

struct search_turn {
    int32_t visit;     /* that is taken; SEARCH_NONE in turn 0 */
    int32_t found;     /* the cells that have waited so far, taken or not */
    int32_t stack_top; /* depth first: the entry on top when the turn is over */
};

/* The way back from a goal. */
struct search_route {
    int32_t turn; /* in which the goal is found, or SEARCH_NONE */
    struct run run;
    uint8_t *cells; /* a flag for each cell of a route that is too long to draw as a line */
};

struct search_log {
    const struct level *level; /* borrowed */
    int actor;
    enum search_order order;

    struct visit *visits; /* each cell that can be reached, once, in the order taken */
    size_t visit_count, visit_capacity;
    struct search_turn *turns; /* from 0 to last_turn */
    size_t turn_capacity;
    int32_t last_turn, most_moves;
    struct stack_entry *entries; /* depth first: all that were ever pushed */
    size_t entry_count, entry_capacity;

    /* For each cell, or SEARCH_NONE: its visit, and the turns in which it is first seen and in
     * which it is taken or passed. Depth first, some are passed just after the last turn. */
    int32_t *visit_of, *seen_in, *done_in;
    struct search_route routes[RULES_MOST_GOALS];
};

/* Fails for a puzzle without a searcher, or an actor who is missing. Call search_log_free() even
 * after a failure. */
bool search_log_record(struct search_log *log, const struct level *level, int actor,
                       enum search_order order, const struct progress *progress,
                       struct error *error);
void search_log_free(struct search_log *log);

/* The cell that a turn takes; NULL in turn 0 and after the last. */
const struct visit *search_taken(const struct search_log *log, int32_t turn);
/* Whether the actor has no choice in this cell. */
bool search_passes(const struct search_log *log, struct point at);

struct waiting_cell {
    struct point at;
    int32_t moves;
};

size_t search_waiting_count(const struct search_log *log, int32_t turn);
/* Lists the first `most` of the queue or the stack when the turn is over, and returns how many. */
size_t search_waiting(const struct search_log *log, int32_t turn, struct waiting_cell *cells,
                      size_t most);

enum try_result { TRY_NEW, TRY_WAITING, TRY_TAKEN, TRY_LOST };

/* A legal move, and what comes of it. */
struct search_try {
    struct step step;
    struct point rests; /* where the free moves after it end */
    enum try_result result;
};

size_t search_tries(const struct search_log *log, int32_t turn,
                    struct search_try tries[RULES_MOST_MOVES]);

/* The nearest turn after this one (way 1) or before it (-1) that ends a layer: breadth first, the
 * cells at one distance; depth first, a branch up to its dead end. Else 0 or last_turn + 1. */
int32_t search_layer_end(const struct search_log *log, int32_t turn, int way);
