#include "puzzles/maze/rules.h"

#include "hedgehop/puzzles.h"
#include "hedgehop/rules_file.h"

const struct maze_rules maze_contest_rules = {
#include "maze_contest.inc"
};

bool maze_rules_are_contests(const struct maze_rules *rules)
{
    return !rules->search_mistakes && rules_play_alike(&rules->base, &maze_contest_rules.base);
}

bool maze_keeps_a_hand(const struct maze_rules *rules)
{
    return rules->turn_count == DIRECTION_COUNT && rules->turns[1] == MAZE_TURN_AHEAD &&
           rules->turns[3] == MAZE_TURN_BACK;
}

const char *maze_entrance_fault(const struct grid *grid, struct point at)
{
    if (!grid_on_rim(grid, at))
        return "an entrance must be on the rim";
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const struct point beside = point_step(at, side);
        if (grid_get(grid, beside) == MAZE_ENTRANCE && grid_on_rim(grid, beside))
            return "an entrance must not be beside another";
    }
    return NULL;
}

bool maze_is_corner(const struct grid *grid, struct point at)
{
    return (at.x == 0 || at.x == grid->width - 1) && (at.y == 0 || at.y == grid->height - 1);
}

enum direction maze_inward(const struct grid *grid, struct point entrance)
{
    if (entrance.y == 0)
        return DIRECTION_DOWN;
    if (entrance.y == grid->height - 1)
        return DIRECTION_UP;
    return entrance.x == 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
}

bool maze_is_blocked(const struct grid *grid, struct point entrance)
{
    return maze_is_corner(grid, entrance) ||
           grid_get(grid, point_step(entrance, maze_inward(grid, entrance))) == MAZE_WALL;
}

enum direction maze_next_way(const struct maze_rules *rules, const struct grid *grid,
                             struct point at, enum direction heading)
{
    if (grid_get(grid, at) == MAZE_ENTRANCE)
        return heading;
    for (int rank = 0; rank < rules->turn_count; rank++) {
        const enum direction way = maze_turn(rules, heading, rank);
        if (grid_get(grid, point_step(at, way)) != MAZE_WALL)
            return way;
    }
    return MAZE_NO_WAY;
}

/* The end of the cross's arm in this direction, from where he looks the opposite way. */
static struct point farthest_seen(const struct maze_rules *rules, const struct grid *grid,
                                  struct point at, enum direction direction)
{
    if (rules->sight == SIGHT_NONE || !(rules->sight_ways & 1U << direction_turned(direction, 2)))
        return at;
    for (int range = rules->sight_range; range > 0; range--) {
        const char next = grid_get(grid, point_step(at, direction));
        if (next == '\0' || (next == MAZE_WALL && rules->sight != SIGHT_THROUGH_WALLS))
            break;
        at = point_step(at, direction);
    }
    return at;
}

struct sight maze_sight(const struct maze_rules *rules, const struct grid *grid)
{
    const struct point goal = grid_find(grid, MAZE_GOAL);
    if (goal.x < 0)
        return (struct sight){.goal = NOWHERE, .right = -1, .bottom = -1};
    return (struct sight){
        .goal = goal,
        .left = farthest_seen(rules, grid, goal, DIRECTION_LEFT).x,
        .right = farthest_seen(rules, grid, goal, DIRECTION_RIGHT).x,
        .top = farthest_seen(rules, grid, goal, DIRECTION_UP).y,
        .bottom = farthest_seen(rules, grid, goal, DIRECTION_DOWN).y,
    };
}
