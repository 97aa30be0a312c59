#include "support/imported.h"

#include "base/rng.h"

#include <criterion/criterion.h>
#include <string.h>

static void assert_import(const char *text, const char *rows, const char *note)
{
    const struct imported imported = imported_text(text, NULL);
    cr_assert_str_eq(imported.rows, rows, "got %s", imported.rows);
    assert_contains(imported.notes, note);
}

Test(sketch, a_legal_maze_needs_no_note)
{
    cr_assert_str_empty(imported_text("#S###\n#  G \n#####\n", NULL).notes);
}

Test(sketch, each_gap_gets_one_entrance_where_there_is_a_way_in)
{
    assert_import("##   ##\n#  G  #\n#######\n", "XXXEXXX/X  G  X/XXXXXXX", "narrowed 1 wide gap");
    assert_import("##   ##\n#G ####\n#######\n", "XXEXXXX/XG XXXX/XXXXXXX", "narrowed 1 wide gap");
    assert_import("##  S##\n#G    #\n#######\n", "XXXXEXX/XG    X/XXXXXXX", "narrowed");
}

Test(sketch, a_gap_may_run_round_a_corner)
{
    assert_import("A ###\n#  G#\n#####\n", "XEXXX/X  GX/XXXXX", "the start from (0,0) to");
    assert_import(".#S##\n#  G#\n#####\n", "XXEXX/X  GX/XXXXX", "closed 1 open corner");
    assert_import("S####\n#  G#\n#####\n", "XEXXX/X  GX/XXXXX", "nearest door, at (1,0)");
}

Test(sketch, several_goals_are_cut_to_one)
{
    assert_import("#S#G#\n# GG#\n#####\n", "XEXEX/X G X/XXXXX", "3 goals; kept the one at (2,1)");
}

Test(sketch, a_goal_moves_off_the_rim_and_its_gap_closes)
{
    assert_import("#S###\n#   B\n#####\n", "XEXXX/X  GX/XXXXX", "from (4,1) to (3,1)");
}

Test(sketch, a_start_inside_gets_the_nearest_door_that_it_can_walk_to)
{
    assert_import("#######\n#G#####\n###S  #\n#######\n#######\n",
                  "XXXXXXX/XGXXXXX/XXX   E/XXXXXXX/XXXXXXX", "nearest door, at (6,2)");
    assert_import("#####\n#G###\n#S###\n#####\n", "XXXXX/XGXXX/X XXX/XEXXX", "nearest door");
    assert_import("#####\n#G###\n S###\n#####\n", "XXXXX/XGXXX/E XXX/XXXXX", "at (0,2)");
}

Test(sketch, a_start_that_is_walled_in_is_dug_out)
{
    assert_import("#####\n#G###\n##S##\n#####\n#####\n", "XXEXX/XG XX/XX XX/XXXXX/XXXXX",
                  "opened 1 wall");
}

Test(sketch, open_sides_get_a_rim)
{
    assert_import("S.#\n.#.\n..G\n", "XEXXX/X  XX/X X X/X  GX/XXXXX", "added a rim on 4");
    assert_import("#S####\n#.#...\n#..G..\n", "XEXXXXX/X X   X/X  G  X/XXXXXXX", "2 open sides");
}

Test(sketch, a_corridor_along_the_edge_is_kept_inside_a_new_rim)
{
    assert_import("#   ####\n#S# ####\n### G  #\n########\n",
                  "XXXXXXXX/X   XXXX/E X XXXX/XXX G  X/XXXXXXXX", "added a rim on 1 open side");
}

Test(sketch, markers_that_cannot_be_kept_are_reported)
{
    assert_import("#G#\n###\n###\n", "XXX/XXX/XXX", "dropped the goal at (1,0)");
    assert_contains(imported_text("#######\n#SSSSS#\n#G    #\n#######\n", NULL).notes,
                    "found 5 starts inside the maze; only the first 4");
    assert_contains(imported_text("## ##\n#S###\n ### \n#####\n## ##\n", NULL).notes,
                    "dropped the start at (1,1)");
}

Test(sketch, a_draft_says_how_to_finish_it)
{
    const char *room = "###\n# #\n###\n";
    const struct imported imported = imported_text(room, &(struct import_options){0});
    assert_contains(imported_text(room, NULL).notes, "no goal; choose the goal tile in Edit");
    cr_assert(imported.is_draft);
    assert_contains(imported.notes, "--goal X,Y");
    assert_contains(imported.notes, "--entrance X,Y");
}

static struct imported with_markers(struct point goal, struct point entrance)
{
    return imported_text("#S###\n# #G#\n#   #\n#####\n",
                         &(struct import_options){&goal, &entrance, .start_count = 1});
}

Test(sketch, options_replace_the_goal_and_add_entrances)
{
    cr_assert_str_eq(with_markers((struct point){2, 2}, (struct point){4, 1}).rows,
                     "XEXXX/X X E/X G X/XXXXX");
    assert_contains(with_markers((struct point){2, 2}, (struct point){4, 3}).notes, "no way in");
}

Test(sketch, misplaced_options_are_refused)
{
    const struct point goal = {2, 2}, door = {4, 1};
    assert_contains(with_markers((struct point){2, 1}, door).rows, "nearest open cell is (1,1)");
    assert_contains(with_markers((struct point){0, 2}, door).rows, "on the rim");
    assert_contains(with_markers((struct point){5, 1}, door).rows, "expected (0,0) to (4,3)");
    assert_contains(with_markers(goal, (struct point){1, 1}).rows, "must be on the rim");
    assert_contains(with_markers(goal, (struct point){2, 0}).rows, "beside another");
    assert_contains(with_markers(goal, (struct point){0, 4}).rows, "outside the maze");
}

/* imported_text() itself checks that each result is legal. */
Test(sketch, any_scribble_becomes_a_legal_maze)
{
    struct rng rng = {7};
    int converted = 0;
    for (int round = 0; round < 1500; round++) {
        char text[100] = {0}, *next = text;
        const int width = rng_between(&rng, 1, 8), walls = rng_between(&rng, 30, 95);
        for (int height = rng_between(&rng, 2, 8); height > 0; height--, *next++ = '\n')
            for (int x = 0; x < width; x++)
                *next++ = "#.....SGE"[rng_chance(&rng, walls) ? 0 : rng_between(&rng, 1, 8)];
        converted += imported_text(text, NULL).rows[0] == 'X';
    }
    cr_assert_gt(converted, 1000);
}
