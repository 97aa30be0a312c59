#include "puzzles/platform/theory/small_reach.h"

#include <assert.h>

struct board {
    int width;
    cell_set all, first_column;
    cell_set free, ladders, goals, start;
    cell_set held, ways_down; /* by the rules */
};

static struct board board_of(const struct grid *grid, char brother)
{
    const int area = (int)grid_area(grid);
    assert(area <= SMALL_REACH_MOST_CELLS);
    struct board board = {grid->width, .all = ((cell_set)1 << area) - 1};
    board.first_column = board.all / (((cell_set)1 << grid->width) - 1);
    for (int i = area - 1; i >= 0; i--) {
        const char tile = grid->cells[i];
        board.free = board.free << 1 | (tile != PLATFORM_SOLID);
        board.ladders = board.ladders << 1 | (tile == PLATFORM_LADDER);
        board.goals = board.goals << 1 | (tile >= 'A' && tile <= 'Z');
        board.start = board.start << 1 | (tile == brother);
    }
    return board;
}

static inline cell_set shifted(cell_set cells, int by)
{
    return by >= 0 ? cells << by : cells >> -by;
}

/* The cells that have one of `cells` at this offset from them. */
static inline cell_set having(const struct board *board, cell_set cells, struct point offset)
{
    const int distance = offset.y * board->width + offset.x, room = board->width - abs(offset.x);
    if (room <= 0 || abs(distance) > SMALL_REACH_MOST_CELLS)
        return 0;
    const cell_set row = (((cell_set)1 << room) - 1) << (offset.x < 0 ? -offset.x : 0);
    return shifted(cells, -distance) & row * board->first_column;
}

static cell_set held_cells(const struct platform_rules *rules, const struct board *board)
{
    const cell_set ground = (board->all & ~board->free) |
                            (rules->ladder_top_holds ? board->ladders : 0) |
                            (rules->goal_holds ? board->goals : 0);
    const cell_set bottom_row = board->all & ~(board->all >> board->width);
    const cell_set held =
        board->ladders | ground >> board->width | (rules->bottom_edge_holds ? bottom_row : 0);
    const unsigned habits = rules->habits.flags;
    if (!habits)
        return held;
    const cell_set over_air = ~(ground >> board->width) & ~bottom_row;
    const cell_set dropped = (habits & HABIT_LADDER_DROPS_OVER_AIR ? over_air : 0) |
                             (habits & HABIT_LADDER_DROPS_OVER_PIT ? bottom_row : 0);
    const cell_set embedded = (habits & HABIT_SOLID_HOLDS_OVER_AIR ? over_air : 0) |
                              (habits & HABIT_SOLID_HOLDS_OVER_PIT ? bottom_row : 0);
    return (held & ~(dropped & board->ladders)) | (embedded & ~board->free) |
           (habits & HABIT_AIR_HOLDS ? over_air & board->free & ~board->ladders : 0) |
           (habits & HABIT_AIR_HOLDS_NEAR_PIT ? bottom_row >> board->width : 0);
}

/* The cells from which the test is passed. */
static inline cell_set passing(const struct board *board, struct cell_test test)
{
    if (test.kinds == CELL_FREE)
        return having(board, board->free, test.cell);
    const cell_set cells =
        (test.kinds & CELL_CLEAR ? board->free & ~board->ladders & ~board->goals : 0) |
        (test.kinds & CELL_GOAL ? board->goals : 0) |
        (test.kinds & CELL_LADDER ? board->ladders : 0) |
        (test.kinds & CELL_SOLID ? board->all & ~board->free : 0);
    return having(board, cells, test.cell) |
           (test.kinds & CELL_OUTSIDE ? ~having(board, board->all, test.cell) : 0);
}

static cell_set takeoffs(const struct board *board, unsigned needs, const struct made_move *move)
{
    const cell_set held = board->held;
    cell_set cells = (needs & STANCE_FALLING ? ~held : 0) | (needs & STANCE_HELD ? held : 0) |
                     (needs & STANCE_IN_LADDER ? held & board->ladders : 0) |
                     (needs & STANCE_ABOVE_LADDER ? held & board->ways_down : 0);
    cells &= board->all;
    for (int i = 0; cells != 0 && i < move->test_count; i++)
        cells &= passing(board, move->tests[i]);
    return cells;
}

cell_set small_reach(const struct platform_rules *rules, const struct grid *grid, int brother)
{
    struct board board = board_of(grid, rules->base.actors[brother].symbol);
    board.held = held_cells(rules, &board);
    board.ways_down = rules->habits.flags & HABIT_ANY_FOOTING_LETS_DOWN
                          ? board.all
                          : board.ladders >> board.width;
    struct {
        cell_set from;
        int distance;
    } moves[RULES_MOST_MOVES];
    int count = 0;
    for (int i = 0; i < rules->base.move_count; i++) {
        const struct move_rule *move = &rules->base.moves[i];
        if (!(move->actors & 1U << brother))
            continue;
        struct made_move made;
        platform_make_move(&rules->habits, move, brother, &made);
        moves[count].from = takeoffs(&board, move->needs, &made);
        moves[count].distance = made.end.y * board.width + made.end.x;
        count += moves[count].from != 0;
    }
    cell_set reached = board.start;
    for (cell_set before = 0; reached != before;) {
        before = reached;
        for (int i = 0; i < count; i++)
            reached |= shifted(reached & moves[i].from, moves[i].distance);
    }
    return rules->goals_count_mid_fall ? reached : reached & board.held;
}
