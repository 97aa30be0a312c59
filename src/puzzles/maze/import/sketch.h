/* A sketch is a maze as its file drew it: walls and open cells, with any number of goals and starts
 * anywhere, and perhaps no rim. Each format draws one, and sketch_finish() makes it legal. */
#pragma once

#include "puzzles/maze/import/import.h"
#include "puzzles/maze/import/page.h"
#include "puzzles/maze/rules.h"

enum { SKETCH_START = 'S' };

/* A text format. `draw` gets a page that `claims` took, and leaves the grid for its caller to free
 * after a failure too. */
struct text_format {
    enum import_format id;
    bool (*claims)(const struct page *start_of_file);
    bool (*draw)(const struct page *page, struct import *import, struct error *error);
};

extern const struct text_format blocks_format, lines_format, moving_ai_format;
bool picture_draw(const struct picture *picture, struct import *import, struct error *error);

/* The tile for a letter that text mazes mark a start or a goal with, or '\0'. */
char sketch_marker(char letter);

bool sketch_finish(struct import *import, const struct import_options *options,
                   struct error *error);

/* Closes the rim but for one entrance in each gap, and gives a start inside the maze a door. */
bool doors_make(struct import *import, struct error *error);

/* The open cell inside the rim that is closest to `to`, or NOWHERE. */
struct point sketch_nearest_open(const struct grid *grid, struct point to);

void import_note(struct import *import, const char *format, ...) PRINTF_LIKE(2);
