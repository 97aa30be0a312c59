/* Finds the cells of a pictured maze from a summary of its columns and one of its rows. */
#pragma once

#include "puzzles/maze/import/margin.h"

/* One axis of the part of a picture that holds the maze. */
struct axis {
    int length; /* in pixels; the next two have an entry for each column, or for each row */
    int edges[PICTURE_MAX_SIDE];   /* how many of its pixels differ from the one before */
    int strokes[PICTURE_MAX_SIDE]; /* its longest run of dark pixels */
    int thickness;                 /* the commonest length of a run of dark pixels along it */
    int64_t edge_count;
    int cell_count;
    int centres[PICTURE_MAX_SIDE]; /* the pixel in the middle of each cell */
};

struct lattice {
    struct axis axes[AXIS_COUNT];
    bool is_crisp, is_blurred; /* it has no greys between ink and paper; it has many */
};

/* These fill in the cells, or give false when the picture is not drawn that way. */
bool lattice_fit_thin_walls(struct lattice *lattice);
bool lattice_fit_squares(struct lattice *lattice);

void lattice_use_pixels(struct lattice *lattice);
