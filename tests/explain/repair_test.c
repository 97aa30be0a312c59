#include "support/cases.h"

static bool may_change(const struct level *level, struct point at)
{
    const struct tile *tile = rules_tile(level_rules(level), grid_get(&level->grid, at));
    return tile->role == TILE_TERRAIN &&
           (level->puzzle != &maze_puzzle || !grid_on_rim(&level->grid, at));
}

/* Tries every tile of terrain in every cell. */
static bool one_tile_is_enough(struct level *level, size_t run)
{
    const struct rules *rules = level_rules(level);
    bool enough = false;
    for (size_t cell = 0; cell < grid_area(&level->grid) && !enough; cell++) {
        if (!may_change(level, grid_point(&level->grid, cell)))
            continue;
        const char original = level->grid.cells[cell];
        for (int i = 0; i < rules->tile_count && !enough; i++) {
            level->grid.cells[cell] = rules->tiles[i].symbol;
            enough = rules->tiles[i].role == TILE_TERRAIN && rules->tiles[i].symbol != original &&
                     run_succeeds(level->puzzle, &level->grid, run);
        }
        level->grid.cells[cell] = original;
    }
    return enough;
}

static void assert_sound(const struct repair *repair, const struct level *level, size_t run)
{
    struct grid grid;
    struct error error;
    assert_ok(grid_copy(&grid, &level->grid, &error));
    for (size_t i = 0; i < repair->change_count; i++) {
        const struct tile_change change = repair->changes[i];
        cr_assert(may_change(level, change.at) && change.tile != grid_get(&grid, change.at) &&
                  rules_tile(level_rules(level), change.tile)->role == TILE_TERRAIN);
        grid_set(&grid, change.at, change.tile);
    }
    cr_assert(grid_equal(&grid, &repair->level.grid));
    cr_assert(run_succeeds(level->puzzle, &grid, run), "run %zu of%s", run, rows_of(&level->grid));
    grid_free(&grid);
}

struct tally {
    int one, several, none;
};

static struct grid filled_with(const struct level *level, char tile)
{
    struct grid grid;
    struct error error;
    assert_ok(grid_copy(&grid, &level->grid, &error));
    for (size_t cell = 0; cell < grid_area(&grid); cell++)
        if (may_change(level, grid_point(&grid, cell)))
            grid.cells[cell] = tile;
    return grid;
}

/* Whether ladders in every cell that may change would still not get him there. */
static bool is_hopeless_level(const struct level *level, size_t run)
{
    struct grid grid = filled_with(level, PLATFORM_LADDER);
    const bool hopeless = !run_succeeds(level->puzzle, &grid, run);
    grid_free(&grid);
    return hopeless;
}

/* Whether, with every hedge inside the rim cut, he still fails within two steps. */
static bool is_hopeless_maze(const struct level *level, size_t run)
{
    struct solved bare = solved_of(level->puzzle, filled_with(level, MAZE_OPEN));
    const struct run *walk = &bare.solution.runs[run];
    const bool turns_right =
        walk->moves == 2 && walk->steps[1].move == (walk->steps[0].move + 1) % 4;
    const bool hopeless =
        walk->outcome == OUTCOME_BLOCKED || (walk->outcome == OUTCOME_LEFT && turns_right);
    solved_free(&bare);
    return hopeless;
}

static void check_repair(struct solved *solved, size_t run, struct tally *tally)
{
    struct level *level = &solved->level;
    const struct question question = question_of(solved, run);
    struct repair repair;
    struct error error;
    assert_ok(repair_find(&repair, &question, NULL, &error));
    const size_t count = repair.change_count;
    if (count > 0)
        assert_sound(&repair, level, run);
    else
        cr_assert(
            (level->puzzle == &maze_puzzle ? is_hopeless_maze : is_hopeless_level)(level, run),
            "run %zu of%s", run, rows_of(&level->grid));
    if (count != 1)
        cr_assert_not(one_tile_is_enough(level, run), "run %zu of%s", run, rows_of(&level->grid));
    ++*(count == 0 ? &tally->none : count == 1 ? &tally->one : &tally->several);
    repair_free(&repair);
}

static struct tally check_random_cases(const struct puzzle *puzzle, int count, int most_side)
{
    struct rng rng = {5};
    struct tally tally = {0};
    for (int i = 0; i < count; i++) {
        struct solved solved = solved_at_random(puzzle, &rng, most_side);
        for (size_t run = 0; run < solved.solution.run_count; run++)
            if (solved.solution.runs[run].outcome != OUTCOME_REACHED)
                check_repair(&solved, run, &tally);
        solved_free(&solved);
    }
    return tally;
}

Test(repair, levels_agree_with_brute_force)
{
    const struct tally tally = check_random_cases(&platform_puzzle, 150, 7);
    cr_assert_gt(tally.one, 100);
    cr_assert_gt(tally.several, 100);
}

Test(repair, mazes_agree_with_brute_force)
{
    const struct tally tally = check_random_cases(&maze_puzzle, 500, 14);
    cr_assert_gt(tally.one, 100);
    cr_assert_gt(tally.several, 50);
}

static void assert_words(const struct puzzle *puzzle, const char *rows, size_t run,
                         enum wording wording, const char *expected)
{
    struct solved solved = solved_of(puzzle, grid_of(rows));
    const struct question question = question_of(&solved, run);
    struct repair repair;
    struct buffer words = {0};
    struct error error;
    assert_ok(repair_find(&repair, &question, NULL, &error));
    repair_describe(&repair, &question, wording, &words);
    if (repair.change_count > 0) {
        buffer_putc(&words, ' ');
        repair_describe_effects(&repair, &question, &words);
    }
    cr_assert_str_eq(buffer_text(&words), expected);
    buffer_free(&words);
    repair_free(&repair);
    solved_free(&solved);
}

Test(repair, a_wall_becomes_a_hole_and_the_gains_of_others_are_told)
{
    assert_words(&platform_puzzle, "jsh=C=FT/========", 0, WORDING_FULL,
                 "Remove the platform at (3,0). He then reaches the Cup in 2 moves. Skip also "
                 "gains the Cup. Jump also gains the Cup.");
}

Test(repair, a_ladder_in_place_of_a_platform_is_said_to_replace_it)
{
    assert_words(&platform_puzzle, "C/=/h/=", 0, WORDING_FULL,
                 "Replace the platform at (0,1) with a ladder. He then reaches the Cup in 2 moves. "
                 "Nothing else in the answer changes.");
}

Test(repair, a_long_one_names_every_cell_unless_it_is_to_be_brief)
{
    const char *rows = "h=====C/=======";
    assert_words(&platform_puzzle, rows, 0, WORDING_FULL,
                 "Remove 5 platforms, at (1,0), (2,0), (3,0), (4,0) and (5,0). He then reaches "
                 "the Cup in 6 moves. Nothing else in the answer changes.");
    assert_words(&platform_puzzle, rows, 0, WORDING_BRIEF,
                 "Remove 5 platforms, at (1,0), (2,0), (3,0) and 2 more cells. He then reaches "
                 "the Cup in 6 moves. Nothing else in the answer changes.");
}

Test(repair, having_none_comes_with_a_reason)
{
    assert_words(&platform_puzzle, "C./h.", 0, WORDING_FULL,
                 "No change of terrain can help: he starts in the bottom row, so there is no room "
                 "for a tile to stand on. Move him higher.");
    assert_words(&platform_puzzle, "hC/s=/F=", 0, WORDING_FULL,
                 "No change of terrain can help: every cell under him has a brother or a goal in "
                 "it, so there is no room for a tile to stand on. Move him, or one of them.");
    assert_words(&platform_puzzle, "C/F/h/=", 0, WORDING_FULL,
                 "No change of terrain can help: he would need a ladder where a brother or a goal "
                 "is, even with ladders everywhere else. Move a brother or a goal.");
    assert_words(
        &maze_puzzle, "XXEX/X  E/XG X/XXXX", 1, WORDING_FULL,
        "No change inside the rim can help: his first step puts another entrance on his right, and "
        "he leaves by it before he is in the goal's row or column. Move one of the two.");
    assert_words(&platform_puzzle, "h./==", 0, WORDING_FULL,
                 "No change of terrain can help: add what is missing.");
    assert_words(&maze_puzzle, "EXX/XGX/XXX", 0, WORDING_FULL,
                 "No change inside the rim can help: a corner has only the rim beside it. Move the "
                 "entrance out of the corner.");
}

static bool refuse(void *context, double fraction)
{
    (void)context;
    (void)fraction;
    return false;
}

static void assert_cancels(const struct puzzle *puzzle, const char *rows)
{
    struct solved solved = solved_of(puzzle, grid_of(rows));
    const struct question question = question_of(&solved, 0);
    struct repair repair;
    struct error error;
    cr_assert_not(repair_find(&repair, &question, &(struct progress){refuse, NULL}, &error));
    cr_assert_str_eq(error.message, "cancelled");
    solved_free(&solved);
}

Test(repair, the_search_can_be_cancelled)
{
    assert_cancels(&platform_puzzle, "h=C/===");
    assert_cancels(&maze_puzzle, "XEXXX/X XGX/XXXXX");
}
