/* A picture as a board of plain tiles, found before anything is known of its walls.
 *
 * A stencil shows only the walls, so it cannot tell where a board with no rim ends, and it needs
 * them to stand out from all else. The seams between tiles show the board whatever its colours. */
#pragma once

#include "puzzles/maze/import/lattice.h"

/* Where two tiles meet. */
struct seam {
    bool is_step;    /* their colours differ */
    bool is_line;    /* a third colour runs between them */
    uint32_t colour; /* of that line */
};

struct board_tile {
    uint32_t colour;
    bool is_plain;                 /* most of it has that colour */
    struct seam seams[AXIS_COUNT]; /* on its left, and above it */
};

struct picture_board {
    const struct survey *survey;
    struct cell_ruler rulers[AXIS_COUNT];
    int size[AXIS_COUNT];        /* zero if the picture shows no board */
    size_t edges, picture_edges; /* the length of the straight ones */

    /* Those of the whole picture. The rulers say which is the board's first. */
    struct board_tile *tiles;
    int counts[AXIS_COUNT];
};

/* The caller frees the tiles, after a failure too. */
bool board_find(struct picture_board *board, const struct survey *survey, struct error *error);

/* There is also a tile just past the last on each axis. */
static inline const struct board_tile *board_tile(const struct picture_board *board,
                                                  struct point at)
{
    const int x = board->rulers[ACROSS].first + at.x, y = board->rulers[DOWN].first + at.y;
    return &board->tiles[(size_t)y * (size_t)board->counts[ACROSS] + (size_t)x];
}

/* The pixels on a short way over a seam, from one tile into the next. */
struct crossing {
    int count;
    uint32_t pixels[33];
};

/* A route crosses in the middle of a seam, so these lie to either side of that. */
enum { CROSSINGS = 2 };
void board_cross_seam(const struct picture_board *board, struct point tile, enum picture_axis axis,
                      struct crossing crossings[CROSSINGS]);
