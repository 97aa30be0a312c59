/* One way to read a picture, checked against it and judged by how like a maze the result is. */
#pragma once

#include "puzzles/maze/import/shape.h"
#include "puzzles/maze/import/tracing.h"

struct picture_reading {
    struct tracing tracing;
    uint32_t wall_colour;
    bool is_light;
    bool has_ring;           /* of passage, right round the inside of the rim */
    struct pixel_box box;    /* of the stencil, that the cells cover */
    struct edge_tally edges; /* in that box */
    size_t unclear;          /* cells */
    struct open_shape shape;
    double largest_part; /* its share of the open cells */
    double openness;     /* the share of the cells that are open */
    double roominess;    /* near 0 when passages are one cell wide, and near 1 for a hall */
    double repetition;   /* near 0, unless the cells are smaller than those that were drawn */
    double flaws;        /* 0 for a clean, perfect maze; INFINITY if the lattice does not fit */
};

/* The caller frees the tracing's cells, after a failure too. */
bool reading_make(struct picture_reading *reading, const struct survey *survey,
                  const struct stencil *stencil, const struct lattice *lattice,
                  struct error *error);
