/* What a puzzle supplies so that a search of its cells can be watched. */
#pragma once

#include "hedgehop/puzzle.h"

struct searcher {
    /* Where the actor starts, or NOWHERE. */
    struct point (*start)(const struct level *level, int actor);
    /* The legal moves from a cell, in the order tried, and their count. A free one comes first. */
    size_t (*moves)(const struct level *level, int actor, struct point at,
                    struct step steps[RULES_MOST_MOVES]);

    /* The rest may be NULL. */

    /* Whether he has no choice in this cell: he makes a free move, or else is lost. */
    bool (*passes)(const struct level *level, int actor, struct point at);
    /* Whether a goal counts in this cell, once he is there. By default it does. */
    bool (*collects)(const struct level *level, struct point at);
    /* Where the solver itself searches breadth first: the grid_index() of each cell in the order
     * that it takes them. The caller frees the array. */
    uint32_t *(*solver_order)(const struct level *level, int actor, size_t *count,
                              struct error *error);

    bool draws_arcs; /* moves are drawn as the look traces them, and not as straight lines */

    /* Where the solver follows a rule and does not search: the rule's name, long and short. */
    const char *rule_name, *rule_short_name;
};
