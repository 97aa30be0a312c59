/* What a program may do that no rules file can say. The judge supposes habits when no rules near
 * the right ones give a program's answers. They change only the answer, never a route. */
#pragma once

#include "hedgehop/grid.h"

#include <stdint.h>

enum maze_habit {
    /* These are had or not. */
    HABIT_NEVER_FINDS,
    HABIT_ALWAYS_FINDS,
    HABIT_EVERY_WALK_FINDS,
    HABIT_ONE_MORE_FOUND,
    HABIT_ONE_FEWER_FOUND,
    HABIT_ONE_MORE_ENTRANCE,
    HABIT_ONE_FEWER_ENTRANCE,
    HABIT_STAYS_FOUND,
    HABIT_FINDS_ONCE,
    HABIT_SHARES_VISITED,
    HABIT_PASSES_EXITS,
    HABIT_BLIND_IN_ENTRANCE,
    HABIT_STEPS_INWARD, /* from his entrance, without trying the way to his side first */

    /* These are had at a set of places on the rim. */
    HABIT_SKIPS_ENTRANCES,
    HABIT_REPEATS_ENTRANCES,
    HABIT_FAILS_FROM,
    HABIT_STUCK_AT,
    HABIT_ENDS_NEAR,

    /* These are had when he looks in a set of directions. */
    HABIT_SEES_THROUGH_WALLS,
    HABIT_OPENS_WALLS, /* he sees through them, and can enter any from which he would see it */
    HABIT_SEES_NEXT_CELL,
    HABIT_TAKES_WALL_FOR_GOAL,
    HABIT_TAKES_ENTRANCE_FOR_GOAL,
    HABIT_TAKES_OPEN_FOR_GOAL,

    HABIT_BLIND_TO,     /* a set of enum maze_turn */
    HABIT_COUNTS_STEPS, /* a set of enum step_limit bits */
    MAZE_HABIT_COUNT
};

enum step_limit { LIMIT_SUM = 1 << 0, LIMIT_AREA = 1 << 1, LIMIT_LESS_ONE = 1 << 2 };

/* A set of places has four groups of bits, each with one for the side in each enum direction: the
 * side, the corner that follows it clockwise, and its last and first cells between the corners. */
enum {
    PLACE_CORNER = DIRECTION_COUNT,
    PLACE_LAST = 2 * DIRECTION_COUNT,
    PLACE_FIRST = 3 * DIRECTION_COUNT,
    PLACES_SIDES = (1 << DIRECTION_COUNT) - 1,
    PLACES_CORNERS = PLACES_SIDES << PLACE_CORNER,
};

/* {0} is none. */
struct maze_habits {
    bool any;
    uint16_t sets[MAZE_HABIT_COUNT]; /* 0 for a habit that it has not */
};
