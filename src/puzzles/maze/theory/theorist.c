/* The one-step changes to the rules of Right-Hand Rule, and mazes that tell rules apart. */
#include "puzzles/maze/theory/theory.h"

#include "base/number.h"
#include "generate/examiner.h"
#include "puzzles/maze/mistakes.h"

#include <string.h>

enum { LONGEST_RANGE_TRIED = 12, TURN_BITS = 2 };

enum change_kind {
    CHANGE_SIGHT_WAYS,  /* `value` has a bit for each way to flip */
    CHANGE_SIGHT_RANGE, /* to `value` */
    CHANGE_TURNS,       /* to those in `value`, the last lowest, after a leading 1 */
};

/* Changes */

static void add(struct change_list *list, enum change_kind kind, unsigned value)
{
    change_list_add(list, (struct change){.lines = 1, .kind = (int)kind, .value = value});
}

static void set_turns(struct maze_rules *rules, unsigned turns)
{
    rules->turn_count = (31 - __builtin_clz(turns)) / TURN_BITS;
    for (int rank = rules->turn_count - 1; rank >= 0; rank--, turns >>= TURN_BITS)
        rules->turns[rank] = (enum maze_turn)(turns & 3);
}

/* The way back is always open, so nothing after it is ever tried. */
static bool is_order(const struct maze_rules *rules)
{
    unsigned tried = 0;
    for (int rank = 0; rank < rules->turn_count; rank++) {
        if (tried & (1U << rules->turns[rank] | 1U << MAZE_TURN_BACK))
            return false;
        tried |= 1U << rules->turns[rank];
    }
    return true;
}

static int turns_in_common(const struct maze_rules *a, const struct maze_rules *b)
{
    int count = 0;
    while (count < a->turn_count && count < b->turn_count && a->turns[count] == b->turns[count])
        count++;
    return count;
}

/* An order and its mirror image may give the same totals, so the nearer one comes first. */
static void list_orders(const struct maze_rules *right, struct change_list *list)
{
    struct maze_rules changed = *right;
    for (int kept = DIRECTION_COUNT - 1; kept >= 0; kept--)
        for (int count = DIRECTION_COUNT; count > 0; count--) {
            const unsigned first = 1U << count * TURN_BITS;
            for (unsigned turns = first; turns < 2 * first; turns++) {
                set_turns(&changed, turns);
                if (is_order(&changed) && turns_in_common(right, &changed) == kept)
                    add(list, CHANGE_TURNS, turns);
            }
        }
}

static void list_changes(const struct rules *rules, struct change_list *list)
{
    const int range = as_maze_rules(rules)->sight_range;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        add(list, CHANGE_SIGHT_WAYS, 1U << way);
    list_orders(as_maze_rules(rules), list);
    add(list, CHANGE_SIGHT_RANGE, SIGHT_ANY_RANGE);
    for (unsigned cells = 1; cells <= LONGEST_RANGE_TRIED; cells++)
        add(list, CHANGE_SIGHT_RANGE, cells);
    if (range >= LONGEST_RANGE_TRIED && range < LARGEST_TEST_SIDE) {
        add(list, CHANGE_SIGHT_RANGE, (unsigned)range - 1);
        add(list, CHANGE_SIGHT_RANGE, (unsigned)range + 1);
    }
}

static void copy_mistaken(const struct rules *right, mistake_set mistakes, struct rules *rules)
{
    *(struct maze_rules *)rules = maze_rules_mistaken(as_maze_rules(right), mistakes);
}

static bool apply(const struct rules *right, const struct change *change, struct rules *rules)
{
    (void)right;
    struct maze_rules *own = (struct maze_rules *)rules;
    const int former_range = own->sight_range;
    switch ((enum change_kind)change->kind) {
    case CHANGE_SIGHT_WAYS:
        own->sight_ways ^= change->value;
        return true;
    case CHANGE_SIGHT_RANGE:
        own->sight_range = (int)change->value;
        return own->sight_range != former_range;
    default:
        set_turns(own, change->value);
        return true;
    }
}

/* Answers */

static int next_number(const char **text)
{
    char *end;
    const long number = strtol(*text + strcspn(*text, "-0123456789"), &end, 10);
    *text = end;
    return number > -INT32_MAX && number < INT32_MAX ? (int)number : INT32_MAX;
}

bool maze_read_answer(const char *text, struct maze_answer *answer)
{
    const char *rest = text;
    answer->found = next_number(&rest);
    answer->entrances = next_number(&rest);
    const struct answer_line tidy = maze_answer_line(answer);
    return strncmp(tidy.text, text, strlen(tidy.text)) == 0;
}

static line_value value_of(struct maze_answer answer)
{
    return (line_value)(uint32_t)answer.found << 32 | (uint32_t)answer.entrances;
}

static line_value read_line(const struct rules *right, int line, const char *text)
{
    (void)right;
    (void)line;
    struct maze_answer answer;
    return maze_read_answer(text, &answer) ? value_of(answer) : LINE_UNREADABLE;
}

static bool predict(const struct rules *rules, const struct grid *grid, int line, line_value *value,
                    struct error *error)
{
    (void)line;
    struct maze_answer answer = {0};
    const bool ok = maze_find_answer(as_maze_rules(rules), grid, &answer, error);
    *value = value_of(answer);
    return ok;
}

enum { FOUND_TOO_MANY = 1 << 0, FOUND_TOO_FEW = 1 << 1, ENTRANCES_MISCOUNTED = 1 << 2 };

static unsigned sort_error(line_value right, line_value said)
{
    if ((uint32_t)said != (uint32_t)right)
        return ENTRANCES_MISCOUNTED;
    return (int32_t)(said >> 32) > (int32_t)(right >> 32) ? FOUND_TOO_MANY : FOUND_TOO_FEW;
}

static const char *tell_trend(unsigned errors)
{
    switch (errors) {
    case FOUND_TOO_MANY:
        return "counts the entrances rightly, but finds the goal from too many";
    case FOUND_TOO_FEW:
        return "counts the entrances rightly, but finds the goal from too few";
    case FOUND_TOO_MANY | FOUND_TOO_FEW:
        return "counts the entrances rightly. Some find the goal from too many, and some from too "
               "few";
    case ENTRANCES_MISCOUNTED:
        return "miscounts the entrances. Look at the loops that find them";
    default:
        return NULL;
    }
}

/* Witnesses */

/* A long, narrow maze with the goal at one end of a clear view. */
static bool draw_avenue(const struct rules *rules, int length, struct rng *rng, struct grid *grid,
                        struct error *error)
{
    const int across = rng_between(rng, MAZE_MIN_SIDE, 5);
    const enum direction view = (enum direction)rng_below(rng, DIRECTION_COUNT);
    const bool is_upright = view == DIRECTION_UP || view == DIRECTION_DOWN;
    if (!grid_create(grid, is_upright ? across : length, is_upright ? length : across, MAZE_OPEN,
                     error))
        return false;
    rules->puzzle->examiner->scatter(rules, rng, grid);
    struct point at = grid_find(grid, MAZE_GOAL);
    grid_set(grid, at, MAZE_OPEN);
    while (!grid_on_rim(grid, point_step(at, direction_turned(view, 2))))
        at = point_step(at, direction_turned(view, 2));
    for (char tile = MAZE_GOAL; !grid_on_rim(grid, at); at = point_step(at, view), tile = MAZE_OPEN)
        grid_set(grid, at, tile);
    return true;
}

static bool draw_witness(const struct rules *one, const struct rules *other, int line, int attempt,
                         struct rng *rng, struct grid *grid, struct error *error)
{
    enum { SMALL_ATTEMPTS = 40, ROOMY_SIDE = 8 };
    (void)line;
    const int a = as_maze_rules(one)->sight_range, b = as_maze_rules(other)->sight_range;
    if (attempt < SMALL_ATTEMPTS)
        return case_random_small(one, rng, grid, error);
    if (a != b && int_min(a, b) < LARGEST_TEST_SIDE - 4)
        return draw_avenue(one, int_min(a, b) + 4, rng, grid, error);
    if (!grid_create(grid, ROOMY_SIDE, ROOMY_SIDE, MAZE_OPEN, error))
        return false;
    one->puzzle->examiner->scatter(one, rng, grid);
    return true;
}

const struct theorist maze_theorist = {
    .rules_size = sizeof(struct maze_rules),
    .mistakes_of_rule = (2U << MISTAKE_STOPS_ON_REVISIT) - 1,
    .list_changes = list_changes,
    .copy_mistaken = copy_mistaken,
    .apply = apply,
    .list_habits = maze_list_habits,
    .add_habit = maze_add_habit,
    .tell_habit = maze_tell_habit,
    .read_line = read_line,
    .predict = predict,
    .draw_witness = draw_witness,
    .compare = maze_compare_rules,
    .sort_error = sort_error,
    .tell_trend = tell_trend,
};
