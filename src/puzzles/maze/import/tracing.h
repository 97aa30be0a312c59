/* A stencil or a board, read as cells. */
#pragma once

#include "puzzles/maze/import/board.h"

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

/* Counts the rims of a tracing that needs no trimming. */
void tracing_judge_sides(struct tracing *tracing);

/* The main colours of a board's tiles, or of the lines between them; the commonest first. */
enum { PALETTE_MOST = 8 };
struct board_palette {
    int count;
    uint32_t colours[PALETTE_MOST];
};
struct board_palette board_main_colours(const struct picture_board *board, bool of_lines);

/* These take for wall what has the ink's colour. The caller frees the cells, of which there are
 * none if the board is not of that style. */
bool tracing_from_tiles(struct tracing *tracing, const struct picture_board *board, struct ink ink,
                        struct error *error);
bool tracing_from_seams(struct tracing *tracing, const struct picture_board *board, struct ink ink,
                        struct error *error);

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
