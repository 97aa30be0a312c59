/* A text that may have been misread gets a warning, and an ordinary one gets none. */
#include "support/imported.h"

#include "base/array.h"
#include "support/disk.h"

#include <criterion/criterion.h>
#include <string.h>

#define TOP "#S#######\n"
#define MIDDLE "#   #   #\n### # # #\n#     #G#\n"
#define BOTTOM "#########\n"
#define DRAWING TOP MIDDLE BOTTOM
#define TABLE "1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 1 1 1 1\n"

static void expect_doubt(const char *text, const char *doubt)
{
    const struct imported imported = imported_text(text, NULL);
    cr_expect_not_null(strstr(imported.notes, textf(IMPORT_CHECK "%s", doubt)), "%s gave %s\n%s",
                       text, imported.rows, imported.notes);
}

static void expect_no_doubt(const char *text)
{
    const struct imported imported = imported_text(text, NULL);
    cr_expect(*imported.rows == 'X' && !strstr(imported.notes, IMPORT_CHECK), "%s gave %s\n%s",
              text, imported.rows, imported.notes);
}

Test(text_proofread, ordinary_files_raise_no_doubt)
{
    static const char *const files[] = {
        DRAWING,
        "Maze 3 (hard)\n\n" DRAWING "\nStart at the top\n",
        TOP "#   #   #\n### # #\n#     #G#\n" BOTTOM,
        TOP "#   #   #\n### # #  E\n#     # #\n" BOTTOM,
        TOP "# k #   #\n### # # #\n#  $  #G#\n" BOTTOM,
        "S..#.\n.#...\n...#.\n#...G\n",
        TABLE "0 1\n2 3\n",
        "0 1 0 0 0 0 0\n0 1 1 1 1 1 0\n0 0 0 0 0 1 0\n0 1 1 1 1 1 0\n0 1 0 0 0 0 0\n",
        "+  +--+\n|  k  |\n+--+  +\n|G    |\n+--+--+\n",
        " _____\n|_  | |\n| |_  |\n|_____|\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        expect_no_doubt(files[i]);
}

Test(text_proofread, a_size_in_the_file_must_be_the_mazes)
{
    static const char *const agreeing[] = {"9 5", "5x9",     "5\n9", "4 2", "rows 5, columns 9",
                                           "1 3", "9 1\n5 9"};
    for (size_t i = 0; i < COUNT_OF(agreeing); i++)
        expect_no_doubt(textf("%s\n" DRAWING, agreeing[i]));
    expect_doubt("9 6\n" DRAWING, "read 9 x 5 cells, but line 1 seems to give another size");
    expect_doubt("\n4\n9\n" DRAWING, "read 9 x 5 cells, but line 3 seems");
    expect_doubt("Size: 5 by 5\n" TABLE, "read 5 x 4 cells, but line 1 seems");
    cr_assert_str_empty(imported_text("9 5\n" DRAWING, NULL).notes);
}

Test(text_proofread, a_line_that_is_left_out_must_be_unlike_the_maze)
{
    expect_doubt("1 0 1 1\n" TABLE, "line 1 was left out, but looks like part of a maze");
    expect_doubt(TABLE "1 1 0 1\n", "line 5 was left out");
    expect_doubt(DRAWING "\nFloor\n#####\n", "line 8 was left out");
}

Test(text_proofread, rows_must_line_up)
{
    static const char *const slipped[] = {"## # # #", "#### # # #", " ### # # #", "###",
                                          "### # # #  <-"};
    for (size_t i = 0; i < COUNT_OF(slipped); i++)
        expect_doubt(textf(TOP "#   #   #\n%s\n#     #G#\n# ##### #\n" BOTTOM, slipped[i]),
                     "line 3 does not line up");
    expect_doubt(TOP MIDDLE "###", "line 5 does not line up");
    expect_doubt("S..#..\n.#..\n...#..\n#....G\n", "line 2 does not line up");
    expect_doubt("1,0,1,1,1\n1,0,,0,1\n1,1,1,0,1\n1,1,1,1,1\n",
                 "took 1 blank cell among the numbers");
}

Test(text_proofread, marks_that_may_be_walls_or_writing_are_in_doubt)
{
    expect_doubt(TOP "#   #   #\n##%+# # #\n#     #G#\n" BOTTOM, "took the cells marked '%', '+'");
    expect_doubt(TOP "#   |   #\n### # # #\n#     |G#\n" BOTTOM, "took the cells marked '|'");
    expect_doubt("*S*****\n*  #  *\n*    G*\n*******\n", "took the cells marked '#'");
    expect_doubt(DRAWING "v2\n", "took the cells marked '2', 'v'");
    expect_doubt("+  +--+\n|     | 1\n+--+  +\n|G    | 2\n+--+--+\n",
                 "opened walls that have a mark on or beside them, the first in line 2");
}

Test(text_proofread, the_result_must_look_like_a_maze)
{
    expect_doubt(TOP MIDDLE, "only the bottom has no rim");
    expect_doubt("+--+--+--+\n|  |     |\n+  +  +  +\n|        |\n+  +  +  +\n",
                 "only the bottom has no rim");
    expect_doubt(" _______\n|_| | | |\n|___|___|\n", "its passages fall into");
    const char *spaced = "";
    for (const char *cell = DRAWING; *cell; cell++)
        spaced = textf("%s%-*c", spaced, *cell == '\n' ? 1 : 11, *cell);
    expect_doubt(spaced, "hardly any walls join sideways");
}

Test(text_proofread, a_small_closed_room_is_told_of_but_is_no_doubt)
{
    const char *text = TOP "# # # # #\n# ### # #\n#      G#\n" BOTTOM;
    expect_no_doubt(text);
    assert_contains(imported_text(text, NULL).notes, "its passages fall into 2 separate parts");
}

Test(text_proofread, a_floor_that_is_neither_blank_nor_dotted_is_named)
{
    assert_contains(imported_text("#S###\n#ooo#\n###G#\n#####\n", NULL).notes,
                    "took '#' for walls and 'o' for passages");
}

Test(text_proofread, bits_without_a_rim_of_ones_are_always_in_doubt)
{
    expect_doubt("0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n1 1 0 1 0\n", "took '1' for walls");
    expect_doubt("00001000000\n01101011010\n01000001010\n01011101011\n01010001000\n"
                 "11010111010\n00000000000\n",
                 "took '1' for walls");
    /* Either way, neither way, and only against custom. */
    expect_doubt("0 0 0 0\n0 1 1 1\n0 1 1 1\n", "took '1' for walls");
    expect_doubt("0 1 0 1\n1 0 1 0\n0 1 0 0\n", "took '1' for walls");
    expect_doubt("1 0 1 1 1\n1 0 1 0 1\n1 1 1 0 1\n0 0 1 0 0\n", "took '0' for walls");
}

Test(text_proofread, marks_that_leave_one_way_to_each_cell_are_no_walls)
{
    expect_no_doubt(TOP "#ooo#ooo#\n###o#o#o#\n#  ooo#G#\n" BOTTOM);
    expect_doubt(TOP "#   o   #\n### o # #\n#     #G#\n" BOTTOM, "took the cells marked 'o'");
}

Test(text_proofread, a_side_that_is_partly_open_is_in_doubt_where_it_may_have_been_cut)
{
    expect_no_doubt(TOP "    #   #\n  # # # #\n      #G#\n" BOTTOM);
    expect_no_doubt("#S#    ##\n" MIDDLE BOTTOM);
    expect_doubt("Title\n#S#    ##\n" MIDDLE BOTTOM, "only the top has no rim");
}

Test(text_proofread, slips_in_a_table_are_in_doubt)
{
    expect_doubt("X,S,X,X,X\nX,,,,X\nX,X,,X,G,X\nX,X,X,X,X\n", "line 3 has more cells");
    expect_doubt("X,S,X,X,X\nX,,,X\nX,X,X,G,X\nX,X,X,X,X\n", "line 2 has fewer cells");
    expect_no_doubt("['#','S','#'],\n['#',' ','#'],\n['#','G','#'],\n['#','#','#']\n");
    expect_doubt("1 0 1 1 1\n1 0 0 0 1\n1 1 11 0 1\n1 1 1 1 1\n", "took the cells marked '11'");
    expect_doubt("1 0 1 1 1 1 1 1 1 1 1 1\n1 0 0 0 0 0 0 0 0 0 0 1\n1 1 1 1 1 1 1 1 1 1 0 1\n"
                 "1 0 0 0 0\n",
                 "line 4 was left out");
}

Test(text_proofread, a_floor_of_e_is_no_marker_that_may_stick_out)
{
    expect_doubt("EEEWEE\nWWEWEW\nEEEEEEE\nEWWWWE\n", "line 3 does not line up");
}
