#include "support/cousins.h"

#include "hedgehop/puzzles.h"
#include "support/grids.h"

enum {
    ALL = (1 << COUSIN_COUNT) - 1,
    BEE = 1 << COUSIN_BEE,
    NEWT = 1 << COUSIN_NEWT,
    OWL = 1 << COUSIN_OWL,
    AT_LADDER = STANCE_IN_LADDER | STANCE_ABOVE_LADDER,
};

/* clang-format off */
const struct platform_rules cousins_rules = {
    .base = {
        .puzzle = &platform_puzzle,
        .name = "The Cousins",
        .tile_count = 3 + COUSIN_COUNT + PRIZE_COUNT,
        .tiles = {
            {PLATFORM_SOLID, TILE_TERRAIN, "Platform"},
            {PLATFORM_LADDER, TILE_TERRAIN, "Ladder"},
            {PLATFORM_CLEAR, TILE_TERRAIN, "Clear"},
            {'a', TILE_ACTOR, "Ant"}, {'b', TILE_ACTOR, "Bee"}, {'n', TILE_ACTOR, "Newt"},
            {'o', TILE_ACTOR, "Owl"},
            {'K', TILE_GOAL, "Key"}, {'R', TILE_GOAL, "Ring"}, {'W', TILE_GOAL, "Wand"},
            {'P', TILE_GOAL, "Pearl"}, {'M', TILE_GOAL, "Moon"},
        },
        .actor_count = COUSIN_COUNT,
        .actors = {{'a', "Ant", "ant"}, {'b', "Bee", "bee"}, {'n', "Newt", "newt"},
                   {'o', "Owl", "owl"}},
        .goal_count = PRIZE_COUNT,
        .goals = {{'K', "Key", "K"}, {'R', "Ring", "R"}, {'W', "Wand", "W"}, {'P', "Pearl", "P"},
                  {'M', "Moon", "M"}},
        .move_count = 11,
        .moves = {
            {"fall", "Fall", ALL, STANCE_FALLING, 0, 1, {{0, 1}}, true},
            {"ascend", "Ascend", ALL, STANCE_IN_LADDER, 0, 1, {{0, -1}}, false},
            {"descend", "Descend", ALL, AT_LADDER, 0, 1, {{0, 1}}, false},
            {"step-right", "Step right", ALL, STANCE_HELD, 0, 1, {{1, 0}}, false},
            {"step-left", "Step left", ALL, STANCE_HELD, 0, 1, {{-1, 0}}, false},
            {"glide-right", "Glide right", OWL, STANCE_FALLING, 2, 2, {{1, 0}, {1, 1}}, false},
            {"glide-left", "Glide left", OWL, STANCE_FALLING, 2, 2, {{-1, 0}, {-1, 1}}, false},
            {"vault-right", "Vault right", BEE, STANCE_HELD, 3, 3, {{0, -1}, {0, -2}, {1, -2}}, false},
            {"vault-left", "Vault left", BEE, STANCE_HELD, 3, 3, {{0, -1}, {0, -2}, {-1, -2}}, false},
            {"dash-right", "Dash right", NEWT, STANCE_HELD, 4, 4, {{1, 0}, {2, 0}, {3, 0}, {4, 0}}, false},
            {"dash-left", "Dash left", NEWT, STANCE_HELD, 4, 4, {{-1, 0}, {-2, 0}, {-3, 0}, {-4, 0}}, false},
        },
    },
    .ladder_top_holds = true,
    .goals_count_mid_fall = true,
};
/* clang-format on */

struct level cousins_level(void)
{
    return level_under(&cousins_rules.base, grid_of(COUSINS_ROWS));
}

struct maze_rules left_hand_rules(void)
{
    struct maze_rules rules = maze_contest_rules;
    rules.base.name = "Left-Hand Rule";
    rules.turns[0] = MAZE_TURN_LEFT;
    rules.turns[2] = MAZE_TURN_RIGHT;
    return rules;
}
