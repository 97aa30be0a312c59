#include "puzzles/platform/theory/small_reach.h"

#include <assert.h>

struct board {
    int width;
    cell_set all, first_column;
    cell_set free, ladders, goals, start;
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
    return board->ladders | ground >> board->width | (rules->bottom_edge_holds ? bottom_row : 0);
}

static cell_set takeoffs(const struct board *board, cell_set held, const struct move_rule *move)
{
    cell_set cells =
        (move->needs & STANCE_FALLING ? ~held : 0) | (move->needs & STANCE_HELD ? held : 0) |
        (move->needs & STANCE_IN_LADDER ? board->ladders : 0) |
        (move->needs & STANCE_ABOVE_LADDER ? held & board->ladders >> board->width : 0);
    for (int i = 0; i < move->cell_count; i++)
        cells &= having(board, board->free, move->cells[i]);
    return cells & board->free;
}

cell_set small_reach(const struct platform_rules *rules, const struct grid *grid, int brother)
{
    const struct board board = board_of(grid, rules->base.actors[brother].symbol);
    const cell_set held = held_cells(rules, &board);
    struct {
        cell_set from;
        int distance;
    } moves[RULES_MOST_MOVES];
    int count = 0;
    for (int i = 0; i < rules->base.move_count; i++) {
        const struct move_rule *move = &rules->base.moves[i];
        if (!(move->actors & 1U << brother))
            continue;
        moves[count].from = takeoffs(&board, held, move);
        moves[count].distance = move_offset(move).y * board.width + move_offset(move).x;
        count += moves[count].from != 0;
    }
    cell_set reached = board.start;
    for (cell_set before = 0; reached != before;) {
        before = reached;
        for (int i = 0; i < count; i++)
            reached |= shifted(reached & moves[i].from, moves[i].distance);
    }
    return rules->goals_count_mid_fall ? reached : reached & held;
}
