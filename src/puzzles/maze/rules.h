/* The rules of Right-Hand Rule: where entrances may be, how the walker turns, and what he sees. */
#pragma once

#include "hedgehop/level.h"
#include "puzzles/maze/habits.h"

enum { MAZE_OPEN = ' ', MAZE_WALL = 'X', MAZE_GOAL = 'G', MAZE_ENTRANCE = 'E' };
enum { MAZE_MIN_SIDE = 3, MAZE_CONTEST_TILES = 4 };

enum sight_rule { SIGHT_ALONG_PATHS, SIGHT_NONE, SIGHT_THROUGH_WALLS };

/* In quarter turns to the right. */
enum maze_turn { MAZE_TURN_AHEAD, MAZE_TURN_RIGHT, MAZE_TURN_BACK, MAZE_TURN_LEFT };

enum { SIGHT_ALL_WAYS = (1 << DIRECTION_COUNT) - 1, SIGHT_ANY_RANGE = INT32_MAX };

/* As rules files spell each enum maze_turn, and each enum direction. */
extern const char *const maze_turn_words[DIRECTION_COUNT],
    *const maze_compass_words[DIRECTION_COUNT];

struct maze_rules {
    struct rules base;                     /* a move for each enum direction */
    enum maze_turn turns[DIRECTION_COUNT]; /* in the order tried */
    int turn_count;
    enum sight_rule sight;
    unsigned sight_ways; /* a bit for each enum direction that he looks in */
    int sight_range;     /* in cells */
    bool counts_blocked_entrances, counts_corners_twice, stops_on_revisit;
    mistake_set search_mistakes; /* that no rule describes; they change only the answer */
    struct maze_habits habits;
};

/* The contest's rules. A known mistake is a change to a copy: see mistakes.h. */
extern const struct maze_rules maze_contest_rules;

static inline const struct maze_rules *as_maze_rules(const struct rules *rules)
{
    return (const struct maze_rules *)rules;
}

static inline const struct maze_rules *maze_rules_of(const struct level *level)
{
    return as_maze_rules(level_rules(level));
}

/* Whether the rules differ from the contest's in nothing but names. */
bool maze_rules_are_contests(const struct maze_rules *rules);

/* Whether he keeps a hand on the hedge, right or left. Such a walker is never stuck or in a loop.
 */
bool maze_keeps_a_hand(const struct maze_rules *rules);

/* Why an entrance may not be at this cell, or NULL when it may. */
const char *maze_entrance_fault(const struct grid *grid, struct point at);
bool maze_is_corner(const struct grid *grid, struct point at);
/* The way that a walker faces in an entrance. */
enum direction maze_inward(const struct grid *grid, struct point entrance);
/* Whether the entrance is in a corner or faces a wall. */
bool maze_is_blocked(const struct grid *grid, struct point entrance);

/* The way that he tries after `rank` others. */
static inline enum direction maze_turn(const struct maze_rules *rules, enum direction heading,
                                       int rank)
{
    return direction_turned(heading, (int)rules->turns[rank]);
}

#define MAZE_NO_WAY DIRECTION_COUNT

/* The first way that he tries and finds open, or MAZE_NO_WAY. Outside the grid counts as open. From
 * an entrance he goes ahead, which is inward. */
enum direction maze_next_way(const struct maze_rules *rules, const struct grid *grid,
                             struct point at, enum direction heading);

/* The cross of cells from which the goal is seen; the limits are included. */
struct sight {
    struct point goal; /* NOWHERE, and the cross empty, in a maze without one */
    int left, right, top, bottom;
};

struct sight maze_sight(const struct maze_rules *rules, const struct grid *grid);

static inline bool sight_includes(const struct sight *sight, struct point at)
{
    return (at.y == sight->goal.y && at.x >= sight->left && at.x <= sight->right) ||
           (at.x == sight->goal.x && at.y >= sight->top && at.y <= sight->bottom);
}
