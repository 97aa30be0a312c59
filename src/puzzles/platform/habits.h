/* What a program may do that no rules file can say. The judge supposes habits when no rules near
 * the right ones give a program's answers. They change only the answer, never a route. */
#pragma once

#include "hedgehop/rules.h"

/* What a program may find when it looks at a cell. A brother's start is clear. */
enum cell_kind {
    CELL_CLEAR = 1 << 0,
    CELL_GOAL = 1 << 1,
    CELL_LADDER = 1 << 2,
    CELL_SOLID = 1 << 3,
    CELL_OUTSIDE = 1 << 4,
    CELL_SKY = 1 << 5, /* outside too, but with HABIT_HAS_SKY he can be there */
    CELL_FREE = CELL_CLEAR | CELL_GOAL | CELL_LADDER,
    CELL_INSIDE = CELL_FREE | CELL_SOLID,
};

enum platform_habit {
    /* What holds a brother who has a clear cell under him, or the pit. */
    HABIT_LADDER_DROPS_OVER_AIR = 1 << 0,
    HABIT_LADDER_DROPS_OVER_PIT = 1 << 1,
    HABIT_SOLID_HOLDS_OVER_AIR = 1 << 2,
    HABIT_SOLID_HOLDS_OVER_PIT = 1 << 3,
    HABIT_AIR_HOLDS = 1 << 4,
    HABIT_AIR_HOLDS_NEAR_PIT = 1 << 5,    /* in the last row but one */
    HABIT_ANY_FOOTING_LETS_DOWN = 1 << 6, /* climbing down asks for no ladder */
    HABITS_OF_FOOTING = (1 << 7) - 1,

    HABIT_STARTS_BLOCK = 1 << 7,
    HABIT_STARTS_HOLD = 1 << 8,
    HABIT_WRAPS_AT_LEFT = 1 << 9,
    HABIT_WRAPS_AT_TOP = 1 << 10,
    HABIT_STOPS_AT_GOALS = 1 << 11,
    HABIT_MISSES_GOALS_FALLEN_PAST = 1 << 12,
    HABIT_MISSES_GOALS_AT_TOP_OF_FALL = 1 << 13,
    HABIT_OPEN_TOP = 1 << 14,
    HABIT_KEEPS_GOALS = 1 << 15,
    HABIT_TAKES_GOALS = 1 << 16,
    HABIT_RESTORES_INDEX = 1 << 17, /* having wrapped, a position does not stay negative */
    HABIT_HAS_SKY = 1 << 18,        /* the top is open to a move that does not test for it */
};

struct cell_test {
    struct point cell; /* from the brother */
    unsigned kinds;    /* that pass */
};

/* A test that a move makes as well as its own, or in place of its own test of that cell. With no
 * kinds it is no test, but the cell where the move puts him. */
struct move_habit {
    const char *key; /* the move's own pointer; NULL for every move */
    unsigned brothers;
    struct cell_test test;
};

enum { MOST_MOVE_HABITS = 16 };

/* {0} is none. */
struct platform_habits {
    unsigned flags; /* enum platform_habit */
    int move_count;
    struct move_habit moves[MOST_MOVE_HABITS];
};

static inline bool platform_habits_any(const struct platform_habits *habits)
{
    return habits->flags != 0 || habits->move_count > 0;
}

static inline bool move_habit_is_for(const struct move_habit *habit, const struct move_rule *move,
                                     int brother)
{
    return (!habit->key || habit->key == move->key) && habit->brothers & 1U << brother;
}

/* A move as a program makes it. One of the tests keeps its end where he can be. */
struct made_move {
    struct point end;
    int test_count;
    struct cell_test tests[RULES_MOST_MOVE_CELLS + MOST_MOVE_HABITS + 1];
};

void platform_make_move(const struct platform_habits *habits, const struct move_rule *move,
                        int brother, struct made_move *made);
/* Of a tile as grid_get() gives it. */
enum cell_kind platform_cell_kind(char tile);
