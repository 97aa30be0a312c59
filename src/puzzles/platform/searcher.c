/* The plain solver's search, laid open to be watched. */
#include "explain/search/searcher.h"
#include "puzzles/platform/platform.h"
#include "puzzles/platform/search.h"

static struct point start(const struct level *level, int brother)
{
    return grid_find(&level->grid, level_rules(level)->actors[brother].symbol);
}

static size_t moves(const struct level *level, int brother, struct point at,
                    struct step steps[RULES_MOST_MOVES])
{
    const struct platform_rules *rules = platform_rules_of(level);
    size_t count = 0;
    for (move_set legal = platform_legal_moves(rules, &level->grid, brother, at); legal != 0;
         legal &= legal - 1) {
        const int move = move_set_first(legal);
        steps[count++] = (struct step){point_add(at, move_offset(&rules->base.moves[move])), move};
    }
    return count;
}

static bool passes(const struct level *level, int brother, struct point at)
{
    const struct platform_rules *rules = platform_rules_of(level);
    const unsigned stance = platform_stance(rules, &level->grid, at);
    return stance & STANCE_FALLING &&
           (platform_moves_in_stance(rules, brother, stance) & ~move_bit(MOVE_FALL)) == 0;
}

static bool collects(const struct level *level, struct point at)
{
    const struct platform_rules *rules = platform_rules_of(level);
    return rules->goals_count_mid_fall || platform_is_held(rules, &level->grid, at);
}

static uint32_t *solver_order(const struct level *level, int brother, size_t *count,
                              struct error *error)
{
    struct reach reach;
    if (!reach_search(&reach, platform_rules_of(level), &level->grid, brother,
                      start(level, brother), error))
        return NULL;
    uint32_t *order = reach.order;
    *count = reach.count;
    reach.order = NULL;
    reach_free(&reach);
    return order;
}

const struct searcher platform_searcher = {
    .start = start,
    .moves = moves,
    .passes = passes,
    .collects = collects,
    .solver_order = solver_order,
    .draws_arcs = true,
};
