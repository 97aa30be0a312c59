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

bool platform_compare_rules(const struct rules *right, const struct rules *followed, unsigned lines,
                            struct difference_list *list, struct error *error);

/* A brother's move in two sets of rules. He may lack it in either. */
struct move_pair {
    int ruled, made; /* indexes into the right rules and the followed ones, or -1 */
    unsigned brothers;
    bool both_ways; /* it stands for its mirror image too */
};

bool platform_draw_moves(const struct rules *right, const struct rules *followed,
                         const struct move_pair *pair, struct difference *difference,
                         struct error *error);

/* Whether the move needs this cell to be free. */
bool move_tests(const struct move_rule *move, struct point cell);
/* Whether they test the same cells, end alike and need the same; `mirrored` flips one first. */
bool moves_are_alike(const struct move_rule *a, const struct move_rule *b, bool mirrored);
/* -1 for a move to the left, else 1. */
int move_facing(const struct move_rule *move);
