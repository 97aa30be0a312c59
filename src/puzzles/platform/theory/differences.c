/* How a program's rules differ from the right ones, in words. */
#include "puzzles/platform/theory/theory.h"

#include "base/array.h"
#include "base/text.h"
#include "explain/words.h"

#include <string.h>

/* Which moves differ */

struct move_pairs {
    const struct rules *right, *followed;
    struct move_pair items[2 * RULES_MOST_ACTORS * RULES_MOST_MOVES];
    int count;
};

static int find_his(const struct rules *rules, int brother, const char *key)
{
    for (int i = 0; i < rules->move_count; i++)
        if (rules->moves[i].actors & 1U << brother && strcmp(rules->moves[i].key, key) == 0)
            return i;
    return -1;
}

static bool match(const struct rules *rules, int a, int b, bool mirrored)
{
    return a < 0 || b < 0 ? a == b : moves_are_alike(&rules->moves[a], &rules->moves[b], mirrored);
}

static const struct move_rule *subject_of(const struct move_pairs *pairs,
                                          const struct move_pair *pair)
{
    return pair->ruled >= 0 ? &pairs->right->moves[pair->ruled]
                            : &pairs->followed->moves[pair->made];
}

static void add_pair(struct move_pairs *pairs, int ruled, int made, int brother)
{
    struct move_pair *pair = pairs->items;
    while (pair < pairs->items + pairs->count &&
           (pair->ruled != ruled || !match(pairs->followed, pair->made, made, false)))
        pair++;
    if (pair == pairs->items + pairs->count)
        pairs->items[pairs->count++] = (struct move_pair){ruled, made, 0, false};
    pair->brothers |= 1U << brother;
}

static void find_pairs(struct move_pairs *pairs, int brother)
{
    const struct rules *right = pairs->right, *followed = pairs->followed;
    for (int i = MOVE_FALL + 1; i < right->move_count; i++) {
        const int made = find_his(followed, brother, right->moves[i].key);
        if (right->moves[i].actors & 1U << brother &&
            (made < 0 || !moves_are_alike(&right->moves[i], &followed->moves[made], false)))
            add_pair(pairs, i, made, brother);
    }
    for (int i = MOVE_FALL + 1; i < followed->move_count; i++)
        if (followed->moves[i].actors & 1U << brother &&
            find_his(right, brother, followed->moves[i].key) < 0)
            add_pair(pairs, -1, i, brother);
}

/* The leftward one of two mirror images is left with no brothers. */
static void join_mirror_images(struct move_pairs *pairs)
{
    const struct move_pair *end = pairs->items + pairs->count;
    for (struct move_pair *right = pairs->items; right < end; right++)
        for (struct move_pair *left = pairs->items; left < end; left++)
            if (move_facing(subject_of(pairs, right)) > move_facing(subject_of(pairs, left)) &&
                left->brothers == right->brothers &&
                match(pairs->right, left->ruled, right->ruled, true) &&
                match(pairs->followed, left->made, right->made, true)) {
                right->both_ways = true;
                left->brothers = 0;
            }
}

/* Words */

void platform_name_deed(struct buffer *out, const char *key, const struct move_pair *pair)
{
    static const struct {
        const char *ending, *words;
        bool is_side;
    } ways[] = {{"-left", " to the left", true},
                {"-right", " to the right", true},
                {"-up", " up", false},
                {"-down", " down", false},
                {"", "", false}};
    size_t way = 0;
    while (!text_ends_with(key, ways[way].ending))
        way++;
    const struct label verb =
        label_format("%.*s", (int)(strlen(key) - strlen(ways[way].ending)), key);
    const bool hisses = text_ends_with(verb.text, "s") || text_ends_with(verb.text, "sh") ||
                        text_ends_with(verb.text, "ch") || text_ends_with(verb.text, "x");
    const char *singular = hisses ? "es" : "s";
    buffer_printf(out, "%s%s%s", verb.text, __builtin_popcount(pair->brothers) > 1 ? "" : singular,
                  pair->both_ways && ways[way].is_side ? "" : ways[way].words);
}

struct label platform_name_offset(struct point cell, bool both_ways)
{
    static const char *const sides[2][2] = {{"left", "right"}, {"back", "ahead"}};
    const struct label across = label_format("%d %s", abs(cell.x), sides[both_ways][cell.x > 0]);
    const struct label upright = label_format("%d %s", abs(cell.y), cell.y < 0 ? "up" : "down");
    if (cell.x != 0 && cell.y != 0)
        return label_format("%s and %s", across.text, upright.text);
    return cell.x != 0 ? across : upright;
}

static void name_needs(struct buffer *out, unsigned needs)
{
    static const struct {
        unsigned stance;
        const char *words;
    } stances[] = {{STANCE_HELD, "from any foothold"},
                   {STANCE_IN_LADDER, "from within a ladder"},
                   {STANCE_ABOVE_LADDER, "with a ladder underfoot"},
                   {STANCE_FALLING, "in mid-air"}};
    for (size_t i = 0; i < COUNT_OF(stances); i++)
        if (needs & stances[i].stance) {
            needs &= ~stances[i].stance;
            buffer_printf(out, "%s%s", stances[i].words, needs ? " or " : "");
        }
}

static void start_clause(struct buffer *out, int *clauses)
{
    buffer_puts(out, (*clauses)++ > 0 ? "; it " : ", the program ");
}

/* The cells on the way of `move` that `other` does not test. */
static void name_lone_cells(struct buffer *out, const struct move_rule *move,
                            const struct move_rule *other, bool both_ways, const char *verb,
                            int *clauses)
{
    int named = 0;
    for (int i = 0; i < move->cell_count - 1; i++) {
        if (move_tests(other, move->cells[i]))
            continue;
        if (named++ == 0)
            start_clause(out, clauses);
        buffer_printf(out, "%s the cell %s", named == 1 ? verb : ", and",
                      platform_name_offset(move->cells[i], both_ways).text);
    }
}

static void describe_change(struct buffer *out, const struct move_rule *ruled,
                            const struct move_rule *made, bool both_ways)
{
    int clauses = 0;
    if (!point_equal(move_offset(ruled), move_offset(made))) {
        start_clause(out, &clauses);
        buffer_printf(out, "ends the move %s instead of %s",
                      platform_name_offset(move_offset(made), both_ways).text,
                      platform_name_offset(move_offset(ruled), both_ways).text);
    }
    name_lone_cells(out, ruled, made, both_ways, "fails to check", &clauses);
    name_lone_cells(out, made, ruled, both_ways, "needlessly checks", &clauses);
    if (made->needs == ruled->needs)
        return;
    start_clause(out, &clauses);
    const bool is_wider = (made->needs & ruled->needs) == ruled->needs;
    buffer_puts(out, "allows it ");
    name_needs(out, is_wider ? made->needs & ~ruled->needs : made->needs);
    buffer_puts(out, is_wider ? " too" : ", where the rules allow it ");
    name_needs(out, is_wider ? 0 : ruled->needs);
}

static void describe_pair(struct buffer *out, const struct move_pairs *pairs,
                          const struct move_pair *pair)
{
    const struct move_rule *move = subject_of(pairs, pair);
    const bool is_plural = __builtin_popcount(pair->brothers) > 1;
    const bool is_changed = pair->ruled >= 0 && pair->made >= 0;
    buffer_puts(out, is_changed ? "When your " : "Your ");
    words_append_actors(out, pairs->right, pair->brothers);
    if (rules_find_move(pairs->right, move->key) < 0) {
        buffer_printf(out, " %s a move that is not in the rules, which ends %s.",
                      is_plural ? "have" : "has",
                      platform_name_offset(move_offset(move), pair->both_ways).text);
        return;
    }
    buffer_puts(out, pair->made < 0 ? " never " : " ");
    platform_name_deed(out, move->key, pair);
    if (is_changed)
        describe_change(out, move, &pairs->followed->moves[pair->made], pair->both_ways);
    else if (pair->ruled < 0)
        buffer_printf(out, ", which is not %s move", is_plural ? "their" : "his");
    buffer_putc(out, '.');
}

static struct label name_pair(const struct move_rule *move, bool both_ways)
{
    static const char side[] = " right";
    const size_t cut = both_ways && text_ends_with(move->name, side) ? strlen(side) : 0;
    return label_format("%.*s", (int)(strlen(move->name) - cut), move->name);
}

static bool compare_settings(const struct platform_rules *right,
                             const struct platform_rules *followed, struct difference_list *list,
                             struct error *error)
{
    const struct {
        bool right, followed;
        const char *words[2]; /* when it is off, and on */
    } settings[] = {
        {right->bottom_edge_holds,
         followed->bottom_edge_holds,
         {"the bottom edge is a pit, not a floor", "the bottom edge is a floor, not a pit"}},
        {right->ladder_top_holds,
         followed->ladder_top_holds,
         {"nobody can stand on top of a ladder", "a brother can stand on top of a ladder"}},
        {right->goal_holds,
         followed->goal_holds,
         {"nobody can stand on a goal", "a brother can stand on a goal"}},
        {right->goals_count_mid_fall,
         followed->goals_count_mid_fall,
         {"a goal counts only where a brother is held", "a goal counts in mid-fall too"}},
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (settings[i].right == settings[i].followed)
            continue;
        struct difference *difference = difference_add(list, error);
        if (!difference)
            return false;
        buffer_printf(&difference->sentence, "In your program %s.",
                      settings[i].words[settings[i].followed]);
    }
    return true;
}

bool platform_compare_rules(const struct rules *right, const struct rules *followed, unsigned lines,
                            struct difference_list *list, struct error *error)
{
    struct move_pairs pairs = {right, followed, .count = 0};
    for (int brother = 0; brother < right->actor_count; brother++)
        if (lines & 1U << brother)
            find_pairs(&pairs, brother);
    join_mirror_images(&pairs);
    for (const struct move_pair *pair = pairs.items; pair < pairs.items + pairs.count; pair++) {
        if (!pair->brothers)
            continue;
        struct difference *difference = difference_add(list, error);
        if (!difference || !platform_draw_moves(right, followed, pair, difference, error))
            return false;
        describe_pair(&difference->sentence, &pairs, pair);
        difference->title = name_pair(subject_of(&pairs, pair), pair->both_ways);
    }
    return compare_settings(as_platform_rules(right), as_platform_rules(followed), list, error);
}
