#include "puzzles/platform/rules.h"

#include "hedgehop/puzzles.h"
#include "hedgehop/rules_file.h"

#include <assert.h>

const struct platform_rules platform_contest_rules = {
#include "platform_contest.inc"
};

bool platform_rules_are_contests(const struct platform_rules *rules)
{
    return !rules->search_mistakes && rules_play_alike(&rules->base, &platform_contest_rules.base);
}

static bool is_goal(const struct rules *rules, char tile)
{
    for (int goal = 0; goal < rules->goal_count; goal++)
        if (rules->goals[goal].symbol == tile)
            return true;
    return false;
}

bool platform_bears_weight(const struct platform_rules *rules, char tile)
{
    switch (tile) {
    case PLATFORM_SOLID:
        return true;
    case PLATFORM_LADDER:
        return rules->ladder_top_holds;
    case '\0':
        return rules->bottom_edge_holds;
    default:
        return rules->goal_holds && is_goal(&rules->base, tile);
    }
}

unsigned platform_stance(const struct platform_rules *rules, const struct grid *grid,
                         struct point at)
{
    const char below = grid_get(grid, point_step(at, DIRECTION_DOWN));
    const bool in_ladder = grid_get(grid, at) == PLATFORM_LADDER;
    if (!in_ladder && !platform_bears_weight(rules, below))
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

static enum refusal refuse_mover(const struct move_rule *move, int brother, unsigned stance)
{
    if (!(move->actors & 1U << brother))
        return REFUSAL_NOT_HIS;
    return move->needs & stance ? REFUSAL_NONE : REFUSAL_STANCE;
}

struct move_ruling platform_try_move(const struct platform_rules *rules, const struct grid *grid,
                                     int brother, struct point from, int move)
{
    assert(move >= 0 && move < rules->base.move_count);
    const struct move_rule *rule = &rules->base.moves[move];
    const enum refusal refusal = refuse_mover(rule, brother, platform_stance(rules, grid, from));
    return refusal == REFUSAL_NONE ? platform_try_cells(rule, grid, from)
                                   : (struct move_ruling){refusal, from};
}

move_set platform_moves_in_stance(const struct platform_rules *rules, int brother, unsigned stance)
{
    move_set moves = 0;
    for (int move = 0; move < rules->base.move_count; move++)
        if (refuse_mover(&rules->base.moves[move], brother, stance) == REFUSAL_NONE)
            moves |= move_bit(move);
    return moves;
}

void platform_moves_by_stance(const struct platform_rules *rules, int brother,
                              move_set moves[STANCE_SETS])
{
    /* Any one bit of a stance allows a move, so a set's moves are those of its parts. */
    moves[0] = 0;
    for (unsigned stance = 1; stance < STANCE_SETS; stance++) {
        const unsigned rest = stance & (stance - 1);
        moves[stance] = rest ? moves[rest] | moves[stance ^ rest]
                             : platform_moves_in_stance(rules, brother, stance);
    }
}

move_set platform_legal_moves(const struct platform_rules *rules, const struct grid *grid,
                              int brother, struct point from)
{
    move_set legal = platform_moves_in_stance(rules, brother, platform_stance(rules, grid, from));
    for (move_set rest = legal; rest != 0; rest &= rest - 1) {
        const int move = move_set_first(rest);
        if (platform_try_cells(&rules->base.moves[move], grid, from).refusal != REFUSAL_NONE)
            legal &= ~move_bit(move);
    }
    return legal;
}
