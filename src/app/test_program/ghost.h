/* The positions that a program printed for one actor, played as a ghost of him. */
#pragma once

#include "app/test_program/verdict_board.h"
#include "judge/trace/trace.h"

/* {0} is closed. */
struct ghost {
    struct trace_part part;
    double *times; /* at which he gets to each of its steps */
};

/* Borrows the trace. For as long as he keeps to the right walk, he keeps pace with `right`. The
 * ghost stays closed without the memory. */
void ghost_open(struct ghost *ghost, const struct trace *trace, int actor,
                const struct timeline *right);
void ghost_close(struct ghost *ghost);

static inline bool ghost_is_open(const struct ghost *ghost)
{
    return ghost->times != NULL;
}

double ghost_duration(const struct ghost *ghost);
/* The step that he has last got to, or else the first. He must have one. */
size_t ghost_step_at(const struct ghost *ghost, double time);
/* His middle, for a camera to follow. */
struct vec ghost_place(const struct ghost *ghost, double time);

/* Draws the whole board, on the ground of `ruled`, which has his right run. */
void ghost_draw(const struct ghost *ghost, const struct verdict_board *ruled, struct scene scene,
                struct draw_list *list);
