/* What the explanations and repairs of all a maze's entrances have in common. A maze may have
 * thousands of entrances, and none of this is worked out again for each. */
#pragma once

#include "hedgehop/level.h"

struct maze_overview {
    const struct level *level; /* borrowed */
    uint8_t *winning;          /* see maze_winning_headings() */
    uint8_t *joined_to_goal;   /* a flag for each cell */
    uint8_t *joined_to_rim;    /* of the hedges */
    uint8_t *leading;          /* the hedges that a hand feels on the way to the goal */
    struct leading_hedge {
        int squared_distance; /* from the goal */
        uint32_t cell;
    } * nearest; /* the same hedges, the nearest first, and then in reading order */
    size_t leading_count;
    uint8_t *cheapest_way; /* made by the first call of maze_mark_corridor() */
};

/* For struct explainer. */
void *maze_overview_create(const struct level *level, struct error *error);
void maze_overview_free(void *data);

/* Flags the hedges that his hand feels in a cell: those in the ways that he tries first, and the
 * corner between two of them. */
void maze_feel_hedges(const struct level *level, struct point at, enum direction heading,
                      uint8_t *felt);

/* Flags the cells on and beside a way from the entrance to a sight of the goal that takes few
 * changes. The count is rough, so this tells only where to search. The caller frees the array. */
uint8_t *maze_mark_corridor(struct maze_overview *overview, struct point entrance,
                            struct error *error);

/* Whether a repair may cut or plant a hedge here. */
bool maze_is_terrain(const struct grid *grid, struct point at);
