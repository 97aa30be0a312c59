/* The positions in a program's own debugging output for the failing case, held against the rules.
 */
#pragma once

#include "hedgehop/json.h"
#include "judge/judge.h"
#include "judge/trace/follower.h"

enum trace_order { TRACE_X_FIRST, TRACE_ROW_FIRST, TRACE_ORDER_COUNT };

/* A program may put a border round the grid, as wide as the longest move. */
enum { TRACE_LARGEST_ORIGIN = 4 };

/* How a pair of printed numbers becomes a cell. */
struct trace_reading {
    enum trace_order order;
    struct point origin; /* what it prints for the top left cell, in its own order */
};

/* As options and JSON spell them, and in words. */
extern const char *const trace_order_keys[TRACE_ORDER_COUNT],
    *const trace_order_names[TRACE_ORDER_COUNT];

static inline struct point trace_reading_apply(struct trace_reading reading, struct point printed)
{
    const struct point at = {printed.x - reading.origin.x, printed.y - reading.origin.y};
    return reading.order == TRACE_X_FIRST ? at : (struct point){at.y, at.x};
}

struct trace_step {
    struct point printed, at;
    size_t line; /* where it is among the trace's `lines` */
    int actor;
    bool begins; /* his walk or search */
    enum step_fault fault;
    size_t walked; /* in a walk: how many of the right steps he has taken by then */
};

/* {0} is no trace. */
struct trace {
    struct trace_step *steps; /* of all the actors, as they were printed */
    size_t step_count;
    struct buffer lines;                  /* safe to show, each ending in a NUL */
    struct trace_reading reading, fitted; /* in use, and that which fits best */
    struct trace_follower follower;
    int actor;         /* the one whom the program gets wrong, as far as can be told */
    bool is_cut;       /* it printed more than was read */
    bool prints_falls; /* else cells in mid-fall are not missed */
};

/* Borrows the finding. The trace needs freeing after a failure too. */
bool trace_find(struct trace *trace, const struct finding *finding, const struct dispute *dispute,
                struct error *error);
/* Reads the same numbers another way. */
void trace_reread(struct trace *trace, struct trace_reading reading);
void trace_free(struct trace *trace);

static inline const char *trace_line(const struct trace *trace, const struct trace_step *step)
{
    return trace->lines.data + step->line;
}

/* One actor's part of a trace. It is out of date once the trace is read another way. */
struct trace_part {
    const struct trace *trace; /* borrowed */
    int actor;
    const struct trace_step **steps;
    size_t count;
    size_t parts_at; /* the first step that the rules do not allow, or else `count` */
    uint8_t *missed; /* for each cell: he gets there by the rules, but not in the program */
    size_t missed_count;
    struct buffer reason; /* what all that comes to, in a sentence or two */
};

/* The part needs freeing after a failure too. */
bool trace_part_create(struct trace_part *part, const struct trace *trace, int actor,
                       struct error *error);
void trace_part_free(struct trace_part *part);

/* tell.c */

/* "1", or "1, 0" where the two numbers differ. */
struct label trace_name_origin(struct point origin);

/* These append. */

void trace_tell_reason(const struct trace_part *part, struct buffer *out);
/* A sentence on how the numbers were read. */
void trace_tell_reading(const struct trace *trace, struct buffer *out);
/* For a terminal: the part's cells on the grid, and its lines up to where it goes wrong. */
void trace_write_picture(const struct trace_part *part, struct buffer *out);
/* The value of the key "trace"; NULL when memory runs out. */
cJSON *trace_json(const struct trace *trace);
