/* What a picture can show in place of a case's routes: a search, an explanation, a verdict, a
 * comparison or a game. It owns or holds all that it uses, and drawing leaves it unchanged, so
 * threads may share it. */
#pragma once

#include "explain/search/show.h"

enum { EXHIBIT_MOST_KEYS = 8 };

struct exhibit_key {
    const char *name; /* lasts as long as the exhibit */
    uint32_t colors[THEME_COUNT];
};

struct exhibit {
    const char *name; /* for a file's name: "search" */
    struct label title;
    struct buffer words; /* under the board */
    struct exhibit_key keys[EXHIBIT_MOST_KEYS];
    int key_count;
    const char *board_names[2]; /* likewise; NULL for a single board */

    /* As an exception it uses what is not its own, and must go before the dialog does. */
    bool borrows;

    /* Copies of each board's runs. The second board's need a level of its own. */
    struct solution shown[2];
    /* A second board's own, if it has them; else NULL. */
    const struct level *second_level;
    const struct solution *second_solution;
    double duration; /* of an animation, in seconds; 0 for the run's */
    double time;     /* that a still shows; INFINITY for the end */

    /* The rest may be NULL. `scene` has a stage, the runs' timelines and the time. */
    void (*draw)(const void *state, int board, struct scene scene, struct draw_list *list);
    /* In place of the run's count of moves, and of `words`, which then only reserve the room. */
    struct label (*tally)(const void *state, int board, double time);
    void (*narrate)(const void *state, double time, struct buffer *out);
    void *state;
    void (*free_state)(void *state);
};

/* Gives the board a copy of the run. */
bool exhibit_add_run(struct exhibit *exhibit, int board, const struct run *run,
                     struct error *error);
void exhibit_add_key(struct exhibit *exhibit, const char *name, uint32_t on_screen,
                     uint32_t in_print);
void exhibit_free(struct exhibit *exhibit);

/* Fills an exhibit of {0}, which holds the show. A still is of that turn. */
bool exhibit_search(struct exhibit *exhibit, struct search_show *show, enum search_layout layout,
                    int32_t turn, struct error *error);
