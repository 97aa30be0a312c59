/* Predicts a brother's line under changed rules, and draws levels that tell rules apart. */
#include "puzzles/platform/theory/theory.h"

#include "puzzles/platform/mistakes.h"
#include "puzzles/platform/search.h"
#include "puzzles/platform/theory/small_reach.h"

#include <string.h>

static void copy_mistaken(const struct rules *right, mistake_set mistakes, struct rules *rules)
{
    *(struct platform_rules *)rules = platform_rules_mistaken(as_platform_rules(right), mistakes);
}

/* A line's value has a bit for each goal. */
static line_value read_line(const struct rules *right, int brother, const char *text)
{
    unsigned goals;
    return platform_read_line(right, brother, text, &goals) ? goals : LINE_UNREADABLE;
}

static bool predict_by_search(const struct rules *rules, const struct grid *grid, int brother,
                              line_value *value, struct error *error)
{
    const struct point start = grid_find(grid, rules->actors[brother].symbol);
    struct reach reach;
    if (!reach_search(&reach, as_platform_rules(rules), grid, brother, start, error))
        return false;
    for (int goal = 0; goal < rules->goal_count; goal++)
        if (reach_collects(&reach, grid_find(grid, rules->goals[goal].symbol)))
            *value |= 1U << goal;
    reach_free(&reach);
    return true;
}

/* Those that small_reach() does not follow. */
static unsigned search_habits(const struct rules *rules)
{
    return as_platform_rules(rules)->habits.flags & ~(unsigned)HABITS_OF_FOOTING;
}

static bool predict_with_habits(const struct rules *rules, const struct grid *grid, int brother,
                                line_value *value, struct error *error)
{
    struct platform_answer answer;
    const bool ok = platform_find_mistaken_answer(as_platform_rules(rules), grid, &answer, error);
    *value = answer.goals[brother];
    return ok;
}

static bool predict(const struct rules *rules, const struct grid *grid, int brother,
                    line_value *value, struct error *error)
{
    *value = 0;
    const bool is_large = grid_area(grid) > SMALL_REACH_MOST_CELLS;
    if (search_habits(rules) ||
        (is_large && platform_habits_any(&as_platform_rules(rules)->habits)))
        return predict_with_habits(rules, grid, brother, value, error);
    if (is_large)
        return predict_by_search(rules, grid, brother, value, error);
    for (cell_set cells = small_reach(as_platform_rules(rules), grid, brother); cells != 0;
         cells &= cells - 1) {
        const char tile = grid->cells[__builtin_ctzll(cells)];
        for (int goal = 0; tile >= 'A' && goal < rules->goal_count; goal++)
            *value |= (line_value)(tile == rules->goals[goal].symbol) << goal;
    }
    return true;
}

/* Witnesses. A random level seldom hangs on one detail of one move, so the brother is put where he
 * can make the move in question, other ways are walled up, and a goal goes where it matters. */

/* Most moves are unchanged, and at the same index as in the other rules. */
static bool has_move(const struct rules *rules, int brother, const struct move_rule *move,
                     int index)
{
    if (index < rules->move_count && rules->moves[index].actors & 1U << brother &&
        memcmp(rules->moves[index].cells, move->cells, sizeof move->cells) == 0 &&
        rules->moves[index].cell_count == move->cell_count &&
        rules->moves[index].needs == move->needs)
        return true;
    for (int i = 0; i < rules->move_count; i++)
        if (rules->moves[i].actors & 1U << brother &&
            moves_are_alike(&rules->moves[i], move, false))
            return true;
    return false;
}

static const struct move_habit *find_habit(const struct rules *rules, int brother,
                                           const struct move_rule *move)
{
    const struct platform_habits *habits = &as_platform_rules(rules)->habits;
    for (int i = habits->move_count - 1; i >= 0; i--)
        if (move_habit_is_for(&habits->moves[i], move, brother))
            return &habits->moves[i];
    return NULL;
}

/* One of his moves that the other rules do not give him, or that has a habit; else NULL. */
static const struct move_rule *pick_own_move(const struct rules *rules, const struct rules *other,
                                             int brother, struct rng *rng)
{
    const int first = rng_below(rng, rules->move_count);
    for (int i = 0; i < rules->move_count; i++) {
        const struct move_rule *move = &rules->moves[(first + i) % rules->move_count];
        if (move->actors & 1U << brother &&
            (!has_move(other, brother, move, (int)(move - rules->moves)) ||
             find_habit(rules, brother, move)))
            return move;
    }
    return NULL;
}

static void wall_up(struct grid *grid, struct rng *rng)
{
    const int chance = rng_below(rng, 80);
    for (char *cell = grid->cells; cell < grid->cells + grid_area(grid); cell++)
        if ((*cell == PLATFORM_CLEAR || *cell == PLATFORM_LADDER) && rng_chance(rng, chance))
            *cell = PLATFORM_SOLID;
}

static void replace_tile(struct grid *grid, struct point at, char old, char new)
{
    if (grid_get(grid, at) == old)
        grid_set(grid, at, new);
}

static void make_room(const struct move_rule *move, char brother, struct rng *rng,
                      struct grid *grid)
{
    enum { LOOKS = 8 };
    struct point start = random_cell(rng, grid);
    for (int i = 0; i < LOOKS && !grid_contains(grid, point_add(start, move_offset(move))); i++)
        start = random_cell(rng, grid);
    wall_up(grid, rng);
    case_swap_cells(grid, grid_find(grid, brother), start);
    const struct point below = point_step(start, DIRECTION_DOWN);
    if (move->needs & STANCE_FALLING && rng_chance(rng, 50))
        replace_tile(grid, below, PLATFORM_SOLID, PLATFORM_CLEAR);
    else if (move->needs & STANCE_HELD)
        replace_tile(grid, below, PLATFORM_CLEAR, PLATFORM_SOLID);
    else
        replace_tile(grid, below, PLATFORM_SOLID, PLATFORM_LADDER);
    for (int i = 0; i < move->cell_count; i++)
        replace_tile(grid, point_add(start, move->cells[i]), PLATFORM_SOLID, PLATFORM_CLEAR);
}

/* What a habit does hangs on the tile at its cell. */
static void vary_tile(const struct move_habit *habit, char brother, struct rng *rng,
                      struct grid *grid)
{
    static const char tiles[] = {PLATFORM_CLEAR, PLATFORM_LADDER, PLATFORM_SOLID};
    replace_tile(grid, point_add(grid_find(grid, brother), habit->test.cell), PLATFORM_CLEAR,
                 tiles[rng_below(rng, sizeof tiles)]);
}

/* False when there is no such cell. */
static bool move_goal_to(cell_set cells, const struct rules *rules, char brother, struct rng *rng,
                         struct grid *grid)
{
    const int area = (int)grid_area(grid), first = rng_below(rng, area);
    for (int i = 0; cells != 0 && i < area; i++) {
        const int cell = (first + i) % area;
        if (cells >> cell & 1 && grid->cells[cell] != PLATFORM_LADDER &&
            grid->cells[cell] != PLATFORM_SOLID && grid->cells[cell] != brother) {
            const char goal = rules->goals[rng_below(rng, rules->goal_count)].symbol;
            case_swap_cells(grid, grid_find(grid, goal), grid_point(grid, (size_t)cell));
            return true;
        }
    }
    return false;
}

static bool draw_witness(const struct rules *one, const struct rules *other, int brother,
                         int attempt, struct rng *rng, struct grid *grid, struct error *error)
{
    enum { PLAIN_ATTEMPTS = 4 };
    if (!case_random_small(one, rng, grid, error))
        return false;
    if (search_habits(one) != search_habits(other))
        return true;
    const char symbol = one->actors[brother].symbol;
    const struct rules *owner = attempt % 2 == 0 ? one : other;
    const struct move_rule *move =
        attempt < PLAIN_ATTEMPTS ? NULL
                                 : pick_own_move(owner, owner == one ? other : one, brother, rng);
    if (move)
        make_room(move, symbol, rng, grid);
    if (move && find_habit(owner, brother, move))
        vary_tile(find_habit(owner, brother, move), symbol, rng, grid);
    const struct platform_rules *a = as_platform_rules(one), *b = as_platform_rules(other);
    if (!move_goal_to(small_reach(a, grid, brother) ^ small_reach(b, grid, brother), one, symbol,
                      rng, grid))
        grid_free(grid);
    return true;
}

/* Trends */

enum { GOALS_GAINED = 1 << 0, GOALS_LOST = 1 << 1 };

static unsigned sort_error(line_value right, line_value said)
{
    return (said & ~right ? GOALS_GAINED : 0U) | (right & ~said ? GOALS_LOST : 0U);
}

static const char *tell_trend(unsigned errors)
{
    switch (errors) {
    case GOALS_GAINED:
        return "claims a goal that is out of reach, and misses none. Look for a move that is "
               "allowed too easily";
    case GOALS_LOST:
        return "misses a goal, and claims none that is out of reach. Look for a move that is "
               "refused, or a search that ends too soon";
    default:
        return NULL;
    }
}

const struct theorist platform_theorist = {
    .rules_size = sizeof(struct platform_rules),
    .mistakes_of_rule = (2U << MISTAKE_SPRING_TOO_HIGH) - 1,
    .list_changes = platform_list_changes,
    .copy_mistaken = copy_mistaken,
    .apply = platform_apply_change,
    .list_habits = platform_list_habits,
    .add_habit = platform_add_habit,
    .tell_habit = platform_tell_habit,
    .read_line = read_line,
    .predict = predict,
    .draw_witness = draw_witness,
    .compare = platform_compare_rules,
    .sort_error = sort_error,
    .tell_trend = tell_trend,
};
