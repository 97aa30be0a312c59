/* Each text format has a test of the start of a file, and a reader for a page that passed it.
 * A reader cuts the page down to the rows that it used. */
#pragma once

#include "puzzles/maze/import/shape.h"
#include "puzzles/maze/import/sketch.h"
#include "puzzles/maze/import/text_page.h"

typedef bool text_read_function(struct text_page *page, const struct import_options *options,
                                struct import *import, struct error *error);

text_read_function blocks_read, cell_list_read, lines_read, moving_ai_read, table_read,
    underscores_read, wall_tables_read;

bool blocks_fit(const struct text_page *page);
bool blocks_may_fit(const struct text_page *page);
bool cell_list_fits(const struct text_page *page);
bool lines_fit(const struct text_page *page);
bool moving_ai_fits(const struct text_page *page);
bool table_fits(const struct text_page *page);
bool underscores_fit(const struct text_page *page);
bool wall_tables_fit(const struct text_page *page);

/* The tile for a letter that text mazes mark a start or a goal with, or '\0'. */
char sketch_marker(char letter);
/* Creates the grid for so many passages, with a wall on each post and nowhere else. */
bool sketch_create_posts(struct import *import, int columns, int rows, struct error *error);
bool sketch_measure(struct open_shape *shape, const struct grid *tiles, struct error *error);

/* For a grid of the page's symbols: warns of uneven rows, and fills the rim out beside them. */
void margins_settle(const struct text_page *page, struct import *import);

/* These two turn the import's grid from the symbols of its page into tiles. */

/* Does nothing, and leaves `*is_read` false, unless the bits of each number are a cell's sides. */
bool side_bits_to_tiles(const struct text_page *page, struct import *import, bool *is_read,
                        struct error *error);
/* If it fails over one cell, `*fault` is that cell, and otherwise NOWHERE. */
bool symbols_to_tiles(struct text_page *page, struct import *import,
                      const struct import_options *options, struct point *fault,
                      struct error *error);
/* Whether a symbol forms the rim of such a grid, or is a wall by custom. */
bool symbols_have_clear_wall(const struct grid *symbols);
/* Keeps the cells from `first` up to `end`. */
void symbols_crop(struct grid *symbols, struct point first, struct point end);

/* In text_proofread.c: these hold what a reader made against its page, and against what mazes are
 * like. */
void proofread_lines(const struct text_page *page, struct import *import);
bool proofread_shape(const struct text_page *page, struct import *import, struct error *error);
