/* An index of where some runs go, so that drawing them costs what is seen and not their length. */
#pragma once

#include "draw/draw.h"

/* Some consecutive steps of one run. */
struct leg {
    const struct run *run;
    size_t first, end;
    struct box bounds;
};

struct trail {
    struct leg *legs;
    size_t leg_count, step_count;
    struct box bounds;
    /* Of the cells lately in view: the number of the step that first gets to each, or 0. */
    struct mask visits;
    int32_t *visit_values;
    size_t visit_capacity;
};

/* Borrows the runs. */
bool trail_create(struct trail *trail, const struct run *runs, size_t run_count,
                  struct error *error);
void trail_free(struct trail *trail);

/* Tints the cells entered in the first so many steps, or with `ahead` only after them. */
void trail_draw_visits(struct trail *trail, struct draw_list *list, size_t steps, bool ahead,
                       uint32_t color);
