/* The rules of Hop, Skip and Jump, as data. Solving, play and explanations all ask here. */
#pragma once

#include "hedgehop/level.h"

enum { PLATFORM_CLEAR = '.', PLATFORM_SOLID = '=', PLATFORM_LADDER = '#' };
enum { PLATFORM_CONTEST_SIDE = 200, PLATFORM_CONTEST_TILES = 9 };

enum brother { BROTHER_HOP, BROTHER_SKIP, BROTHER_JUMP, BROTHER_COUNT };
enum goal { GOAL_CUP, GOAL_FLAG, GOAL_TREASURE, GOAL_COUNT };
enum { ALL_GOALS = (1 << GOAL_COUNT) - 1 }; /* a bit for each */

extern const struct marker platform_brothers[BROTHER_COUNT], platform_goals[GOAL_COUNT];

/* From the plainest to the showiest. */
enum platform_move {
    MOVE_FALL,
    MOVE_WALK_LEFT,
    MOVE_WALK_RIGHT,
    MOVE_CLIMB_UP,
    MOVE_CLIMB_DOWN,
    MOVE_HOP_UP,
    MOVE_HOP_LEFT,
    MOVE_HOP_RIGHT,
    MOVE_SKIP_LEFT,
    MOVE_SKIP_RIGHT,
    MOVE_LONG_JUMP_LEFT,
    MOVE_LONG_JUMP_RIGHT,
    MOVE_HIGH_JUMP_LEFT,
    MOVE_HIGH_JUMP_RIGHT,
    MOVE_SPRING_JUMP,
    MOVE_COUNT
};

/* What can be true of the cell where a brother is. A move needs any one of a set of these. */
enum stance {
    STANCE_FALLING = 1 << 0,
    STANCE_HELD = 1 << 1,
    STANCE_IN_LADDER = 1 << 2,
    STANCE_ABOVE_LADDER = 1 << 3,
};

/* How far any of the contest's moves goes. */
enum { MOVE_MOST_SIDEWAYS = 3, MOVE_MOST_UP = 2, MOVE_MOST_DOWN = 1 };

struct platform_rules {
    struct rules base; /* a move's `needs` are enum stance bits */
    bool ladder_top_holds, goal_holds, bottom_edge_holds;
    bool goals_count_mid_fall;
};

/* The contest's rules. A known mistake is a change to a copy: see mistakes.h. */
extern const struct platform_rules platform_contest_rules;

static inline const struct platform_rules *platform_rules_of(const struct level *level)
{
    return (const struct platform_rules *)level_rules(level);
}

static inline bool platform_is_free(const struct grid *grid, struct point at)
{
    return grid_contains(grid, at) && grid_get(grid, at) != PLATFORM_SOLID;
}

/* The enum stance bits of a free cell. */
unsigned platform_stance(const struct platform_rules *rules, const struct grid *grid,
                         struct point at);
bool platform_is_held(const struct platform_rules *rules, const struct grid *grid, struct point at);
/* Whether a brother in this free cell drops into the pit. */
bool platform_is_lost(const struct platform_rules *rules, const struct grid *grid, struct point at);

enum refusal {
    REFUSAL_NONE,
    REFUSAL_NOT_HIS, /* the move is another brother's */
    REFUSAL_STANCE,  /* he is in mid-air, or has no ladder to climb */
    REFUSAL_BLOCKED, /* `cell` is a platform */
    REFUSAL_OUTSIDE, /* `cell` is outside the grid */
};

struct move_ruling {
    enum refusal refusal;
    struct point cell; /* where the move ends, or the cell that forbids it */
};

struct move_ruling platform_try_move(const struct platform_rules *rules, const struct grid *grid,
                                     enum brother brother, struct point from,
                                     enum platform_move move);

/* A bit for each enum platform_move that platform_try_move() would allow. */
unsigned platform_legal_moves(const struct platform_rules *rules, const struct grid *grid,
                              enum brother brother, struct point from);
