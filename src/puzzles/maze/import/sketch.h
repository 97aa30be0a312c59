/* A sketch is a maze as its file drew it: walls and open cells, with any number of goals and starts
 * anywhere, and perhaps no rim. An import reads a sketch, and then makes it legal. */
#pragma once

#include "core/importer.h"
#include "puzzles/maze/rules.h"

enum { SKETCH_START = 'S' };

enum text_format {
    TEXT_UNKNOWN,
    TEXT_BLOCKS,    /* a character a cell, with '#' or blocks for walls */
    TEXT_LINES,     /* +--+ and micromouse drawings */
    TEXT_MOVING_AI, /* a .map file */
};

enum text_format sketch_text_format(const char *bytes, size_t size);

/* These create the import's grid, and leave it for their caller to free after a failure too. */
bool sketch_from_text(const char *bytes, size_t size, struct import *import, struct error *error);
bool sketch_from_picture(const struct grey_picture *picture, struct import *import,
                         struct error *error);

bool sketch_make_legal(struct import *import, const struct import_options *options,
                       struct error *error);
