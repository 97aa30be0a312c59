/* A brother's reach spreads through the level's strips, a word of cells at a time. Every loop over
 * the move table is unrolled for one brother, so the compiler turns the table into shifts and
 * masks.
 *
 * Rows are grouped into blocks, and one word says which rows of a block are due a visit. A block is
 * swept down and up until it is still, so a fall or a ladder is followed without a work list. */
#include "puzzles/platform/solve_fast.h"

#include "puzzles/platform/strips.h"

#include <stdlib.h>
#include <string.h>

#define SPECIALISED static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

static const struct move_rule moves[MOVE_COUNT] = {
#include "puzzles/platform/move_table.inc"
};

/* Like a strip, a block's word has margins for the rows that one move from its own can end in. */
enum { BLOCK_HEIGHT = 64 - MOVE_MOST_UP - MOVE_MOST_DOWN };
#define BLOCK_OWN_ROWS (UINT64_MAX >> (64 - BLOCK_HEIGHT) << MOVE_MOST_UP)

struct marks {
    uint64_t reached;
    uint64_t spent; /* those of them that he has moved on from */
};

struct flood {
    struct strips strips;
    struct strip_cell goals[GOAL_COUNT];
    struct marks *marks; /* for each row of the strips */
    uint64_t *due;       /* for each block: its rows that have cells to move on from */
    size_t *queue;       /* a ring of the blocks that have any */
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

/* Where one move from any of `cells` can end, in the row that is `down` below theirs. */
SPECIALISED uint64_t landings(const struct strip_row *row, uint64_t cells, int down,
                              enum brother brother)
{
    uint64_t ends = 0;
    UNROLLED
    for (int i = 0; i < MOVE_COUNT; i++) {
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
    const size_t block = (row - MOVE_MOST_UP) / BLOCK_HEIGHT;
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
 * from MOVE_MOST_UP rows above. */
SPECIALISED uint64_t visit(struct flood *flood, size_t index, enum brother brother)
{
    const struct strip_row *row = &flood->strips.rows[index];
    struct marks *marks = &flood->marks[index];
    uint64_t reached = marks->reached, gained = 0;
    for (uint64_t front = reached & ~marks->spent; front != 0; reached |= front)
        front = landings(row, front, 0, brother) & ~reached;
    const uint64_t cells = reached & ~marks->spent;
    *marks = (struct marks){reached, reached};
    UNROLLED
    for (int down = -MOVE_MOST_UP; down <= MOVE_MOST_DOWN; down++) {
        const uint64_t ends = down ? landings(row, cells, down, brother) & ~marks[down].reached : 0;
        marks[down].reached |= ends;
        gained |= ends ? bit(MOVE_MOST_UP + down) : 0;
    }
    if (cells & ~STRIP_OWN_CELLS)
        cross_margins(flood, index, cells & ~STRIP_OWN_CELLS);
    return gained;
}

/* Visits rows from the block's row `y` on for as long as they are due, and returns what then is. */
SPECIALISED uint64_t sweep(struct flood *flood, size_t block, uint64_t due, int y, int down,
                           enum brother brother)
{
    for (; due & BLOCK_OWN_ROWS & bit(y); y += down) {
        const uint64_t gained = visit(flood, block * BLOCK_HEIGHT + (size_t)y, brother);
        due = (due ^ bit(y)) | gained << (y - MOVE_MOST_UP);
    }
    return due;
}

SPECIALISED void settle(struct flood *flood, size_t block, enum brother brother)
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
    for (enum goal goal = 0; goal < GOAL_COUNT; goal++)
        if (flood->marks[flood->goals[goal].row].reached & flood->goals[goal].bit)
            goals |= 1U << goal;
    return goals;
}

SPECIALISED unsigned spread(struct flood *flood, struct strip_cell start, enum brother brother)
{
    memset(flood->marks, 0, flood->strips.row_count * sizeof *flood->marks);
    memset(flood->due, 0, flood->block_count * sizeof *flood->due);
    flood->head = flood->tail = 0;
    hand_over(flood, start.row, start.bit);
    while (flood->head != flood->tail && goals_reached(flood) != ALL_GOALS)
        settle(flood, flood->queue[flood->head++ % flood->block_count], brother);
    return goals_reached(flood);
}

static void find_answer(struct flood *flood, const struct grid *grid,
                        struct platform_answer *answer)
{
    const struct rules *rules = &platform_contest_rules.base;
    *answer = (struct platform_answer){0};
    for (enum goal goal = 0; goal < GOAL_COUNT; goal++)
        flood->goals[goal] =
            strips_locate(&flood->strips, grid_find(grid, rules->goals[goal].symbol));
    UNROLLED
    for (enum brother brother = 0; brother < BROTHER_COUNT; brother++) {
        const struct point start = grid_find(grid, rules->actors[brother].symbol);
        answer->goals[brother] = spread(flood, strips_locate(&flood->strips, start), brother);
    }
}

bool platform_flood_answer(const struct grid *grid, struct platform_answer *answer,
                           struct error *error)
{
    struct flood flood = {0};
    if (!strips_create(&flood.strips, grid, error))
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
