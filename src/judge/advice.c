#include "judge/advice.h"

#include "puzzles/maze/mistakes.h"
#include "puzzles/platform/mistakes.h"

static const char *const platform_advice[PLATFORM_MISTAKE_COUNT] = {
    [MISTAKE_SOLID_FLOOR] = "In the bottom row only a ladder holds a brother. From any other cell "
                            "there he drops out of the level.",
    [MISTAKE_NO_DROP_OFF_LADDER] = "A brother in a ladder may climb down into any cell that is not "
                                   "a platform, and falls from there if nothing holds him.",
    [MISTAKE_NO_LADDER_TOP] =
        "A ladder in the cell below holds a brother, just as a platform does.",
    [MISTAKE_GOAL_IS_GROUND] = "A goal's cell is clear. Only platforms and ladders hold a brother.",
    [MISTAKE_STEERS_WHILE_FALLING] =
        "A brother whom nothing holds has no move but to fall one cell.",
    [MISTAKE_MISSES_GOALS_MID_FALL] = "Any cell that a brother is ever in counts, whether a move "
                                      "ends there or he falls through it.",
    [MISTAKE_HOP_THROUGH_CEILING] =
        "A hop to the side needs two free cells: the one over his head, "
        "and the one where he lands.",
    [MISTAKE_LEAPS_THROUGH_PLATFORMS] =
        "Every cell that a skip or a long jump passes must be free.",
    [MISTAKE_SPRING_TOO_HIGH] = "The spring jump ends two cells up, and both must be free.",
};

static const char *const maze_advice[MAZE_MISTAKE_COUNT] = {
    [MISTAKE_NO_SIGHT] = "The goal is found from any cell of its row or column with no wall in "
                         "between, the walker's own entrance included.",
    [MISTAKE_SIGHT_THROUGH_WALLS] = "A line of sight ends at the first wall.",
    [MISTAKE_SKIPS_BLOCKED_ENTRANCES] = "Every E counts in the total, even one with no way in.",
    [MISTAKE_CORNER_COUNTED_TWICE] =
        "A corner belongs to two sides of the rim, but is one entrance.",
    [MISTAKE_STOPS_ON_REVISIT] = "A walker comes back out of every dead end. He stops only when he "
                                 "sees the goal or steps into an entrance.",
};

const char *advice_rule(const struct puzzle *puzzle, size_t mistake)
{
    return (puzzle->id == PUZZLE_PLATFORM ? platform_advice : maze_advice)[mistake];
}
