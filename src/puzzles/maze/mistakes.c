#include "puzzles/maze/mistakes.h"

const struct mistake maze_mistakes[MAZE_MISTAKE_COUNT] = {
    {"no-sight", "finds the goal only by stepping on it, never by seeing it"},
    {"sight-through-walls", "sees the goal along its row and column, whatever is in between"},
    {"skips-blocked-entrances", "does not count entrances that face a wall or sit in a corner"},
    {"corner-counted-twice", "adds an entrance in a corner to the total twice"},
    {"stops-on-revisit", "ends a walk when it comes to a cell for the second time"},
    {"flood-fill", "counts every entrance that has any way to the goal"},
    {"stops-at-blocked-entrance", "finds the goal from no entrance after one that is blocked"},
    {"short-rows-are-open", "fills a short row with open cells"},
    {"reads-past-width", "takes characters past the maze's width as cells"},
};

/* From this bit on, a mistake_set holds 0 or one more than the index of an order of turns. */
enum { TURN_ORDER_SHIFT = 24 };

mistake_set maze_turn_order_slip(int index)
{
    return (mistake_set)(index + 1) << TURN_ORDER_SHIFT;
}

/* The index, in factorial base, picks each turn from those that are left. */
static void order_turns(struct maze_rules *rules, int index)
{
    enum maze_turn left[] = {MAZE_TURN_AHEAD, MAZE_TURN_RIGHT, MAZE_TURN_BACK, MAZE_TURN_LEFT};
    rules->turn_count = DIRECTION_COUNT;
    for (int count = DIRECTION_COUNT; count > 0; index /= count--) {
        rules->turns[DIRECTION_COUNT - count] = left[index % count];
        left[index % count] = left[count - 1];
    }
}

struct maze_rules maze_rules_mistaken(const struct maze_rules *right, mistake_set mistakes)
{
    struct maze_rules rules = *right;
    if (mistakes & 1U << MISTAKE_SIGHT_THROUGH_WALLS)
        rules.sight = SIGHT_THROUGH_WALLS;
    if (mistakes & 1U << MISTAKE_NO_SIGHT)
        rules.sight = SIGHT_NONE;
    if (mistakes & 1U << MISTAKE_SKIPS_BLOCKED_ENTRANCES)
        rules.counts_blocked_entrances = false;
    if (mistakes & 1U << MISTAKE_CORNER_COUNTED_TWICE)
        rules.counts_corners_twice = true;
    if (mistakes & 1U << MISTAKE_STOPS_ON_REVISIT)
        rules.stops_on_revisit = true;
    if (mistakes >> TURN_ORDER_SHIFT)
        order_turns(&rules, (int)(mistakes >> TURN_ORDER_SHIFT) - 1);
    rules.search_mistakes |=
        mistakes & (1U << MISTAKE_FLOOD_FILL | 1U << MISTAKE_STOPS_AT_BLOCKED_ENTRANCE);
    return rules;
}
