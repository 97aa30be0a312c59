/* Repairs of platform levels.
 *
 * A ladder does all that any tile can: it is entered like a clear cell, holds like a platform, and
 * is climbed down where he would have fallen. So the search only ever adds ladders, and one ladder
 * cannot spoil what another made possible. A ladder is of use in three ways: he stands in it,
 * stands on it, or passes through it where a platform was. Any move that passes through can be
 * split at the ladder, so no route has to come back to it, and the search finds a one-tile repair
 * whenever there is one. */
#include "explain/planner.h"
#include "puzzles/platform/rules.h"

static const struct platform_rules *const rules = &platform_contest_rules;

struct route_search {
    const struct grid *grid;
    enum brother brother;
    struct point goal;
};

static struct spot spot_at(const struct grid *grid, struct point at)
{
    const unsigned stance = platform_stance(rules, grid, at);
    return (struct spot){at, (stance & STANCE_IN_LADDER ? 1U : 0U) |
                                 (stance & STANCE_ABOVE_LADDER ? 2U : 0U)};
}

static void offer_footing(struct planner *planner, const struct grid *grid, struct point at,
                          struct point ladder)
{
    const char tile = grid_get(grid, ladder);
    if (tile != PLATFORM_CLEAR && tile != PLATFORM_SOLID)
        return;
    planner_change(planner, ladder, PLATFORM_LADDER);
    planner_offer(planner, spot_at(grid, at));
    planner_take_back(planner);
}

static void offer_move(struct planner *planner, const struct route_search *search,
                       struct point from, enum platform_move move)
{
    struct move_ruling ruling = platform_try_move(rules, search->grid, search->brother, from, move);
    const bool digs = ruling.refusal == REFUSAL_BLOCKED;
    if (digs) {
        planner_change(planner, ruling.cell, PLATFORM_LADDER);
        ruling = platform_try_move(rules, search->grid, search->brother, from, move);
    }
    if (ruling.refusal == REFUSAL_NONE)
        planner_offer(planner, spot_at(search->grid, ruling.cell));
    if (digs)
        planner_take_back(planner);
}

static bool expand(struct planner *planner, struct spot spot, const void *context)
{
    const struct route_search *search = context;
    if (point_equal(spot.at, search->goal))
        return true;
    for (enum platform_move move = 0; move < MOVE_COUNT; move++)
        offer_move(planner, search, spot.at, move);
    offer_footing(planner, search->grid, spot.at, point_step(spot.at, DIRECTION_DOWN));
    offer_footing(planner, search->grid, spot.at, spot.at);
    return false;
}

enum search_result repair_route(struct grid *grid, const struct run *run,
                                const struct progress *progress, struct error *error)
{
    const struct route_search search = {grid, (enum brother)run->actor,
                                        grid_find(grid, platform_goals[run->goal].symbol)};
    return planner_search(grid, spot_at(grid, run->start), expand, &search, progress, error);
}
