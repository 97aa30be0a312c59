/* A brother's reach spreads through the level's strips, a word of cells at a time. For the
 * contest's rules, every loop over the moves is unrolled for one brother, so the compiler turns
 * them into shifts and masks. Other rules go through the same code with a list of his moves.
 *
 * Rows are grouped into blocks, and one word says which rows of a block are due a visit. A block is
 * swept down and up until it is still, so a fall or a ladder is followed without a work list. */
#include "puzzles/platform/solve_fast.h"

#include "hedgehop/puzzles.h"
#include "puzzles/platform/strips.h"

#include <stdlib.h>
#include <string.h>

#define SPECIALISED static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

/* A copy that the compiler can see into. */
static const struct platform_rules contest = {
#include "platform_contest.inc"
};

/* In place of one of the contest's brothers: he whose moves the flood lists. */
enum { LISTED = -1 };

enum { REACH = PLATFORM_MOVE_REACH, ROWS_IN_REACH = 2 * REACH + 1 };

/* Like a strip, a block's word has margins for the rows that one move from its own can end in. */
enum { BLOCK_HEIGHT = 64 - 2 * REACH };
#define BLOCK_OWN_ROWS (UINT64_MAX >> (64 - BLOCK_HEIGHT) << REACH)

struct marks {
    uint64_t reached;
    uint64_t spent; /* those of them that he has moved on from */
};

struct flood {
    struct strips strips;
    const struct rules *rules;
    struct strip_cell goals[RULES_MOST_GOALS];
    move_set listed[ROWS_IN_REACH]; /* by the row that they end in, from the highest */
    struct marks *marks;            /* for each row of the strips */
    uint64_t *due;                  /* for each block: its rows that have cells to move on from */
    size_t *queue;                  /* a ring of the blocks that have any */
    size_t block_count, head, tail;
};

static inline uint64_t bit(int index)
{
    return UINT64_C(1) << index;
}

static inline uint64_t shifted(uint64_t cells, int right)
{
    return right >= 0 ? cells << right : cells >> -right;
}

/* The cells of a row from which a move can be made. */
SPECIALISED uint64_t takeoffs(const struct strip_row *row, const struct move_rule *move)
{
    uint64_t cells = strip_row_in_stance(row, move->needs) & STRIP_OWN_CELLS;
    UNROLLED
    for (int i = 0; i < RULES_MOST_MOVE_CELLS; i++)
        if (i < move->cell_count)
            cells &= shifted(row[move->cells[i].y].free, -move->cells[i].x);
    return cells;
}

static inline uint64_t listed_landings(const struct flood *flood, const struct strip_row *row,
                                       uint64_t cells, int down)
{
    uint64_t ends = 0;
    for (move_set rest = flood->listed[REACH + down]; rest != 0; rest &= rest - 1) {
        const struct move_rule *move = &flood->rules->moves[move_set_first(rest)];
        uint64_t from = cells & strip_row_in_stance(row, move->needs) & STRIP_OWN_CELLS;
        for (int i = 0; from != 0 && i < move->cell_count; i++)
            from &= shifted(row[move->cells[i].y].free, -move->cells[i].x);
        ends |= shifted(from, move_offset(move).x);
    }
    return ends;
}

/* Where one move from any of `cells` can end, in the row that is `down` below theirs. */
SPECIALISED uint64_t landings(const struct flood *flood, const struct strip_row *row,
                              uint64_t cells, int down, int brother)
{
    if (brother == LISTED)
        return listed_landings(flood, row, cells, down);
    const struct move_rule *moves = contest.base.moves;
    uint64_t ends = 0;
    UNROLLED
    for (int i = 0; i < contest.base.move_count; i++) {
        const struct point offset = move_offset(&moves[i]);
        if (moves[i].actors & 1U << brother && offset.y == down)
            ends |= shifted(cells & takeoffs(row, &moves[i]), offset.x);
    }
    return ends;
}

/* Adds cells to a row of any block, and sees to it that the row gets its visit. */
static void hand_over(struct flood *flood, size_t row, uint64_t cells)
{
    struct marks *marks = &flood->marks[row];
    marks->reached |= cells;
    if (marks->reached == marks->spent)
        return;
    const size_t block = (row - REACH) / BLOCK_HEIGHT;
    if (flood->due[block] == 0)
        flood->queue[flood->tail++ % flood->block_count] = block;
    flood->due[block] |= bit((int)(row - block * BLOCK_HEIGHT));
}

/* Cells in a row's margins are its neighbours' to move on from. */
static void cross_margins(struct flood *flood, size_t row, uint64_t strays)
{
    if (strays << STRIP_WIDTH)
        hand_over(flood, row - flood->strips.stride, strays << STRIP_WIDTH);
    if (strays >> STRIP_WIDTH)
        hand_over(flood, row + flood->strips.stride, strays >> STRIP_WIDTH);
}

/* Makes every move from a row's new cells. Returns the rows that gain by it, as bits that count
 * from REACH rows above. */
SPECIALISED uint64_t visit(struct flood *flood, size_t index, int brother)
{
    const struct strip_row *row = &flood->strips.rows[index];
    struct marks *marks = &flood->marks[index];
    uint64_t reached = marks->reached, gained = 0;
    for (uint64_t front = reached & ~marks->spent; front != 0; reached |= front)
        front = landings(flood, row, front, 0, brother) & ~reached;
    const uint64_t cells = reached & ~marks->spent;
    *marks = (struct marks){reached, reached};
    UNROLLED
    for (int down = -REACH; down <= REACH; down++) {
        const uint64_t ends =
            down ? landings(flood, row, cells, down, brother) & ~marks[down].reached : 0;
        marks[down].reached |= ends;
        gained |= ends ? bit(REACH + down) : 0;
    }
    if (cells & ~STRIP_OWN_CELLS)
        cross_margins(flood, index, cells & ~STRIP_OWN_CELLS);
    return gained;
}

/* Visits rows from the block's row `y` on for as long as they are due, and returns what then is. */
SPECIALISED uint64_t sweep(struct flood *flood, size_t block, uint64_t due, int y, int down,
                           int brother)
{
    for (; due & BLOCK_OWN_ROWS & bit(y); y += down) {
        const uint64_t gained = visit(flood, block * BLOCK_HEIGHT + (size_t)y, brother);
        due = (due ^ bit(y)) | gained << (y - REACH);
    }
    return due;
}

SPECIALISED void settle(struct flood *flood, size_t block, int brother)
{
    uint64_t due = flood->due[block];
    flood->due[block] = 0;
    while (due & BLOCK_OWN_ROWS) {
        due = sweep(flood, block, due, __builtin_ctzll(due & BLOCK_OWN_ROWS), 1, brother);
        if (due & BLOCK_OWN_ROWS)
            due = sweep(flood, block, due, 63 - __builtin_clzll(due & BLOCK_OWN_ROWS), -1, brother);
    }
    for (; due != 0; due &= due - 1)
        hand_over(flood, block * BLOCK_HEIGHT + (size_t)__builtin_ctzll(due), 0);
}

static unsigned goals_reached(const struct flood *flood)
{
    unsigned goals = 0;
    for (int goal = 0; goal < flood->rules->goal_count; goal++)
        if (flood->marks[flood->goals[goal].row].reached & flood->goals[goal].bit)
            goals |= 1U << goal;
    return goals;
}

SPECIALISED unsigned spread(struct flood *flood, struct strip_cell start, int brother)
{
    memset(flood->marks, 0, flood->strips.row_count * sizeof *flood->marks);
    memset(flood->due, 0, flood->block_count * sizeof *flood->due);
    flood->head = flood->tail = 0;
    hand_over(flood, start.row, start.bit);
    while (flood->head != flood->tail && goals_reached(flood) != rules_all_goals(flood->rules))
        settle(flood, flood->queue[flood->head++ % flood->block_count], brother);
    return goals_reached(flood);
}

static unsigned spread_listed(struct flood *flood, struct strip_cell start, int brother)
{
    const struct rules *rules = flood->rules;
    memset(flood->listed, 0, sizeof flood->listed);
    for (int move = 0; move < rules->move_count; move++)
        if (rules->moves[move].actors & 1U << brother)
            flood->listed[REACH + move_offset(&rules->moves[move]).y] |= move_bit(move);
    return spread(flood, start, LISTED);
}

static struct strip_cell locate(const struct flood *flood, const struct grid *grid,
                                const struct marker *marker)
{
    return strips_locate(&flood->strips, grid_find(grid, marker->symbol));
}

static void find_answer(struct flood *flood, const struct grid *grid,
                        struct platform_answer *answer)
{
    const struct rules *rules = flood->rules;
    *answer = (struct platform_answer){0};
    for (int goal = 0; goal < rules->goal_count; goal++) {
        struct strip_cell *cell = &flood->goals[goal];
        *cell = locate(flood, grid, &rules->goals[goal]);
        if (!as_platform_rules(rules)->goals_count_mid_fall)
            cell->bit &= flood->strips.rows[cell->row].held;
    }
    if (!platform_rules_are_contests(as_platform_rules(rules))) {
        for (int brother = 0; brother < rules->actor_count; brother++)
            answer->goals[brother] =
                spread_listed(flood, locate(flood, grid, &rules->actors[brother]), brother);
        return;
    }
    UNROLLED
    for (int brother = 0; brother < contest.base.actor_count; brother++)
        answer->goals[brother] =
            spread(flood, locate(flood, grid, &rules->actors[brother]), brother);
}

bool platform_flood_answer(const struct platform_rules *rules, const struct grid *grid,
                           struct platform_answer *answer, struct error *error)
{
    struct flood flood = {.rules = &rules->base};
    if (!strips_create(&flood.strips, rules, grid, error))
        return false;
    flood.block_count = flood.strips.row_count / BLOCK_HEIGHT + 1;
    flood.marks = malloc(flood.strips.row_count * sizeof *flood.marks);
    flood.due = malloc(flood.block_count * sizeof *flood.due);
    flood.queue = malloc(flood.block_count * sizeof *flood.queue);
    const bool ok = flood.marks && flood.due && flood.queue;
    if (ok)
        find_answer(&flood, grid, answer);
    free(flood.marks);
    free(flood.due);
    free(flood.queue);
    strips_free(&flood.strips);
    return ok || error_no_memory(error);
}
