/* A sketch is a maze as its file drew it: walls and open cells, with any number of goals and starts
 * anywhere, and perhaps no rim. An import reads a sketch, and then makes it legal. */
#pragma once

#include "core/importer.h"
#include "puzzles/maze/rules.h"

enum { SKETCH_START = 'S' };

enum text_format {
    TEXT_UNKNOWN,
    TEXT_MOVING_AI,   /* a .map file */
    TEXT_CELL_LIST,   /* a line for each cell, with its four sides */
    TEXT_WALL_TABLES, /* a table of right walls, and one of bottom walls */
    TEXT_LINES,       /* +--+, box and micromouse drawings */
    TEXT_UNDERSCORES, /* |_| drawings */
    TEXT_TABLE,       /* a number or a field a cell */
    TEXT_BLOCKS,      /* a character a cell */
    TEXT_DOUBTFUL,    /* the same, unless it is contest input with a fault: read only when asked */
};

enum text_format sketch_text_format(const char *bytes, size_t size);

/* These create the import's grid, and leave it for their caller to free after a failure too. */
bool sketch_from_text(const char *bytes, size_t size, const struct import_options *options,
                      struct import *import, struct error *error);
bool sketch_from_picture(const struct rgb_picture *picture, const struct import_options *options,
                         struct import *import, struct error *error);

bool sketch_make_legal(struct import *import, const struct import_options *options,
                       struct error *error);
