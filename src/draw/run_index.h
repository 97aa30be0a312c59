/* An index of where some runs go, so that drawing them costs what is seen and not their length. */
#pragma once

#include "draw/draw.h"

/* Some consecutive steps of one run. */
struct leg {
    const struct run *run;
    size_t first, end;
    struct box bounds;
};

struct run_index {
    struct leg *legs;
    size_t leg_count, step_count;
    struct box bounds;
    /* Of the cells lately in view: the number of the step that first gets to each, or 0. */
    struct mask visits;
    int32_t *visit_values;
    size_t visit_capacity;
};

/* The most cells by which a move strays outside the rectangle between its two ends. */
int longest_detour(const struct rules *rules);

/* Borrows the runs. */
bool run_index_create(struct run_index *indexed, const struct rules *rules, const struct run *runs,
                      size_t run_count, struct error *error);
void run_index_free(struct run_index *indexed);

/* Tints the cells entered in the first so many steps, or with `ahead` only after them. */
void run_index_draw_visits(struct run_index *indexed, struct draw_list *list, size_t steps,
                           bool ahead, uint32_t color);
