/* Shares out a case's positions among its actors, in the way that makes the most sense of them. */
#pragma once

#include "judge/trace/follower.h"
#include "judge/trace/lines.h"

/* A pair of numbers from a line. */
struct position {
    struct point printed; /* in the order of the line */
    struct point at;      /* in our coordinates */
    const struct printed_line *line;
    bool is_explicit, is_row_first;
    bool follows_break; /* the output changes its tune here, as it may for another actor */

    int actor;
    bool begins; /* his walk or search */
};

struct position_list {
    struct position *items;
    size_t count, capacity;
};

/* What tells one actor's positions from the next one's. */
enum split { SPLIT_BY_NAME, SPLIT_AT_STARTS, SPLIT_AFTER_STARTS, SPLIT_COUNT };

/* In points. A new position gets a share for being allowed, and one for following from the rest. */
enum { SHARE = 8, FULL_POINTS = 2 * SHARE };

/* How much numbers behave as an actor's positions do. */
struct fit {
    long points;
    long counted, allowed; /* of the positions that are no repeats */
    long repeats, moves;   /* the latter lead on from a start or an earlier position */
    int openings; /* the cases that begin at a start or next to it, less those that do not */
};

static inline struct fit fit_add(struct fit a, struct fit b)
{
    return (struct fit){a.points + b.points,   a.counted + b.counted, a.allowed + b.allowed,
                        a.repeats + b.repeats, a.moves + b.moves,     a.openings + b.openings};
}

/* Sets each position's `actor` and `begins`. */
bool split_positions(struct position_list *positions, struct trace_follower *follower,
                     enum split split, struct fit *fit, struct error *error);
