/* For each known mistake, a tiny case that it gets wrong in just the way that its name says. */
#include "base/array.h"
#include "hedgehop/puzzles.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <string.h>

struct witness {
    const char *mistake, *rows, *right, *wrong;
};

static bool prints(const struct puzzle *puzzle, const char *rows, mistake_set set, const char *part)
{
    struct grid grid = grid_of(rows);
    struct buffer out = {0};
    struct error error;
    cr_assert(puzzle->answer_mistaken(&grid, set, &out, &error));
    const bool found = strstr(out.data, part);
    buffer_free(&out);
    grid_free(&grid);
    return found;
}

static void check(const struct puzzle *puzzle, const struct witness *witnesses, size_t count)
{
    /* No grid shows the two mistakes in reading a maze's rows. */
    cr_assert_eq(count, puzzle->mistake_count - (puzzle == &maze_puzzle ? 2 : 0));
    for (size_t i = 0; i < count; i++) {
        const struct witness *witness = &witnesses[i];
        cr_assert_str_eq(puzzle->mistakes[i].name, witness->mistake);
        cr_expect(prints(puzzle, witness->rows, 0, witness->right), "%s", witness->mistake);
        cr_expect(prints(puzzle, witness->rows, 1U << i, witness->wrong), "%s", witness->mistake);
    }
}

Test(mistakes, of_levels)
{
    static const struct witness witnesses[] = {
        {"solid-floor", "hC", "HOP\n", "HOP C\n"},
        {"no-drop-off-ladder", "h/#/C", "HOP C\n", "HOP\n"},
        {"no-ladder-top", "sC/#=", "SKIP C\n", "SKIP\n"},
        {"goal-is-ground", "h/C", "HOP C\n", "HOP\n"},
        {"steers-while-falling", "hC/..", "HOP\n", "HOP C\n"},
        {"misses-goals-mid-fall", "h/C/./=", "HOP C\n", "HOP\n"},
        {"hop-through-ceiling", "=C/h=/==", "HOP\n", "HOP C\n"},
        {"leaps-through-platforms", "s=C/===", "SKIP\n", "SKIP C\n"},
        {"spring-too-high", "C/././j/=", "JUMP\n", "JUMP C\n"},
        {"start-over-pit", "h./.C", "HOP\n", "HOP C\n"},
        {"wraps-around", "===/h=C/===", "HOP\n", "HOP C\n"},
        {"misses-edge", "hC/==", "HOP C\n", "HOP\n"},
        {"shares-visited", "hsC/===", "SKIP C\n", "SKIP\n"},
    };
    check(&platform_puzzle, witnesses, COUNT_OF(witnesses));
}

Test(mistakes, of_mazes)
{
    static const struct witness witnesses[] = {
        {"no-sight", "XXXXX/X   X/X G X/X   X/XEXXX", "1 out of 1", "0 out of 1"},
        {"sight-through-walls", "XEX/XXX/XGX/XXX", "0 out of 1", "1 out of 1"},
        {"skips-blocked-entrances", "EXXX/XGXE/XEXX", "1 out of 3", "1 out of 1"},
        {"corner-counted-twice", "EXX/XGE/XXX", "1 out of 2", "1 out of 3"},
        {"stops-on-revisit", "XXXXX/XGXXX/X   X/XXEXX", "1 out of 1", "0 out of 1"},
        {"flood-fill", "XXXXXX/XGXXXX/X    X/XXEXEX", "1 out of 2", "2 out of 2"},
        {"stops-at-blocked-entrance", "EXX/XGE/XXX", "1 out of 2", "0 out of 2"},
    };
    check(&maze_puzzle, witnesses, COUNT_OF(witnesses));
}
