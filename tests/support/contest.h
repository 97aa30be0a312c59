/* The numbering in the contest's own platform rules. */
#pragma once

#include "puzzles/platform/rules.h"

enum brother { BROTHER_HOP, BROTHER_SKIP, BROTHER_JUMP, BROTHER_COUNT };
enum goal { GOAL_CUP, GOAL_FLAG, GOAL_TREASURE, GOAL_COUNT };
enum { ALL_GOALS = (1 << GOAL_COUNT) - 1 }; /* a bit for each */

/* From the plainest to the showiest. */
enum platform_move {
    MOVE_WALK_LEFT = MOVE_FALL + 1,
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
