/* Each text format has a test of the start of a file, and a reader for a page that passed it. */
#pragma once

#include "puzzles/maze/import/sketch.h"
#include "puzzles/maze/import/text_page.h"

typedef bool text_read_function(struct text_page *page, const struct import_options *options,
                                struct import *import, struct error *error);

text_read_function blocks_read, lines_read, micromouse_read, moving_ai_read, numbers_read,
    underscores_read;

bool blocks_fit(const struct text_page *page);
bool blocks_may_fit(const struct text_page *page);
bool lines_fit(const struct text_page *page);
bool micromouse_fits(const struct text_page *page);
bool moving_ai_fits(const struct text_page *page);
bool numbers_fit(const struct text_page *page);
bool underscores_fit(const struct text_page *page);

/* The tile for a letter that text mazes mark a start or a goal with, or '\0'. */
char sketch_marker(char letter);
/* Creates the grid for so many passages, with a wall on each post and nowhere else. */
bool sketch_create_posts(struct import *import, int columns, int rows, struct error *error);

/* Turns the import's grid from the characters of its file into tiles. If it fails over one cell,
 * `*fault` is that cell, and otherwise NOWHERE. */
bool symbols_to_tiles(struct import *import, const struct import_options *options,
                      struct point *fault, struct error *error);
/* The character that forms the rim of such a grid, or that is a wall by custom; or '\0'. */
char symbols_find_wall(const struct grid *symbols);
