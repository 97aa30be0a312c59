#include "puzzles/maze/rules.h"

#include "hedgehop/puzzles.h"

#include <string.h>

/* clang-format off */
const struct maze_rules maze_contest_rules = {
    .base = {
        .puzzle = &maze_puzzle,
        .name = "Right-Hand Rule",
        .tile_count = MAZE_CONTEST_TILES,
        .tiles = {
            {MAZE_WALL, TILE_TERRAIN, "Hedge"},
            {MAZE_OPEN, TILE_TERRAIN, "Open"},
            {MAZE_ENTRANCE, TILE_ENTRANCE, "Entrance"},
            {MAZE_GOAL, TILE_GOAL, "Goal"},
        },
        .goal_count = 1,
        .goals = {{MAZE_GOAL, "Goal", "G"}},
        .move_count = DIRECTION_COUNT,
        .moves = {
            [DIRECTION_UP] = {"up", "Up", .cell_count = 1, .cells = {{0, -1}}},
            [DIRECTION_RIGHT] = {"right", "Right", .cell_count = 1, .cells = {{1, 0}}},
            [DIRECTION_DOWN] = {"down", "Down", .cell_count = 1, .cells = {{0, 1}}},
            [DIRECTION_LEFT] = {"left", "Left", .cell_count = 1, .cells = {{-1, 0}}},
        },
    },
    .turns = {MAZE_TURN_RIGHT, MAZE_TURN_AHEAD, MAZE_TURN_LEFT, MAZE_TURN_BACK},
    .sight = SIGHT_ALONG_PATHS,
    .counts_blocked_entrances = true,
};
/* clang-format on */

bool maze_rules_are_contests(const struct maze_rules *rules)
{
    const struct maze_rules *contest = &maze_contest_rules;
    return memcmp(rules->turns, contest->turns, sizeof rules->turns) == 0 &&
           rules->sight == contest->sight &&
           rules->counts_blocked_entrances == contest->counts_blocked_entrances &&
           rules->counts_corners_twice == contest->counts_corners_twice &&
           rules->stops_on_revisit == contest->stops_on_revisit;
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
    for (int rank = 0; rank < DIRECTION_COUNT - 1; rank++) {
        const enum direction way = maze_turn(rules, heading, rank);
        if (grid_get(grid, point_step(at, way)) != MAZE_WALL)
            return way;
    }
    return maze_turn(rules, heading, DIRECTION_COUNT - 1);
}

static struct point farthest_seen(enum sight_rule rule, const struct grid *grid, struct point at,
                                  enum direction direction)
{
    while (rule != SIGHT_NONE) {
        const char next = grid_get(grid, point_step(at, direction));
        if (next == '\0' || (next == MAZE_WALL && rule != SIGHT_THROUGH_WALLS))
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
        .left = farthest_seen(rules->sight, grid, goal, DIRECTION_LEFT).x,
        .right = farthest_seen(rules->sight, grid, goal, DIRECTION_RIGHT).x,
        .top = farthest_seen(rules->sight, grid, goal, DIRECTION_UP).y,
        .bottom = farthest_seen(rules->sight, grid, goal, DIRECTION_DOWN).y,
    };
}
