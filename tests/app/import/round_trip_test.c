/* Hedgehop's own pictures, with their hedges, routes and panels, as input. */
#include "support/shell.h"

#include "support/disk.h"

#include <criterion/criterion.h>

Test(round_trip, an_exported_maze_is_read_back)
{
    static const char *const maze = "13 9\n"
                                    "XXXXXEXXXXXXX\n"
                                    "X     X     X\n"
                                    "X XXXXX XXX X\n"
                                    "X   X   X   X\n"
                                    "XXX X XXX XXX\n"
                                    "X   X  GX   X\n"
                                    "X XXXXXXXXX X\n"
                                    "X           X\n"
                                    "XXXXXXXXXXXXX\n"
                                    "0 0\n";
    static const char *const options[] = {"", "--bare", "--blank"};
    scratch_file("a.in", maze);
    for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
        const char *command = textf("hedgehop export a.in --cell 32 %s -o %zu.png && "
                                    "hedgehop import %zu.png --goal 7,5 -o -",
                                    options[i], i, i);
        cr_expect_str_eq(shell("%s", command).out, maze, "%s", command);
    }
}
