/* Putting tiles into the open edit of a document, within the rules of layout.h. */
#pragma once

#include "editor/document.h"
#include "editor/shape.h"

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
/* Places a marker; a brother or goal leaves the cell that he was in. False when refused. */
bool paint_marker(struct painter *painter, struct point at, char marker);

/* Replaces all that is under the piece, markers too. */
void paint_piece(struct painter *painter, const struct grid *piece, struct point corner);
