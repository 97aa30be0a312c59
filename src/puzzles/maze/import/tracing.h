/* A stencil read as the cells of one lattice. */
#pragma once

#include "puzzles/maze/import/lattice.h"

enum tracing_style {
    STYLE_SQUARES,     /* walls and passages are about as wide as each other */
    STYLE_TILES,       /* squares with grid lines between them */
    STYLE_THIN_WALLS,  /* posts and lines on the even cells, and rooms on the odd */
    STYLE_THICK_WALLS, /* the same with narrow passages, as thin walls look when inverted */
};

/* What a cell holds. The last two are unclear, and say which they are nearer to. */
enum { TRACED_OPEN = ' ', TRACED_WALL = '#', TRACED_MAYBE_OPEN = '.', TRACED_MAYBE_WALL = '+' };

struct tracing {
    enum tracing_style style;
    struct cell_ruler rulers[AXIS_COUNT]; /* in pixels of the stencil */
    struct grid cells;
    bool fills_picture; /* the picture ends where cells do */

    /* From tracing_trim(). */
    int rim_sides;  /* how many sides have a wall along them */
    int deep_sides; /* how many have more ink behind that, as a background has */
};

/* Covers the whole stencil. The caller frees the cells, of which there are none if they would be
 * too many for a grid, or would skip part of the picture. */
bool tracing_make(struct tracing *tracing, const struct stencil *stencil,
                  const struct lattice *lattice, struct error *error);

/* Leaves out margins, frames, title bars and captions, which may leave no cells. */
bool tracing_trim(struct tracing *tracing, const struct stencil *stencil, struct error *error);

/* Marks as unclear the cells that the picture's own colours speak against. */
void tracing_proofread(struct tracing *tracing, const struct survey *survey, uint32_t wall_colour);

static inline bool traced_is_wall(char cell)
{
    return cell == TRACED_WALL || cell == TRACED_MAYBE_WALL;
}

static inline bool traced_is_unclear(char cell)
{
    return cell == TRACED_MAYBE_OPEN || cell == TRACED_MAYBE_WALL;
}
