#include "puzzles/platform/rules.h"

#include "hedgehop/puzzles.h"

const struct marker platform_brothers[BROTHER_COUNT] = {
    {'h', "Hop", "hop"},
    {'s', "Skip", "skip"},
    {'j', "Jump", "jump"},
};

const struct marker platform_goals[GOAL_COUNT] = {
    {'C', "Cup", "C"},
    {'F', "Flag", "F"},
    {'T', "Treasure", "T"},
};

const struct platform_rules platform_contest_rules = {
    /* clang-format off */
    .base = {
        .puzzle = &platform_puzzle,
        .name = "Hop, Skip and Jump",
        .tile_count = PLATFORM_CONTEST_TILES,
        .tiles = {
            {PLATFORM_SOLID, TILE_TERRAIN, "Platform"},
            {PLATFORM_LADDER, TILE_TERRAIN, "Ladder"},
            {PLATFORM_CLEAR, TILE_TERRAIN, "Clear"},
            {'h', TILE_ACTOR, "Hop"},
            {'s', TILE_ACTOR, "Skip"},
            {'j', TILE_ACTOR, "Jump"},
            {'C', TILE_GOAL, "Cup"},
            {'F', TILE_GOAL, "Flag"},
            {'T', TILE_GOAL, "Treasure"},
        },
        .actor_count = 3,
        .actors = {{'h', "Hop", "hop"}, {'s', "Skip", "skip"}, {'j', "Jump", "jump"}},
        .goal_count = 3,
        .goals = {{'C', "Cup", "C"}, {'F', "Flag", "F"}, {'T', "Treasure", "T"}},
        .move_count = MOVE_COUNT,
        .moves = {
#include "puzzles/platform/move_table.inc"
        },
    },
    /* clang-format on */
    .ladder_top_holds = true,
    .goals_count_mid_fall = true,
};

static bool is_goal(char tile)
{
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        if (platform_goals[goal].symbol == tile)
            return true;
    return false;
}

static bool bears_weight(const struct platform_rules *rules, char tile)
{
    switch (tile) {
    case PLATFORM_SOLID:
        return true;
    case PLATFORM_LADDER:
        return rules->ladder_top_holds;
    case '\0':
        return rules->bottom_edge_holds;
    default:
        return rules->goal_holds && is_goal(tile);
    }
}

unsigned platform_stance(const struct platform_rules *rules, const struct grid *grid,
                         struct point at)
{
    const char below = grid_get(grid, point_step(at, DIRECTION_DOWN));
    const bool in_ladder = grid_get(grid, at) == PLATFORM_LADDER;
    if (!in_ladder && !bears_weight(rules, below))
        return STANCE_FALLING;
    return STANCE_HELD | (in_ladder ? STANCE_IN_LADDER : 0U) |
           (below == PLATFORM_LADDER ? STANCE_ABOVE_LADDER : 0U);
}

bool platform_is_held(const struct platform_rules *rules, const struct grid *grid, struct point at)
{
    return platform_stance(rules, grid, at) & STANCE_HELD;
}

bool platform_is_lost(const struct platform_rules *rules, const struct grid *grid, struct point at)
{
    return at.y == grid->height - 1 && !platform_is_held(rules, grid, at);
}

static inline struct move_ruling rule_on(const struct move_rule *move, const struct grid *grid,
                                         enum brother brother, struct point from, unsigned stance)
{
    if (!(move->actors & 1U << brother))
        return (struct move_ruling){REFUSAL_NOT_HIS, from};
    if (!(move->needs & stance))
        return (struct move_ruling){REFUSAL_STANCE, from};
    struct point cell = from;
    for (int i = 0; i < move->cell_count; i++) {
        cell = point_add(from, move->cells[i]);
        if (!platform_is_free(grid, cell))
            return (struct move_ruling){
                grid_contains(grid, cell) ? REFUSAL_BLOCKED : REFUSAL_OUTSIDE, cell};
    }
    return (struct move_ruling){REFUSAL_NONE, cell};
}

struct move_ruling platform_try_move(const struct platform_rules *rules, const struct grid *grid,
                                     enum brother brother, struct point from,
                                     enum platform_move move)
{
    return rule_on(&rules->base.moves[move], grid, brother, from,
                   platform_stance(rules, grid, from));
}

unsigned platform_legal_moves(const struct platform_rules *rules, const struct grid *grid,
                              enum brother brother, struct point from)
{
    const unsigned stance = platform_stance(rules, grid, from);
    unsigned legal = 0;
    for (int move = 0; move < MOVE_COUNT; move++)
        if (rule_on(&rules->base.moves[move], grid, brother, from, stance).refusal == REFUSAL_NONE)
            legal |= 1U << move;
    return legal;
}
