/* The habits that a program for Hop, Skip and Jump may have, and each in words. */
#include "puzzles/platform/theory/theory.h"

#include "base/array.h"
#include "base/number.h"
#include "explain/words.h"

/* A habit's cells are as seen by a brother who faces right. */
enum habit_kind {
    OF_THE_SEARCH, /* `value` is an index into search_habits */
    STUCK_AT_EDGE, /* for any move, `cell` must be inside the grid */
    NEVER_FALLS,
    IGNORES_TOP,    /* `cell`, and any as high, may be above the grid */
    TESTS_BOUNDS,   /* `cell` must be inside the grid */
    TESTS_TILE,     /* `cell` must be of the kinds in `value` */
    SHUNS_LADDERS,  /* he may not be in one */
    NEEDS_PLATFORM, /* under him */
    TESTS_ANOTHER,  /* `other` is tested in place of `cell` */
    TESTS_BEHIND,   /* `cell` must not be free */
    LANDS_AMISS,    /* at `other`, although `cell` is what was tested */
    LANDS_IN_SKY,   /* the same, even where that is above the grid */
};

static const char wraps_at_left[] = "a brother leaves by the left edge and comes in at the right, "
                                    "as a negative index does. Test that x is at least 0";
static const char wraps_at_top[] = "a brother leaves by the top edge and comes in at the bottom, "
                                   "as a negative index does. Test that y is at least 0";

static const struct {
    unsigned flags;
    const char *words;
} search_habits[] = {
    {HABIT_WRAPS_AT_LEFT, wraps_at_left},
    {HABIT_WRAPS_AT_LEFT | HABIT_RESTORES_INDEX, wraps_at_left},
    {HABIT_WRAPS_AT_TOP, wraps_at_top},
    {HABIT_WRAPS_AT_TOP | HABIT_RESTORES_INDEX, wraps_at_top},
    {HABIT_OPEN_TOP,
     "a brother can go above the top row, and come down elsewhere. The top is closed"},
    {HABIT_STARTS_BLOCK, "nobody can enter a cell where a brother starts. Such a cell is clear"},
    {HABIT_STARTS_HOLD, "a cell where a brother starts holds up whoever is over it. Such a cell "
                        "is clear"},
    {HABIT_STOPS_AT_GOALS, "a brother goes no further once he is at a goal, so he misses any "
                           "that lies beyond it"},
    {HABIT_MISSES_GOALS_FALLEN_PAST,
     "a goal counts where a move or a fall ends, but not when a brother falls through it"},
    {HABIT_MISSES_GOALS_AT_TOP_OF_FALL,
     "a goal does not count when a move ends on it in mid-air: he falls before it is looked for"},
    {HABIT_KEEPS_GOALS, "a brother is given the goals of those before him too. Start each with "
                        "none"},
    {HABIT_TAKES_GOALS, "a goal that one brother reaches is gone for the next. Leave the level as "
                        "it is"},
    {HABIT_LADDER_DROPS_OVER_AIR | HABIT_LADDER_DROPS_OVER_PIT,
     "a brother in a ladder falls unless something is under him. The ladder should hold him"},
    {HABIT_LADDER_DROPS_OVER_AIR,
     "a brother in a ladder falls if the cell under him is clear. The ladder should hold him"},
    {HABIT_LADDER_DROPS_OVER_PIT,
     "a brother in a ladder in the bottom row falls into the pit. The ladder should hold him"},
    {HABIT_AIR_HOLDS, "a brother with a clear cell under him is held, as if he stood on it"},
    {HABIT_AIR_HOLDS_NEAR_PIT, "a brother in the last row but one never falls. Look at the bounds "
                               "in the test of the cell under him"},
    /* Latent: ways to write a right program, which show only once another habit has put a brother
     * inside a platform, or held him in the air. */
    {HABIT_ANY_FOOTING_LETS_DOWN | HABIT_SOLID_HOLDS_OVER_PIT, NULL},
    {HABIT_ANY_FOOTING_LETS_DOWN | HABIT_SOLID_HOLDS_OVER_PIT | HABIT_SOLID_HOLDS_OVER_AIR, NULL},
    {HABIT_SOLID_HOLDS_OVER_PIT, NULL},
    {HABIT_SOLID_HOLDS_OVER_PIT | HABIT_SOLID_HOLDS_OVER_AIR, NULL},
};

/* Listing */

static void add(struct change_list *list, struct change change, enum habit_kind kind)
{
    change.is_habit = true;
    change.is_slow |= kind == IGNORES_TOP || kind == LANDS_IN_SKY;
    change.kind = (int)kind;
    change_list_add(list, change);
}

/* The wrong tile is compared with, or the right one in the wrong sense. */
static void list_tile_tests(struct change_list *list, struct change change, bool is_end)
{
    static const unsigned tests[] = {
        CELL_INSIDE,
        CELL_CLEAR | CELL_GOAL,
        CELL_CLEAR | CELL_LADDER,
        CELL_CLEAR,
        CELL_LADDER,
        CELL_SOLID,
        CELL_INSIDE & ~CELL_LADDER,
        CELL_INSIDE & ~CELL_CLEAR,
        CELL_LADDER | CELL_SOLID,
    };
    /* A cell on the way that is not tested at all is a change of rule. */
    for (size_t i = is_end ? 0 : 1; i < COUNT_OF(tests); i++) {
        change.value = tests[i];
        add(list, change, TESTS_TILE);
    }
}

/* An offset is out by one, or has the wrong sign. */
static void list_misplaced(struct change_list *list, struct change change, enum habit_kind kind,
                           const struct move_rule *move)
{
    const struct point cell = change.cell;
    const struct point others[] = {{cell.x + 1, cell.y}, {cell.x - 1, cell.y}, {cell.x, cell.y - 1},
                                   {cell.x, cell.y + 1}, {-cell.x, cell.y},    {cell.x, -cell.y}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        change.other = others[i];
        if (point_equal(others[i], cell) ||
            (kind == LANDS_AMISS ? point_equal(others[i], (struct point){0, 0})
                                 : move_tests(move, move_cell_facing(move, others[i]))))
            continue;
        add(list, change, kind);
        if (kind == LANDS_AMISS && others[i].y < cell.y && others[i].y < 0)
            add(list, change, LANDS_IN_SKY);
    }
}

static void list_takeoffs(struct change_list *list, struct change change)
{
    add(list, change, SHUNS_LADDERS);
    add(list, change, NEEDS_PLATFORM);
}

static void list_for(const struct rules *rules, struct change change, struct change_list *list)
{
    const struct move_rule *move = &rules->moves[move_set_first(change.moves)];
    const struct point end = move_cell_facing(move, move_offset(move));
    const struct point beyond[] = {{int_max(end.x, 0) + 1, 0},
                                   {0, int_min(end.y, 0) - 1},
                                   {0, int_max(end.y, 0) + 1},
                                   {-1, 0}};
    for (size_t i = 0; i < COUNT_OF(beyond); i++) {
        change.cell = beyond[i];
        if (!move_tests(move, move_cell_facing(move, change.cell)))
            add(list, change, TESTS_BOUNDS);
    }
    list_takeoffs(list, change);
    for (int i = move->cell_count - 1; i >= 0; i--) {
        change.cell = move_cell_facing(move, move->cells[i]);
        list_tile_tests(list, change, i == move->cell_count - 1);
        list_misplaced(list, change, TESTS_ANOTHER, move);
    }
    for (change.cell = end; change.cell.y < 0; change.cell.y++)
        add(list, change, IGNORES_TOP);
    change.cell = end;
    list_misplaced(list, change, LANDS_AMISS, move);
    change.cell = (struct point){-1, 0};
    if (end.x != 0 && __builtin_popcountll(change.moves) == 1)
        add(list, change, TESTS_BEHIND);
}

void platform_list_habits(const struct rules *right, struct change_list *list)
{
    const unsigned all = answer_all_lines(right);
    for (unsigned i = 0; i < COUNT_OF(search_habits); i++)
        add(list,
            (struct change){all, true, .value = i,
                            .is_slow = search_habits[i].flags & ~(unsigned)HABITS_OF_FOOTING,
                            .is_latent = !search_habits[i].words},
            OF_THE_SEARCH);
    for (enum direction edge = 0; edge < DIRECTION_COUNT; edge++)
        add(list, (struct change){all, true, .value = edge}, STUCK_AT_EDGE);
    struct change leaps = {.lines = 0};
    for (int i = 0; i < right->move_count; i++)
        if (right->moves[i].cell_count > 1) {
            leaps.lines |= right->moves[i].actors;
            leaps.moves |= move_bit(i);
        }
    if (__builtin_popcountll(leaps.moves) > 2)
        list_takeoffs(list, leaps);
    platform_list_for_each_move(right, list, list_for);
    const struct change fall = {all, .moves = move_bit(MOVE_FALL)};
    add(list, fall, NEVER_FALLS);
    list_for(right, fall, list);
}

/* Adding */

/* `move` is NULL for every move. */
static bool add_test(struct platform_habits *habits, const struct change *habit,
                     const struct move_rule *move, struct cell_test test)
{
    if (habits->move_count == MOST_MOVE_HABITS)
        return false;
    if (move)
        test.cell = move_cell_facing(move, test.cell);
    habits->moves[habits->move_count++] =
        (struct move_habit){move ? move->key : NULL, habit->lines, test};
    return true;
}

static bool ignore_top(struct platform_habits *habits, const struct change *habit,
                       const struct move_rule *move)
{
    for (int i = 0; i < move->cell_count; i++) {
        const struct cell_test test = {move_cell_facing(move, move->cells[i]),
                                       CELL_FREE | CELL_SKY};
        if (test.cell.y <= habit->cell.y && !add_test(habits, habit, move, test))
            return false;
    }
    return true;
}

static bool bend_move(struct platform_habits *habits, const struct change *habit,
                      const struct move_rule *move)
{
    const struct point cell = habit->cell, other = habit->other;
    switch ((enum habit_kind)habit->kind) {
    case NEVER_FALLS:
        return add_test(habits, habit, move, (struct cell_test){move_offset(move), CELL_OUTSIDE});
    case IGNORES_TOP:
        return ignore_top(habits, habit, move);
    case TESTS_BOUNDS:
        return add_test(habits, habit, move, (struct cell_test){cell, CELL_INSIDE});
    case SHUNS_LADDERS:
        return add_test(habits, habit, move,
                        (struct cell_test){{0, 0}, CELL_INSIDE & ~CELL_LADDER});
    case NEEDS_PLATFORM:
        return add_test(habits, habit, move, (struct cell_test){{0, 1}, CELL_SOLID});
    case TESTS_ANOTHER:
        return add_test(habits, habit, move, (struct cell_test){cell, CELL_INSIDE}) &&
               add_test(habits, habit, move, (struct cell_test){other, CELL_FREE | CELL_OUTSIDE});
    case TESTS_BEHIND:
        return add_test(habits, habit, move, (struct cell_test){cell, CELL_SOLID | CELL_OUTSIDE});
    case LANDS_AMISS:
    case LANDS_IN_SKY:
        return add_test(habits, habit, move, (struct cell_test){other, 0});
    default:
        return add_test(habits, habit, move, (struct cell_test){cell, habit->value});
    }
}

bool platform_add_habit(const struct rules *right, const struct change *habit, struct rules *rules)
{
    struct platform_habits *habits = &((struct platform_rules *)rules)->habits;
    if (habit->kind == OF_THE_SEARCH) {
        const unsigned former = habits->flags;
        habits->flags |= search_habits[habit->value].flags;
        return habits->flags != former;
    }
    if (habit->kind == STUCK_AT_EDGE) {
        const struct point beyond = point_step((struct point){0, 0}, (enum direction)habit->value);
        return add_test(habits, habit, NULL, (struct cell_test){beyond, CELL_INSIDE});
    }
    if (habit->kind == IGNORES_TOP || habit->kind == LANDS_IN_SKY)
        habits->flags |= HABIT_HAS_SKY;
    for (move_set moves = habit->moves; moves != 0; moves &= moves - 1)
        if (!bend_move(habits, habit, &right->moves[move_set_first(moves)]))
            return false;
    return true;
}

/* Words */

static void name_kinds(struct buffer *out, unsigned kinds)
{
    static const char *const names[] = {"clear", "a goal", "a ladder", "a platform"};
    if (kinds & CELL_CLEAR && kinds & CELL_GOAL)
        kinds &= ~(unsigned)CELL_GOAL;
    else if (kinds & CELL_CLEAR)
        buffer_puts(out, "no goal, but ");
    for (; kinds != 0; kinds &= kinds - 1) {
        const unsigned rest = kinds & (kinds - 1);
        buffer_puts(out, names[__builtin_ctz(kinds)]);
        buffer_puts(out, rest == 0 ? "" : rest & (rest - 1) ? ", " : " or ");
    }
}

static void tell_tile_test(struct buffer *out, const char *cell, unsigned kinds)
{
    if (kinds == CELL_INSIDE) {
        buffer_printf(out, "fails to check %s, so he can end inside a platform.", cell);
        return;
    }
    buffer_printf(out, "wants %s to be ", cell);
    name_kinds(out, kinds);
    buffer_puts(out, ". It may be anything but a platform.");
}

static void tell_move_habit(const struct change *habit, const char *cell, const char *other,
                            struct buffer *out)
{
    switch ((enum habit_kind)habit->kind) {
    case NEVER_FALLS:
        buffer_puts(out, "stops in mid-air, and goes no lower.");
        break;
    case IGNORES_TOP:
        buffer_printf(out,
                      "lets %s be above the top row, so he can leave the level and come down "
                      "elsewhere. Look at the bounds.",
                      cell);
        break;
    case TESTS_BOUNDS:
        buffer_printf(out, "needlessly wants %s to be inside the level. Look at the bounds.", cell);
        break;
    case SHUNS_LADDERS:
        buffer_puts(out, "does not allow it from within a ladder.");
        break;
    case NEEDS_PLATFORM:
        buffer_puts(out, "allows it only with a platform underfoot.");
        break;
    case TESTS_ANOTHER:
        buffer_printf(out, "checks %s instead of %s.", other, cell);
        break;
    case TESTS_BEHIND:
        buffer_puts(out, "allows it only if the other way is blocked. Look for an \"else\".");
        break;
    case LANDS_AMISS:
    case LANDS_IN_SKY:
        buffer_printf(out, "checks %s, but puts him in %s.", cell, other);
        break;
    default:
        tell_tile_test(out, cell, habit->value);
    }
}

static struct label name_cell(struct point cell, const struct move_rule *move, bool both_ways)
{
    if (cell.x == 0 && cell.y == 0)
        return label_format("his own cell");
    return label_format(
        "the cell %s",
        platform_name_offset(both_ways ? cell : move_cell_facing(move, cell), both_ways).text);
}

void platform_tell_habit(const struct rules *right, const struct change *habit, struct buffer *out)
{
    if (habit->kind == OF_THE_SEARCH) {
        buffer_printf(out, "In your program %s.", search_habits[habit->value].words);
        return;
    }
    if (habit->kind == STUCK_AT_EDGE) {
        static const char *const edges[] = {"top row", "last column", "bottom row", "first column"};
        buffer_printf(out,
                      "In your program a brother in the %s never moves again. Look at the bounds "
                      "of the loops over the cells.",
                      edges[habit->value]);
        return;
    }
    const struct move_rule *move = &right->moves[move_set_first(habit->moves)];
    const int move_count = __builtin_popcountll(habit->moves);
    const struct move_pair pair = {.brothers = habit->lines, .both_ways = move_count > 1};
    buffer_puts(out, "When your ");
    words_append_actors(out, right, habit->lines);
    buffer_putc(out, ' ');
    platform_name_deed(out, move_count > 2 ? "leap" : move->key, &pair);
    buffer_puts(out, move_count > 2 ? " in any way, the program " : ", the program ");
    tell_move_habit(habit, name_cell(habit->cell, move, pair.both_ways).text,
                    name_cell(habit->other, move, pair.both_ways).text, out);
}
