#include "puzzles/platform/probes.h"

#include "generate/scatter.h"
#include "hedgehop/puzzles.h"
#include "puzzles/platform/search.h"

/* Some slips change nothing, as when another move does the same; this bounds the search. */
enum { TRIES = 500, MOST_SLIPS = 16 };

struct slips {
    struct move_rule items[MOST_SLIPS];
    int count;
};

/* Returns a fresh copy of the move, to spoil. */
static struct move_rule *add_slip(struct slips *slips, const struct move_rule *move)
{
    slips->items[slips->count] = *move;
    return &slips->items[slips->count++];
}

static void add_needless_check(struct slips *slips, const struct move_rule *move, struct point cell)
{
    if (move->cell_count == RULES_MOST_MOVE_CELLS)
        return;
    struct move_rule *slip = add_slip(slips, move);
    slip->cells[slip->cell_count] = move_offset(move);
    slip->cells[slip->cell_count++ - 1] = cell;
}

static void list_slips(const struct move_rule *move, struct slips *slips)
{
    const int last = move->cell_count - 1;
    const struct point end = move_offset(move);
    const struct point onward = {(end.x > 0) - (end.x < 0), end.x ? 0 : (end.y > 0) - (end.y < 0)};
    for (enum brother brother = 0; brother < BROTHER_COUNT; brother++)
        add_slip(slips, move)->actors ^= 1U << brother;
    add_slip(slips, move)->needs =
        move->needs & STANCE_HELD ? STANCE_HELD | STANCE_FALLING : STANCE_HELD;
    add_slip(slips, move)->cells[last] = point_add(end, onward);
    for (int unchecked = 0; unchecked < last; unchecked++)
        add_slip(slips, move)->cells[unchecked] = end;
    if (end.x != 0 && last > 0)
        add_needless_check(slips, move, (struct point){onward.x, end.y == 0 ? -1 : 0});
}

/* A cell that a goal could go to, and that only one of the two reaches; else NOWHERE. */
static struct point find_difference(const struct reach *right, const struct reach *wrong)
{
    const struct grid *grid = right->grid;
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        if (grid->cells[cell] == PLATFORM_CLEAR &&
            (right->distance[cell] == DISTANCE_NONE) != (wrong->distance[cell] == DISTANCE_NONE))
            return grid_point(grid, cell);
    return NOWHERE;
}

static bool compare_reach(const struct platform_rules *rules, const struct grid *grid,
                          enum brother brother, struct point *difference, struct error *error)
{
    const struct point start = grid_find(grid, platform_brothers[brother].symbol);
    struct reach right = {0}, wrong = {0};
    const bool ok = reach_search(&right, &platform_contest_rules, grid, brother, start, error) &&
                    reach_search(&wrong, rules, grid, brother, start, error);
    if (ok)
        *difference = find_difference(&right, &wrong);
    reach_free(&right);
    reach_free(&wrong);
    return ok;
}

/* Of the brothers whom the slip concerns, one with the fewest other moves to hide it. */
static enum brother pick_brother(const struct move_rule *move, const struct move_rule *slip)
{
    const unsigned changed = move->actors ^ slip->actors;
    return (enum brother)__builtin_ctz(changed ? changed : move->actors);
}

static bool add_probe(enum platform_move move, const struct move_rule *slip, struct rng *rng,
                      struct case_list *cases, struct error *error)
{
    struct platform_rules rules = platform_contest_rules;
    const enum brother brother = pick_brother(&rules.base.moves[move], slip);
    rules.base.moves[move] = *slip;
    struct point at = NOWHERE;
    bool ok = true;
    for (int i = 0; ok && at.x < 0 && i < TRIES; i++) {
        struct grid grid;
        ok = scatter_small_case(&platform_puzzle, rng, &grid, error) &&
             compare_reach(&rules, &grid, brother, &at, error);
        if (ok && at.x >= 0) {
            const char goal = platform_goals[rng_below(rng, GOAL_COUNT)].symbol;
            grid_set(&grid, grid_find(&grid, goal), PLATFORM_CLEAR);
            grid_set(&grid, at, goal);
            ok = cases_take(cases, &grid, error);
        }
        grid_free(&grid);
    }
    return ok;
}

bool probes_add(struct rng *rng, struct case_list *cases, struct error *error)
{
    for (enum platform_move move = MOVE_FALL + 1; move < MOVE_COUNT; move++) {
        struct slips slips = {0};
        list_slips(&platform_contest_rules.base.moves[move], &slips);
        for (int i = 0; i < slips.count; i++)
            if (!add_probe(move, &slips.items[i], rng, cases, error))
                return false;
    }
    return true;
}
