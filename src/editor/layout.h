/* What may go where in a case that is being drawn, and cases that are laid out whole. This is all
 * that the editor knows of each puzzle. */
#pragma once

#include "editor/shape.h"
#include "hedgehop/puzzle.h"

/* Whether the tile is a brother, a goal or an entrance. */
bool layout_is_marker(const struct puzzle *puzzle, char tile);
/* Whether a case has just one of this tile. */
bool layout_is_unique(const struct puzzle *puzzle, char tile);

/* The cells that take any terrain: all but a maze's rim. */
struct block layout_interior(const struct level *level);
/* What erasing leaves in a cell. */
char layout_blank(const struct level *level, struct point at);
/* Why the puzzle does not allow this tile in this cell of the grid, or NULL when it does. */
const char *layout_refusal(const struct level *level, struct point at, char tile);

/* The size that a new case is offered in, as {width, height}. */
struct point layout_usual_size(const struct puzzle *puzzle);
bool layout_check_size(const struct puzzle *puzzle, int width, int height, struct error *error);
/* A plain and legal case to start drawing from. The caller frees its grid. */
bool layout_create(struct level *level, const struct puzzle *puzzle, int width, int height,
                   struct error *error);

/* The edge, or the middle, that stays in place along one axis. */
enum keep { KEEP_START, KEEP_MIDDLE, KEEP_END };

struct resize {
    int width, height;
    enum keep across, down;
};

/* Where the old top left cell comes to lie. */
struct point resize_offset(const struct resize *resize, const struct grid *old);
/* A maze keeps its rim, and entrances keep to their sides of it. A brother or goal that would be
 * cut off moves to the nearest clear cell. The caller frees the grid of `resized`. */
bool layout_resize(struct level *resized, const struct level *old, const struct resize *resize,
                   struct error *error);
