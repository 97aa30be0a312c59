#include "puzzles/platform/mistakes.h"

const struct mistake platform_mistakes[PLATFORM_MISTAKE_COUNT] = {
    {"solid-floor", "treats the bottom edge as a floor, where there is a pit"},
    {"no-drop-off-ladder", "will not climb down off the foot of a ladder into the air"},
    {"no-ladder-top", "drops a brother who stands on top of a ladder"},
    {"goal-is-ground", "lets a brother stand on a goal"},
    {"steers-while-falling", "lets a brother walk sideways in mid-air"},
    {"misses-goals-mid-fall", "ignores a goal in a cell where the brother is not held"},
    {"hop-through-ceiling", "hops sideways without checking the cell overhead"},
    {"leaps-through-platforms", "skips and long-jumps without checking the cells on the way"},
    {"spring-too-high", "makes the spring jump three cells high, where it is two"},
    {"start-over-pit", "lets a brother who starts over the pit stand in the bottom row"},
    {"wraps-around", "leaves by the left or top edge and comes in at the other"},
    {"misses-edge", "never enters a row or column at the edge"},
    {"shares-visited", "keeps one brother's visited cells for the next"},
};

static bool includes(mistake_set mistakes, enum platform_mistake mistake)
{
    return mistakes & 1U << mistake;
}

static bool is_level(const struct move_rule *move)
{
    for (int i = 0; i < move->cell_count; i++)
        if (move->cells[i].y != 0)
            return false;
    return true;
}

static void test_only_last_cell(struct move_rule *move)
{
    move->cells[0] = move_offset(move);
    move->cell_count = 1;
}

static void mistake_move(struct move_rule *move, mistake_set mistakes)
{
    const struct point end = move_offset(move);
    const bool is_step = move->cell_count == 1 && point_distance(end, (struct point){0, 0}) == 1;
    const bool rises_first =
        move->cell_count == 2 && point_equal(move->cells[0], (struct point){0, -1});
    if (is_step && end.y == 1 && move->needs & STANCE_ABOVE_LADDER) {
        if (includes(mistakes, MISTAKE_NO_DROP_OFF_LADDER))
            move->needs &= ~(unsigned)STANCE_IN_LADDER;
    } else if (is_step && end.y == 0 && move->needs & STANCE_HELD) {
        if (includes(mistakes, MISTAKE_STEERS_WHILE_FALLING))
            move->needs |= STANCE_FALLING;
    } else if (rises_first && end.y == -1) {
        if (includes(mistakes, MISTAKE_HOP_THROUGH_CEILING))
            test_only_last_cell(move);
    } else if (rises_first && point_equal(end, (struct point){0, -2})) {
        if (includes(mistakes, MISTAKE_SPRING_TOO_HIGH))
            move->cells[move->cell_count++] = point_step(end, DIRECTION_UP);
    } else if (is_level(move) && includes(mistakes, MISTAKE_LEAPS_THROUGH_PLATFORMS)) {
        test_only_last_cell(move);
    }
}

struct platform_rules platform_rules_mistaken(const struct platform_rules *right,
                                              mistake_set mistakes)
{
    struct platform_rules rules = *right;
    rules.bottom_edge_holds |= includes(mistakes, MISTAKE_SOLID_FLOOR);
    rules.goal_holds |= includes(mistakes, MISTAKE_GOAL_IS_GROUND);
    rules.ladder_top_holds &= !includes(mistakes, MISTAKE_NO_LADDER_TOP);
    rules.goals_count_mid_fall &= !includes(mistakes, MISTAKE_MISSES_GOALS_MID_FALL);
    if (mistakes & (1U << MISTAKE_START_OVER_PIT | 1U << MISTAKE_WRAPS_AROUND |
                    1U << MISTAKE_MISSES_EDGE | 1U << MISTAKE_SHARES_VISITED))
        rules.search_mistakes |= mistakes;
    for (int move = MOVE_FALL + 1; move < rules.base.move_count; move++)
        mistake_move(&rules.base.moves[move], mistakes);
    return rules;
}
