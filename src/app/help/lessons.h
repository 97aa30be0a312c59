/* A puzzle's rules as pictures. The brothers' are made from the move table, and the walker's are
 * small mazes, solved. */
#pragma once

#include "app/shell/level_preview.h"

enum { LESSON_COLUMNS = 5, LESSON_ROWS = 5, LESSONS_MOST = 16 };

struct lesson {
    struct label title;
    const char *words;                            /* may be NULL */
    unsigned brothers;                            /* a bit for each who has the move */
    uint8_t needed[LESSON_COLUMNS * LESSON_ROWS]; /* the cells that must be free */
    struct diorama diorama;
};

/* Start from {0}, and leave it where it is. */
struct lessons {
    struct lesson items[LESSONS_MOST];
    size_t count;
};

/* Free them even after a failure. */
bool lessons_of_moves(struct lessons *lessons, struct error *error);
bool lessons_of_mazes(struct lessons *lessons, struct error *error);
void lessons_free(struct lessons *lessons);
