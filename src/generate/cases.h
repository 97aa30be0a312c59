/* Lists of grids, and what makes a grid fit to send to a contest program. */
#pragma once

#include "hedgehop/puzzle.h"

/* A case this small can be taken in at a glance. */
enum { SMALL_CASE_CELLS = 36 };

/* Owns its grids; {0} is an empty list. */
struct case_list {
    struct grid *items;
    size_t count, capacity;
};

/* Takes the grid, even when it fails. */
bool cases_take(struct case_list *list, struct grid *grid, struct error *error);
bool cases_add_copies(struct case_list *list, const struct grid *grids, size_t count,
                      struct error *error);
bool cases_include(const struct case_list *list, const struct grid *grid);
/* Frees the grids from index `count` on. */
void cases_truncate(struct case_list *list, size_t count);
void cases_free(struct case_list *list);

/* Appends the cases as a whole contest file. */
void cases_write(struct buffer *out, const struct puzzle *puzzle, const struct grid *grids,
                 size_t count);

static inline bool case_is_small(const struct grid *grid)
{
    return grid_area(grid) <= SMALL_CASE_CELLS;
}

/* Whether `check` would have nothing to say of it. */
bool case_is_legal(const struct puzzle *puzzle, const struct grid *grid);
