/* A move as a program with habits makes it. */
#include "puzzles/platform/habits.h"

#include "puzzles/platform/rules.h"

static void set_test(struct made_move *made, struct cell_test test)
{
    int i = 0;
    while (i < made->test_count && !point_equal(made->tests[i].cell, test.cell))
        i++;
    made->tests[i] = test;
    made->test_count += i == made->test_count;
}

void platform_make_move(const struct platform_habits *habits, const struct move_rule *move,
                        int brother, struct made_move *made)
{
    bool is_bent = false;
    made->end = move_offset(move);
    made->test_count = move->cell_count;
    for (int i = 0; i < move->cell_count; i++)
        made->tests[i] = (struct cell_test){move->cells[i], CELL_FREE};
    for (int i = 0; i < habits->move_count; i++) {
        const struct move_habit *habit = &habits->moves[i];
        if (!move_habit_is_for(habit, move, brother))
            continue;
        is_bent = true;
        if (!habit->key)
            made->tests[made->test_count++] = habit->test;
        else if (habit->test.kinds)
            set_test(made, habit->test);
        else
            made->end = habit->test.cell;
    }
    if (is_bent)
        made->tests[made->test_count++] = (struct cell_test){made->end, CELL_INSIDE | CELL_SKY};
}

enum cell_kind platform_cell_kind(char tile)
{
    switch (tile) {
    case '\0':
        return CELL_OUTSIDE;
    case PLATFORM_SOLID:
        return CELL_SOLID;
    case PLATFORM_LADDER:
        return CELL_LADDER;
    default:
        return tile >= 'A' && tile <= 'Z' ? CELL_GOAL : CELL_CLEAR;
    }
}
