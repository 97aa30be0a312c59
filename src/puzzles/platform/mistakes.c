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
};

static void test_only_last_cell(struct platform_rules *rules, enum platform_move first,
                                enum platform_move last)
{
    for (struct move_rule *move = &rules->base.moves[first]; move <= &rules->base.moves[last];
         move++) {
        move->cells[0] = move_offset(move);
        move->cell_count = 1;
    }
}

static void extend_upward(struct move_rule *move)
{
    const struct point higher = point_step(move_offset(move), DIRECTION_UP);
    move->cells[move->cell_count++] = higher;
}

static void commit(struct platform_rules *rules, enum platform_mistake mistake)
{
    switch (mistake) {
    case MISTAKE_SOLID_FLOOR:
        rules->bottom_edge_holds = true;
        break;
    case MISTAKE_NO_DROP_OFF_LADDER:
        rules->base.moves[MOVE_CLIMB_DOWN].needs = STANCE_ABOVE_LADDER;
        break;
    case MISTAKE_NO_LADDER_TOP:
        rules->ladder_top_holds = false;
        break;
    case MISTAKE_GOAL_IS_GROUND:
        rules->goal_holds = true;
        break;
    case MISTAKE_STEERS_WHILE_FALLING:
        rules->base.moves[MOVE_WALK_LEFT].needs |= STANCE_FALLING;
        rules->base.moves[MOVE_WALK_RIGHT].needs |= STANCE_FALLING;
        break;
    case MISTAKE_MISSES_GOALS_MID_FALL:
        rules->goals_count_mid_fall = false;
        break;
    case MISTAKE_HOP_THROUGH_CEILING:
        test_only_last_cell(rules, MOVE_HOP_LEFT, MOVE_HOP_RIGHT);
        break;
    case MISTAKE_LEAPS_THROUGH_PLATFORMS:
        test_only_last_cell(rules, MOVE_SKIP_LEFT, MOVE_LONG_JUMP_RIGHT);
        break;
    case MISTAKE_SPRING_TOO_HIGH:
        extend_upward(&rules->base.moves[MOVE_SPRING_JUMP]);
        break;
    case PLATFORM_MISTAKE_COUNT:
        break;
    }
}

struct platform_rules platform_mistaken_rules(mistake_set mistakes)
{
    struct platform_rules rules = platform_contest_rules;
    for (enum platform_mistake mistake = 0; mistake < PLATFORM_MISTAKE_COUNT; mistake++)
        if (mistakes & 1U << mistake)
            commit(&rules, mistake);
    return rules;
}
