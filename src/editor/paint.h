/* The shapes of the drawing tools, and putting them into the open edit of a document as far as the
 * puzzle's layout allows. */
#pragma once

#include "editor/document.h"

/* The cell after `at` on the line from `from` to `to`. Each shares a side with the one before, so
 * that nothing slips through a diagonal wall. */
struct point line_next(struct point from, struct point to, struct point at);

/* Cells of like tiles that are joined at their sides, as blocks one cell high. */
struct fill_area {
    struct block *strips;
    size_t count, capacity;
    size_t cells;
};

/* Finds the area around `seed` within `bounds`. Fails when it has more than `most` cells.
 * Either way the caller frees it. */
bool fill_area_find(struct fill_area *area, const struct grid *grid, struct block bounds,
                    struct point seed, size_t most, struct error *error);
bool fill_area_contains(const struct fill_area *area, struct point at);
void fill_area_free(struct fill_area *area);

struct painter {
    struct document *document;
    const struct level *level; /* the case being edited */
    bool erases;               /* terrain replaces markers; otherwise it goes around them */
    struct block bounds;       /* of what a line may touch, unless empty */
    const char *refusal;       /* why something was left out, or NULL */
};

/* These take terrain, and pass over whatever lies outside the grid. */
void paint_cell(struct painter *painter, struct point at, char tile);
void paint_line(struct painter *painter, struct point from, struct point to, char tile);
void paint_block(struct painter *painter, struct block block, char tile);
void paint_outline(struct painter *painter, struct block block, char tile);

/* Why a marker cannot be put at this cell, or NULL when it can. */
const char *paint_marker_refusal(const struct level *level, struct point at, char marker);
/* Places a marker; an actor or goal leaves the cell that it was in. False when refused. */
bool paint_marker(struct painter *painter, struct point at, char marker);

/* Replaces all that is under the piece, markers too. */
void paint_piece(struct painter *painter, const struct grid *piece, struct point corner);
