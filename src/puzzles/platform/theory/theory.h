/* The parts of the platform levels' theorist. generate/theorist.h has their contracts. */
#pragma once

#include "generate/theorist.h"
#include "puzzles/platform/rules.h"

extern const struct theorist platform_theorist;

/* A changed move keeps the key of the right one. If only some of its brothers get the change, the
 * rules have two moves with that key. */
void platform_list_changes(const struct rules *right, struct change_list *list);
bool platform_apply_change(const struct rules *right, const struct change *change,
                           struct rules *rules);

/* Calls `list_one` with a change that has only lines and moves, for each move but the fall, and for
 * each with its mirror image. */
void platform_list_for_each_move(const struct rules *right, struct change_list *list,
                                 void (*list_one)(const struct rules *right, struct change change,
                                                  struct change_list *list));

void platform_list_habits(const struct rules *right, struct change_list *list);
bool platform_add_habit(const struct rules *right, const struct change *habit, struct rules *rules);
void platform_tell_habit(const struct rules *right, const struct change *habit, struct buffer *out);

bool platform_compare_rules(const struct rules *right, const struct rules *followed, unsigned lines,
                            struct difference_list *list, struct error *error);

/* A brother's move in two sets of rules. He may lack it in either. */
struct move_pair {
    int ruled, made; /* indexes into the right rules and the followed ones, or -1 */
    unsigned brothers;
    bool both_ways; /* it stands for its mirror image too */
};

/* Appends "long-jumps to the left" for "long-jump-left". */
void platform_name_deed(struct buffer *out, const char *key, const struct move_pair *pair);
/* "2 right and 1 up" */
struct label platform_name_offset(struct point cell, bool both_ways);

bool platform_draw_moves(const struct rules *right, const struct rules *followed,
                         const struct move_pair *pair, struct difference *difference,
                         struct error *error);

/* Whether the move needs this cell to be free. */
bool move_tests(const struct move_rule *move, struct point cell);
/* Whether they test the same cells, end alike and need the same; `mirrored` flips one first. */
bool moves_are_alike(const struct move_rule *a, const struct move_rule *b, bool mirrored);
/* -1 for a move to the left, else 1. */
int move_facing(const struct move_rule *move);
/* Turns one of the move's cells into that of a brother who faces right, and back. */
struct point move_cell_facing(const struct move_rule *move, struct point cell);
