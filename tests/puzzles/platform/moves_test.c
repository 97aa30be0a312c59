/* Each move against a second statement of the rules, written out as pictures. */
#include "base/array.h"
#include "support/contest.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <string.h>

static const struct platform_rules *const rules = &platform_contest_rules;

/* @ is the brother, o a cell that must be free, and * the free cell where he ends. */
static const struct picture {
    int right, left;
    const char *owners, *rows;
} pictures[] = {
    {MOVE_WALK_RIGHT, MOVE_WALK_LEFT, "hsj", "=====/=====/=@*==/====="},
    {MOVE_HOP_UP, MOVE_HOP_UP, "hj", "=====/=*===/=@===/====="},
    {MOVE_HOP_RIGHT, MOVE_HOP_LEFT, "hj", "=====/=o*==/=@===/====="},
    {MOVE_SKIP_RIGHT, MOVE_SKIP_LEFT, "sj", "=====/=====/=@o*=/====="},
    {MOVE_LONG_JUMP_RIGHT, MOVE_LONG_JUMP_LEFT, "j", "=====/=====/=@oo*/====="},
    {MOVE_HIGH_JUMP_RIGHT, MOVE_HIGH_JUMP_LEFT, "j", "=====/=oo*=/=@o==/====="},
    {MOVE_SPRING_JUMP, MOVE_SPRING_JUMP, "j", "=*===/=o===/=@===/====="},
};

struct trial {
    struct grid grid;
    struct point from, to;
    int move;
    const char *owners;
};

static void for_each_move(void (*check)(struct trial *trial))
{
    for (size_t i = 0; i < 2 * COUNT_OF(pictures); i++) {
        const struct picture *picture = &pictures[i / 2];
        struct grid drawn = grid_of(picture->rows);
        struct trial trial = {.grid = grid_of(picture->rows), .owners = picture->owners};
        trial.move = i % 2 ? picture->left : picture->right;
        for (size_t cell = 0; i % 2 && cell < grid_area(&drawn); cell++) {
            const struct point at = grid_point(&drawn, cell);
            trial.grid.cells[cell] = grid_get(&drawn, (struct point){drawn.width - 1 - at.x, at.y});
        }
        trial.from = grid_find(&trial.grid, '@');
        trial.to = grid_find(&trial.grid, '*');
        check(&trial);
        grid_free(&trial.grid);
        grid_free(&drawn);
    }
}

static struct move_ruling attempt(const struct trial *trial, enum brother brother)
{
    const struct move_ruling ruling =
        platform_try_move(rules, &trial->grid, brother, trial->from, trial->move);
    const move_set legal = platform_legal_moves(rules, &trial->grid, brother, trial->from);
    cr_assert_eq(legal >> trial->move & 1, ruling.refusal == REFUSAL_NONE);
    return ruling;
}

static void check_owners(struct trial *trial)
{
    for (enum brother brother = 0; brother < BROTHER_COUNT; brother++) {
        const struct move_ruling ruling = attempt(trial, brother);
        const bool his = strchr(trial->owners, platform_contest_rules.base.actors[brother].symbol);
        cr_assert_eq(ruling.refusal, his ? REFUSAL_NONE : REFUSAL_NOT_HIS, "move %d", trial->move);
        cr_assert(!his || point_equal(ruling.cell, trial->to));
    }
}

Test(moves, need_only_their_own_cells_and_belong_to_their_brothers)
{
    for_each_move(check_owners);
}

static void check_each_cell(struct trial *trial)
{
    for (size_t cell = 0; cell < grid_area(&trial->grid); cell++) {
        if (!strchr("o*", trial->grid.cells[cell]))
            continue;
        trial->grid.cells[cell] = '=';
        const struct move_ruling ruling = attempt(trial, BROTHER_JUMP);
        cr_assert_eq(ruling.refusal, REFUSAL_BLOCKED, "move %d", trial->move);
        cr_assert(point_equal(ruling.cell, grid_point(&trial->grid, cell)));
        for (const char *tile = "#hC."; *tile; tile++) {
            trial->grid.cells[cell] = *tile;
            cr_assert_eq(attempt(trial, BROTHER_JUMP).refusal, REFUSAL_NONE);
        }
    }
}

Test(moves, are_blocked_by_a_platform_in_any_cell_and_by_nothing_else)
{
    for_each_move(check_each_cell);
}

static void check_footing(struct trial *trial)
{
    for (const char *below = "=#.Cs"; *below; below++) {
        grid_set(&trial->grid, point_step(trial->from, DIRECTION_DOWN), *below);
        grid_set(&trial->grid, trial->from, '.');
        cr_assert_eq(attempt(trial, BROTHER_JUMP).refusal,
                     strchr("=#", *below) ? REFUSAL_NONE : REFUSAL_STANCE);
        grid_set(&trial->grid, trial->from, '#');
        cr_assert_eq(attempt(trial, BROTHER_JUMP).refusal, REFUSAL_NONE);
    }
}

Test(moves, need_a_platform_or_a_ladder_to_start_from)
{
    for_each_move(check_footing);
}

static void check_edges(struct trial *trial)
{
    struct grid cell = grid_of("#");
    const struct trial boxed_in = {.grid = cell, .move = trial->move};
    cr_assert_eq(attempt(&boxed_in, BROTHER_JUMP).refusal, REFUSAL_OUTSIDE);
    grid_free(&cell);
}

Test(moves, stop_at_the_top_and_the_sides)
{
    for_each_move(check_edges);
}

/* The column is the cell above the brother, his own, and the one under him. */
static bool allowed_in_column(const char *column, int move)
{
    struct trial trial = {.grid = grid_of(column), .from = {0, 1}, .move = move};
    const enum refusal refusal = attempt(&trial, BROTHER_HOP).refusal;
    cr_assert_eq(attempt(&trial, BROTHER_SKIP).refusal, refusal);
    cr_assert_eq(attempt(&trial, BROTHER_JUMP).refusal, refusal);
    grid_free(&trial.grid);
    return refusal == REFUSAL_NONE;
}

Test(moves, climbing_up_needs_a_ladder_in_his_own_cell)
{
    cr_assert(allowed_in_column("./#/.", MOVE_CLIMB_UP));
    cr_assert(allowed_in_column("#/#/=", MOVE_CLIMB_UP));
    cr_assert_not(allowed_in_column("#/./#", MOVE_CLIMB_UP));
    cr_assert_not(allowed_in_column("=/#/=", MOVE_CLIMB_UP));
}

Test(moves, climbing_down_needs_a_ladder_in_his_cell_or_under_him)
{
    cr_assert(allowed_in_column("./#/.", MOVE_CLIMB_DOWN));
    cr_assert(allowed_in_column("././#", MOVE_CLIMB_DOWN));
    cr_assert_not(allowed_in_column("#/./.", MOVE_CLIMB_DOWN));
    cr_assert_not(allowed_in_column("./#/=", MOVE_CLIMB_DOWN));
    cr_assert_not(allowed_in_column("./#", MOVE_CLIMB_DOWN));
}

Test(moves, only_a_brother_who_is_not_held_falls)
{
    cr_assert(allowed_in_column("././.", MOVE_FALL));
    cr_assert(allowed_in_column("#/./T", MOVE_FALL));
    cr_assert_not(allowed_in_column("././#", MOVE_FALL));
    cr_assert_not(allowed_in_column("./#/.", MOVE_FALL));
    cr_assert_not(allowed_in_column("././=", MOVE_FALL));
}

Test(moves, the_bottom_row_is_a_pit_except_on_a_ladder)
{
    struct grid grid = grid_of("../.#");
    cr_assert(platform_is_lost(rules, &grid, (struct point){0, 1}));
    cr_assert_eq(platform_legal_moves(rules, &grid, BROTHER_JUMP, (struct point){0, 1}), 0);
    cr_assert_not(platform_is_lost(rules, &grid, (struct point){1, 1}));
    cr_assert_not(platform_is_lost(rules, &grid, (struct point){0, 0}));
    grid_free(&grid);
}
