/* What may go where in a case that is being drawn, and how a case is laid out when it is new or
 * resized. This is all that the editor knows of a puzzle, apart from the tiles of its rules. */
#pragma once

#include "core/block.h"
#include "hedgehop/puzzle.h"

enum { LAYOUT_MAX_SIDE = 4096 };

/* The edge, or the middle, that stays in place along one axis. */
enum keep { KEEP_START, KEEP_MIDDLE, KEEP_END };

/* A puzzle's table. It may leave out any member, or the whole table. */
struct layout {
    bool has_rim;            /* the outermost cells are wall, save for entrances */
    struct point usual_size; /* of a new case, as {width, height} */
    enum keep usual_keep;    /* of top and bottom, the one that resizing offers to keep */
    /* Why a tile may not stand at this cell of the grid, or NULL. It must allow any terrain inside
     * the rim. Without it, anything goes there, and only walls on the rim. */
    const char *(*refusal)(const struct level *level, struct point at, char tile);
    /* Makes a blank case legal. Without it, actors start at the top left and goals at the bottom
     * right. */
    void (*furnish)(struct level *blank);
};

/* The puzzle's table, with defaults for the size and furnishing that it leaves out. */
struct layout layout_of(const struct puzzle *puzzle);

/* Whether the tile is an actor, a goal or an entrance. */
bool layout_is_marker(const struct rules *rules, char tile);
/* Whether a case has just one of this tile. */
bool layout_is_unique(const struct rules *rules, char tile);

/* The cells that take any terrain: all but a rim. */
struct block layout_interior(const struct level *level);
/* What erasing leaves in a cell. */
char layout_blank(const struct level *level, struct point at);
/* Why the puzzle does not allow this tile in this cell of the grid, or NULL when it does. */
const char *layout_refusal(const struct level *level, struct point at, char tile);
/* Puts a marker in the clear cell of the interior that is nearest to `wish`; failing that, in place
 * of other terrain. */
void layout_place_near(struct level *level, char marker, struct point wish);

bool layout_check_size(const struct rules *rules, int width, int height, struct error *error);
/* A plain and legal case to start drawing from. The caller frees its grid. */
bool layout_create(struct level *level, const struct rules *rules, int width, int height,
                   struct error *error);

struct resize {
    int width, height;
    enum keep across, down;
};

/* Where the old top left cell comes to lie. */
struct point resize_offset(const struct resize *resize, const struct grid *old);
/* A rim stays a rim, and entrances keep to their sides of it. An actor or goal that would be cut
 * off moves to the nearest clear cell. The caller frees the grid of `resized`. */
bool layout_resize(struct level *resized, const struct level *old, const struct resize *resize,
                   struct error *error);
