/* One actor's searches as they are shown, in the window and in exports: one board or two, on a
 * clock that counts turns. Turn n plays from time n - 1 to time n, and a last beat shows the
 * finished search. Once recorded a show never changes, so threads may share it. */
#pragma once

#include "core/choice.h"
#include "draw/scene.h"
#include "explain/search/log.h"

enum search_layout {
    LAYOUT_BREADTH,
    LAYOUT_DEPTH,
    LAYOUT_BOTH,
    LAYOUT_RULE, /* the solver's rule, a step a turn, beside breadth first */
    SEARCH_LAYOUT_COUNT
};

/* At normal speed. */
#define SEARCH_TURN_SECONDS 0.7

struct search_show {
    struct level level; /* a copy */
    int actor;
    struct search_log logs[SEARCH_ORDER_COUNT];
    struct run rule; /* his run by the solver's rule, where there is one */
    int holders;
};

/* The actor that a command's options name, or else the first who is in the level. */
bool search_choose_actor(const struct level *level, const struct choice *choice, int *actor,
                         struct error *error);

/* Copies the level. */
struct search_show *search_show_create(const struct level *level, int actor, struct error *error);
/* The long part, for a level that can be solved. */
bool search_show_record(struct search_show *show, const struct progress *progress,
                        struct error *error);
/* The last to release a show frees it. Its holders must be on one thread. NULL may be released. */
struct search_show *search_show_hold(struct search_show *show);
void search_show_release(void *data);

bool search_offers(const struct puzzle *puzzle, enum search_layout layout);
int search_board_count(enum search_layout layout);
/* NULL for the board of the rule. */
const struct search_log *search_board_log(const struct search_show *show, enum search_layout layout,
                                          int board);
/* The search that words tell of, and whose layers are stepped. */
const struct search_log *search_leading_log(const struct search_show *show,
                                            enum search_layout layout);
/* The time at which all is over. */
int32_t search_end(const struct search_show *show, enum search_layout layout);

/* The turn under way, or just over. */
static inline int32_t search_turn_at(double time)
{
    return (int32_t)ceil(time - 1e-6); /* a whole time may have been through a division */
}

/* words.c */

/* "Breadth first" */
const char *search_order_name(enum search_order order);
/* "queue" or "stack" */
const char *search_list_name(enum search_order order);
const char *search_board_name(const struct search_show *show, enum search_layout layout, int board);
/* "12 taken · 4 waiting · Goal in 9 steps" */
struct label search_board_tally(const struct search_show *show, enum search_layout layout,
                                int board, int32_t turn);
/* Appends a sentence or two on what happens in a turn. */
void search_narrate(const struct search_log *log, int32_t turn, struct buffer *out);

/* picture.c */

enum search_ink { INK_CURRENT, INK_WAITING, INK_TAKEN, INK_ROUTE, SEARCH_INK_COUNT };

uint32_t search_ink_color(enum search_ink ink, enum theme theme);
const char *search_ink_name(enum search_ink ink);

/* `scene` has the stage and the time in turns and, for the rule's board, its run's timeline. */
void search_draw_board(const struct search_show *show, enum search_layout layout, int board,
                       struct scene scene, struct draw_list *list);
