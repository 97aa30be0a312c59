/* Finds the grids that a stencil may follow.
 *
 * Along each axis of a maze the ink begins at one point of a repeating pitch, and ends at another.
 * With thin walls or grid lines the two are a line's thickness apart; with plain squares they are
 * the same. So a grid is a pitch at which the edges keep time. */
#pragma once

#include "puzzles/maze/import/ink.h"

/* In pixels. */
struct beat {
    double pitch;
    double rise, fall; /* one place where ink may begin, and one where it may end */
    double strength;   /* 1 when every edge is exactly in time */
};

struct lattice {
    struct beat beats[AXIS_COUNT];
};

enum { LATTICES_MOST = 8 };

struct lattice_list {
    int count;
    struct lattice items[LATTICES_MOST]; /* the coarsest first */
    bool has_single_pixels;              /* many walls and passages are one pixel across */
    size_t straight_edges;               /* their length, from lattice_find_straight() */
};

/* Goes by the edges inside `box`. */
bool lattice_find(const struct stencil *stencil, struct pixel_box box, struct lattice_list *list,
                  struct error *error);

/* Goes by the straight edges between any two colours, so that rise and fall are the same. */
bool lattice_find_straight(const struct survey *survey, struct pixel_box box,
                           struct lattice_list *list, struct error *error);

struct edge_tally {
    size_t all, strays;
};

/* Counts the edges inside a part of the stencil, and those of them that miss the lattice. */
struct edge_tally lattice_check(const struct lattice *lattice, const struct stencil *stencil,
                                struct pixel_box box);
