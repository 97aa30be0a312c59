/* How the open cells of a grid hang together, which tells a maze from a misreading. */
#pragma once

#include "core/importer.h"

struct open_shape {
    size_t cells, links;
    size_t parts, largest; /* that are walled off from each other, and the cells of the largest */
    size_t squares;        /* of two cells by two */
};

typedef bool wall_test(char cell);

bool shape_measure(struct open_shape *shape, const struct grid *cells, wall_test *is_wall,
                   struct error *error);
/* Whether nearly all the open cells are in one part. */
bool shape_is_whole(const struct open_shape *shape);
/* Warns if they are not. */
void shape_note_parts(const struct open_shape *shape, struct import *import);
