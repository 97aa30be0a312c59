/* One way to read a picture, checked against it and judged by how like a maze the result is. */
#pragma once

#include "puzzles/maze/import/shape.h"
#include "puzzles/maze/import/tracing.h"

/* Past this a reading is doubtful. */
static const double many_flaws = 0.75;

struct picture_reading {
    struct tracing tracing;
    struct ink ink;
    bool is_of_board; /* and not of a stencil */
    struct ink_tone walls;
    bool has_ring;              /* of passage, right round the inside of the rim */
    struct pixel_box box;       /* of the stencil, that the cells cover */
    struct edge_tally edges;    /* in that box */
    struct edge_tally left_out; /* the edges around it */
    size_t unclear;             /* cells */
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

/* For a reading from that stencil; it takes time. */
void reading_count_left_out(struct picture_reading *reading, const struct stencil *stencil,
                            const struct lattice *lattice);
/* The walls are the tiles of the ink's colour, or else the lines between tiles. */
bool reading_make_of_board(struct picture_reading *reading, const struct picture_board *board,
                           struct ink ink, bool of_lines, struct error *error);

/* Its passages or walls are several cells wide. */
bool reading_is_too_fine(const struct picture_reading *reading);
/* Of its edges, those that miss the lattice. */
double reading_stray_percent(const struct picture_reading *reading);

/* Whether they are of one size, and one has a wall that the other lacks. */
bool readings_disagree(const struct picture_reading *one, const struct picture_reading *other);
bool readings_agree(const struct picture_reading *one, const struct picture_reading *other);
/* If the two are of one size, these make unclear the cells that differ in the other, and those that
 * are unclear in it. The flaws stay. */
void reading_doubt_differences(struct picture_reading *reading,
                               const struct picture_reading *other);
void reading_inherit_doubts(struct picture_reading *reading, const struct picture_reading *other);
