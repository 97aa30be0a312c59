/* Pieces of a case, as they are moved and pasted: grids of their own, which the caller frees. */
#pragma once

#include "core/block.h"
#include "hedgehop/puzzle.h"

enum flip { FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM };

/* `block` lies within the grid. */
bool piece_copy(struct grid *piece, const struct grid *grid, struct block block,
                struct error *error);
void piece_flip(struct grid *piece, enum flip flip);

/* Appends the rows, a line each. */
bool piece_format(const struct grid *piece, struct buffer *out, struct error *error);
/* Takes rows of the rules' tiles, of which short ones end in clear cells, since text editors
 * drop trailing spaces. Of a text that starts with a size line it takes the first case. */
bool piece_parse(struct grid *piece, const struct rules *rules, const char *text,
                 struct error *error);
