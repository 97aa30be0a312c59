/* The one-step changes to the rules of Hop, Skip and Jump. */
#include "puzzles/platform/theory/theory.h"

#include "base/array.h"
#include "base/number.h"
#include "base/text.h"

/* The likeliest first. A change's `cell` is as seen by a brother who faces right. */
enum change_kind {
    CHANGE_SETTING,      /* `value` is an enum setting */
    CHANGE_MISSING,      /* he lacks the moves */
    CHANGE_BORROWED,     /* he has another brother's */
    CHANGE_UNTESTED,     /* `cell` need not be free */
    CHANGE_ALL_UNTESTED, /* only the last cell need be */
    CHANGE_NEEDS,        /* `value` replaces the needs */
    CHANGE_IN_MID_AIR,
    CHANGE_GOES_ON,   /* from its end, by `cell` */
    CHANGE_ENDS_OFF,  /* the end is out by `cell` */
    CHANGE_TESTED,    /* `cell` must be free too */
    CHANGE_MAY_GO_ON, /* he has the move, and one that goes on by `cell` */
};

enum setting { SETTING_BOTTOM, SETTING_LADDER_TOP, SETTING_GOALS_HOLD, SETTING_MID_FALL, SETTINGS };

bool move_tests(const struct move_rule *move, struct point cell)
{
    for (int i = 0; i < move->cell_count; i++)
        if (point_equal(move->cells[i], cell))
            return true;
    return false;
}

static struct point facing(struct point cell, int sign)
{
    return (struct point){cell.x * sign, cell.y};
}

static bool tests_all_of(const struct move_rule *move, const struct move_rule *other, int sign)
{
    for (int i = 0; i < other->cell_count; i++)
        if (!move_tests(move, facing(other->cells[i], sign)))
            return false;
    return true;
}

bool moves_are_alike(const struct move_rule *a, const struct move_rule *b, bool mirrored)
{
    const int sign = mirrored ? -1 : 1;
    return a->needs == b->needs && point_equal(move_offset(a), facing(move_offset(b), sign)) &&
           tests_all_of(a, b, sign) && tests_all_of(b, a, sign);
}

int move_facing(const struct move_rule *move)
{
    const int x = move_offset(move).x;
    return x < 0 || (x == 0 && text_ends_with(move->key, "-left")) ? -1 : 1;
}

struct point move_cell_facing(const struct move_rule *move, struct point cell)
{
    return facing(cell, move_facing(move));
}

/* Listing */

static unsigned owners(const struct rules *rules, move_set moves)
{
    unsigned brothers = 0;
    for (; moves != 0; moves &= moves - 1)
        brothers |= rules->moves[move_set_first(moves)].actors;
    return brothers;
}

static void add(struct change_list *list, struct change change, enum change_kind kind,
                struct point cell)
{
    change.kind = (int)kind;
    change.cell = cell;
    if (!change.lines)
        return;
    change_list_add(list, change);
    /* Of changes that play alike, the first in the list is the one reported. */
    for (size_t i = list->count; !list->failed && i > 1 && list->items[i - 2].kind > change.kind;
         i--) {
        list->items[i - 1] = list->items[i - 2];
        list->items[i - 2] = change;
    }
}

/* The cells in and next to the space that the move takes up, but for the ground. */
static void list_needless_tests(struct change_list *list, struct change change,
                                const struct move_rule *move)
{
    const int sign = move_facing(move);
    int left = 0, right = 0, top = 0, bottom = 0;
    for (int i = 0; i < move->cell_count; i++) {
        const struct point cell = facing(move->cells[i], sign);
        left = int_min(left, cell.x);
        right = int_max(right, cell.x);
        top = int_min(top, cell.y);
        bottom = int_max(bottom, cell.y);
    }
    for (int y = bottom; y >= top - 1; y--)
        for (int x = right + 1; x >= left - 1; x--)
            if ((x != 0 || y != 0) && !move_tests(move, (struct point){x * sign, y}))
                add(list, change, CHANGE_TESTED, (struct point){x, y});
    if (right > 0 && bottom == 0)
        add(list, change, CHANGE_TESTED, (struct point){1, 1});
}

static void list_needs(struct change_list *list, struct change change, const struct move_rule *move)
{
    static const unsigned needs[] = {STANCE_HELD, STANCE_IN_LADDER, STANCE_ABOVE_LADDER,
                                     STANCE_IN_LADDER | STANCE_ABOVE_LADDER};
    if (!(move->needs & STANCE_FALLING))
        add(list, change, CHANGE_IN_MID_AIR, NOWHERE);
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        change.value = needs[i];
        if (needs[i] != move->needs)
            add(list, change, CHANGE_NEEDS, NOWHERE);
    }
}

static void list_for(const struct rules *rules, struct change change, struct change_list *list)
{
    static const struct point shifts[] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    const struct move_rule *move = &rules->moves[move_set_first(change.moves)];
    const struct change others = {.lines = answer_all_lines(rules) & ~move->actors,
                                  .moves = change.moves};
    add(list, change, CHANGE_MISSING, NOWHERE);
    add(list, others, CHANGE_BORROWED, NOWHERE);
    for (int i = 0; i < move->cell_count - 1; i++)
        add(list, change, CHANGE_UNTESTED, move_cell_facing(move, move->cells[i]));
    if (move->cell_count > 2)
        add(list, change, CHANGE_ALL_UNTESTED, NOWHERE);
    list_needs(list, change, move);
    for (size_t i = 0; i < COUNT_OF(shifts); i++) {
        add(list, change, CHANGE_ENDS_OFF, shifts[i]);
        add(list, change, CHANGE_GOES_ON, shifts[i]);
    }
    list_needless_tests(list, change, move);
    for (size_t i = 0; i < COUNT_OF(shifts); i++)
        add(list, change, CHANGE_MAY_GO_ON, shifts[i]);
}

/* Slips in code that all the moves share. */
static void list_for_all(const struct rules *rules, struct change_list *list)
{
    move_set all = 0, leftward = 0, rightward = 0;
    for (int i = MOVE_FALL + 1; i < rules->move_count; i++) {
        all |= move_bit(i);
        leftward |= move_offset(&rules->moves[i]).x < 0 ? move_bit(i) : 0;
        rightward |= move_offset(&rules->moves[i]).x > 0 ? move_bit(i) : 0;
    }
    const struct change change = {.lines = owners(rules, all), .moves = all};
    add(list, change, CHANGE_ALL_UNTESTED, NOWHERE);
    add(list, change, CHANGE_IN_MID_AIR, NOWHERE);
    add(list, (struct change){owners(rules, leftward), .moves = leftward}, CHANGE_MISSING, NOWHERE);
    add(list, (struct change){owners(rules, rightward), .moves = rightward}, CHANGE_MISSING,
        NOWHERE);
}

void platform_list_for_each_move(const struct rules *right, struct change_list *list,
                                 void (*list_one)(const struct rules *right, struct change change,
                                                  struct change_list *list))
{
    for (int i = MOVE_FALL + 1; i < right->move_count; i++) {
        const struct move_rule *move = &right->moves[i];
        list_one(right, (struct change){move->actors, .moves = move_bit(i)}, list);
        for (int j = MOVE_FALL + 1; j < i; j++) {
            const move_set pair = move_bit(i) | move_bit(j);
            if (move_facing(move) != move_facing(&right->moves[j]) &&
                moves_are_alike(move, &right->moves[j], true))
                list_one(right, (struct change){owners(right, pair), .moves = pair}, list);
        }
    }
}

void platform_list_changes(const struct rules *right, struct change_list *list)
{
    for (unsigned setting = 0; setting < SETTINGS; setting++)
        add(list, (struct change){answer_all_lines(right), true, .value = setting}, CHANGE_SETTING,
            NOWHERE);
    platform_list_for_each_move(right, list, list_for);
    list_for_all(right, list);
}

/* Applying */

static void flip_setting(struct platform_rules *rules, enum setting setting)
{
    bool *const settings[SETTINGS] = {&rules->bottom_edge_holds, &rules->ladder_top_holds,
                                      &rules->goal_holds, &rules->goals_count_mid_fall};
    *settings[setting] = !*settings[setting];
}

static void untest(struct move_rule *move, struct point cell)
{
    int kept = 0;
    for (int i = 0; i < move->cell_count; i++)
        if (!point_equal(move->cells[i], cell))
            move->cells[kept++] = move->cells[i];
    move->cell_count = kept;
}

static bool end_at(struct move_rule *move, struct point end)
{
    untest(move, end);
    if (move->cell_count == RULES_MOST_MOVE_CELLS || (end.x == 0 && end.y == 0) ||
        abs(end.x) > PLATFORM_MOVE_REACH || abs(end.y) > PLATFORM_MOVE_REACH)
        return false;
    move->cells[move->cell_count++] = end;
    return true;
}

static bool edit_move(struct move_rule *move, const struct change *change, struct point cell)
{
    const struct point end = move_offset(move);
    switch ((enum change_kind)change->kind) {
    case CHANGE_UNTESTED:
        untest(move, cell);
        return end_at(move, end);
    case CHANGE_ALL_UNTESTED:
        move->cell_count = 0;
        return end_at(move, end);
    case CHANGE_NEEDS:
        move->needs = change->value;
        return true;
    case CHANGE_IN_MID_AIR:
        move->needs |= move->needs & STANCE_HELD ? STANCE_FALLING : 0U;
        return true;
    case CHANGE_ENDS_OFF:
        move->cell_count--;
        return end_at(move, point_add(end, cell));
    case CHANGE_TESTED:
        return end_at(move, cell) && end_at(move, end);
    case CHANGE_MAY_GO_ON:
        move->key = "own-move";
        move->name = "A move of its own";
        return end_at(move, point_add(end, cell));
    default:
        return end_at(move, point_add(end, cell));
    }
}

static bool change_move(struct rules *rules, int index, const struct change *change, int sign)
{
    struct move_rule *move = &rules->moves[index], changed = *move;
    changed.actors &= change->lines;
    if (change->kind == CHANGE_MISSING) {
        move->actors &= ~change->lines;
        return true;
    }
    if (!edit_move(&changed, change, facing(change->cell, sign)) ||
        moves_are_alike(move, &changed, false))
        return false;
    const bool replaces = change->kind != CHANGE_MAY_GO_ON;
    if (replaces && changed.actors == move->actors) {
        *move = changed;
        return true;
    }
    if (rules->move_count == RULES_MOST_MOVES)
        return false;
    move->actors &= replaces ? ~changed.actors : ~0U;
    rules->moves[rules->move_count++] = changed;
    return true;
}

bool platform_apply_change(const struct rules *right, const struct change *change,
                           struct rules *rules)
{
    if (change->kind == CHANGE_SETTING) {
        flip_setting((struct platform_rules *)rules, (enum setting)change->value);
        return true;
    }
    bool changed = false;
    for (move_set moves = change->moves; moves != 0; moves &= moves - 1) {
        const int index = move_set_first(moves);
        const struct move_rule *model = &right->moves[index];
        if (change->kind == CHANGE_BORROWED) {
            changed |= (change->lines & ~rules->moves[index].actors) != 0;
            rules->moves[index].actors |= change->lines;
            continue;
        }
        for (int i = rules->move_count - 1; i >= index; i--)
            if (rules->moves[i].key == model->key && rules->moves[i].actors & change->lines)
                changed |= change_move(rules, i, change, move_facing(model));
    }
    return changed;
}
