/* Repairs of platform levels.
 *
 * A ladder does all that any tile can: it is entered like a clear cell, holds like a platform, and
 * is climbed down where he would have fallen. So the search only ever adds ladders, and one ladder
 * cannot spoil what another made possible. A ladder is of use in three ways: he stands in it,
 * stands on it, or passes through it where a platform was. Any move that passes through can be
 * split at the ladder, so no route has to come back to it, and the search finds a one-tile repair
 * whenever there is one. Under other rules than the contest's it may miss some. */
#include "explain/planner.h"
#include "explain/words.h"
#include "puzzles/platform/platform.h"

struct route_search {
    const struct platform_rules *rules;
    const struct grid *grid;
    int brother;
    struct point goal;
};

static struct spot spot_at(const struct route_search *search, struct point at)
{
    const unsigned stance = platform_stance(search->rules, search->grid, at);
    return (struct spot){at, (stance & STANCE_IN_LADDER ? 1U : 0U) |
                                 (stance & STANCE_ABOVE_LADDER ? 2U : 0U)};
}

static void offer_footing(struct planner *planner, const struct route_search *search,
                          struct point at, struct point ladder)
{
    const char tile = grid_get(search->grid, ladder);
    if (tile != PLATFORM_CLEAR && tile != PLATFORM_SOLID)
        return;
    planner_change(planner, ladder, PLATFORM_LADDER);
    planner_offer(planner, spot_at(search, at));
    planner_take_back(planner);
}

static void offer_move(struct planner *planner, const struct route_search *search,
                       struct point from, int move)
{
    struct move_ruling ruling =
        platform_try_move(search->rules, search->grid, search->brother, from, move);
    const bool digs = ruling.refusal == REFUSAL_BLOCKED;
    if (digs) {
        planner_change(planner, ruling.cell, PLATFORM_LADDER);
        ruling = platform_try_move(search->rules, search->grid, search->brother, from, move);
    }
    if (ruling.refusal == REFUSAL_NONE)
        planner_offer(planner, spot_at(search, ruling.cell));
    if (digs)
        planner_take_back(planner);
}

static bool expand(struct planner *planner, struct spot spot, const void *context)
{
    const struct route_search *search = context;
    if (point_equal(spot.at, search->goal) &&
        (search->rules->goals_count_mid_fall ||
         platform_is_held(search->rules, search->grid, spot.at)))
        return true;
    for (int move = 0; move < search->rules->base.move_count; move++)
        offer_move(planner, search, spot.at, move);
    offer_footing(planner, search, spot.at, point_step(spot.at, DIRECTION_DOWN));
    offer_footing(planner, search, spot.at, spot.at);
    return false;
}

static enum search_result search_repair(struct level *level, const struct question *question,
                                        const struct progress *progress, struct error *error)
{
    const struct platform_rules *rules = platform_rules_of(level);
    const struct run *run = question_run(question);
    struct grid *grid = &level->grid;
    const struct route_search search = {rules, grid, run->actor,
                                        grid_find(grid, rules->base.goals[run->goal].symbol)};
    return planner_search(grid, spot_at(&search, run->start), expand, &search, progress, error);
}

/* A ladder that replaces a platform may only have been wanted as a hole. */
static char plainer_tile(char original)
{
    return original == PLATFORM_SOLID ? PLATFORM_CLEAR : '\0';
}

/* In words. */

static void tell_result(const struct rules *rules, const struct run *run, struct buffer *out)
{
    const char *goal = rules->goals[run->goal].name;
    if (run->moves == 0)
        buffer_printf(out, " He then falls onto the %s.", goal);
    else
        buffer_printf(out, " He then reaches the %s in %s.", goal,
                      words_count(run->moves, "move").text);
}

static void tell_effects(const struct repair *repair, const struct question *question, bool gains,
                         struct buffer *out)
{
    const struct rules *rules = level_rules(question->level);
    unsigned goals[RULES_MOST_ACTORS] = {0};
    for (size_t i = 0; i < repair->solution.run_count; i++)
        if (repair_turns_run(repair, question, i, gains))
            goals[repair->solution.runs[i].actor] |= 1U << repair->solution.runs[i].goal;
    for (int brother = 0; brother < rules->actor_count; brother++)
        if (goals[brother] != 0)
            buffer_printf(out, "%s %s %s. ", rules->actors[brother].name,
                          gains ? "also gains" : "loses",
                          words_goal_list(rules, goals[brother]).text);
}

static bool has_terrain_below(const struct level *level, struct point at)
{
    while (++at.y < level->grid.height)
        if (rules_tile(level_rules(level), grid_get(&level->grid, at))->role == TILE_TERRAIN)
            return true;
    return false;
}

/* Under the contest's rules the search is complete, so only the cells that it may not change can be
 * to blame. */
static const char *why_none(const struct question *question)
{
    const struct level *level = question->level;
    const struct point start = question_run(question)->start;
    if (!platform_rules_are_contests(platform_rules_of(level)))
        return "No repair was found that leaves the brothers and goals alone.";
    if (start.y == level->grid.height - 1)
        return "No change of terrain can help: he starts in the bottom row, so there is no room "
               "for a tile to stand on. Move him higher.";
    if (!has_terrain_below(level, start))
        return "No change of terrain can help: every cell under him has a brother or a goal in "
               "it, so there is no room for a tile to stand on. Move him, or one of them.";
    return "No change of terrain can help: he would need a ladder where a brother or a goal is, "
           "even with ladders everywhere else. Move a brother or a goal.";
}

const struct repairer platform_repairer = {
    .search = search_repair,
    .plainer_tile = plainer_tile,
    .changes = {{PLATFORM_SOLID, PLATFORM_CLEAR, "remove", "the", "platform", NULL},
                {PLATFORM_SOLID, PLATFORM_LADDER, "replace", "the", "platform", "ladder"},
                {PLATFORM_CLEAR, PLATFORM_LADDER, "put", "a", "ladder", NULL}},
    .tell_result = tell_result,
    .tell_effects = tell_effects,
    .why_none = why_none,
    .color = 0xFFFF7DE9,
};
