#include "editor/paint.h"
#include "fixture.h"

#include <stdlib.h>

TestSuite(tools, .fini = fixture_clear);

static const char empty[] = "...../...../.....", garden[] = "XEXXX/X   X/X G X/XXXXX";

Test(tools, a_stroke_stays_within_the_view)
{
    fixture_draw(&platform_puzzle, "......");
    editor.view = (struct block){1, 0, 3, 1};
    drag(AT(2, 0), AT(9, 0), PRESS_DRAW);
    expect_rows("..==..");
}

Test(tools, a_fast_stroke_leaves_no_gap_and_is_one_step)
{
    fixture_draw(&platform_puzzle, empty);
    editor_press(&editor, AT(0, 0), PRESS_DRAW);
    editor_drag(&editor, AT(4, 0));
    expect_rows("=====/...../.....");
    editor_drag(&editor, AT(2, 2));
    editor_release(&editor);
    expect_rows("=====/..==./..=..");
    cr_assert(undo());
    expect_rows(empty);
    cr_assert_not(document_can_undo(document));
}

Test(tools, lines_in_every_direction_are_joined_at_their_sides)
{
    for (int dx = -9; dx <= 9; dx++) {
        for (int dy = -9; dy <= 9; dy++) {
            struct point at = {0, 0};
            for (int steps = abs(dx) + abs(dy); steps > 0; steps--) {
                const struct point next = line_next(AT(0, 0), AT(dx, dy), at);
                cr_assert_eq(abs(next.x - at.x) + abs(next.y - at.y), 1);
                at = next;
            }
            cr_assert(point_equal(at, AT(dx, dy)));
        }
    }
}

Test(tools, a_stroke_may_leave_the_grid_and_come_back)
{
    fixture_draw(&platform_puzzle, empty);
    editor_press(&editor, AT(3, 0), PRESS_DRAW);
    editor_drag(&editor, AT(2000000000, 0));
    editor_drag(&editor, AT(9, 2));
    editor_drag(&editor, AT(4, 2));
    editor_release(&editor);
    expect_rows("...==/...../....=");
}

Test(tools, the_brush_draws_on_from_the_last_stroke)
{
    fixture_draw(&platform_puzzle, empty);
    click(AT(0, 1));
    drag(AT(3, 1), AT(3, 1), PRESS_DRAW_ON);
    expect_rows("...../====./.....");
}

Test(tools, a_line_follows_the_pointer_until_it_is_let_go)
{
    fixture_draw(&platform_puzzle, empty);
    editor_choose_tool(&editor, TOOL_LINE);
    choose_tile('#');
    editor_press(&editor, AT(1, 0), PRESS_DRAW);
    editor_drag(&editor, AT(4, 0));
    editor_drag(&editor, AT(1, 2));
    expect_rows(".#.../.#.../.#...");
    cr_assert(editor_cancel(&editor));
    expect_rows(empty);
    cr_assert_not(document_is_dirty(document));
}

Test(tools, rectangles_are_outlined_or_filled)
{
    fixture_draw(&platform_puzzle, empty);
    editor_choose_tool(&editor, TOOL_RECTANGLE);
    drag(AT(3, 2), AT(0, 0), PRESS_DRAW);
    expect_rows("====./=..=./====.");
    editor.fills_rectangles = true;
    choose_tile('#');
    drag(AT(2, 0), AT(9, 9), PRESS_DRAW);
    expect_rows("==###/=.###/==###");
}

Test(tools, fill_does_not_slip_through_corners)
{
    fixture_draw(&platform_puzzle, "..=../h=.../=....");
    editor_choose_tool(&editor, TOOL_FILL);
    choose_tile('#');
    click(AT(0, 0));
    expect_rows("##=../h=.../=....");
}

Test(tools, terrain_goes_around_markers_but_erasing_takes_them)
{
    fixture_draw(&platform_puzzle, "..h../..C..");
    drag(AT(0, 0), AT(4, 0), PRESS_DRAW);
    expect_rows("==h==/..C..");
    drag(AT(1, 0), AT(3, 0), PRESS_ERASE);
    expect_rows("=.h.=/..C..");
    drag(AT(2, 0), AT(4, 0), PRESS_ERASE);
    editor_choose_tool(&editor, TOOL_ERASE);
    drag(AT(0, 1), AT(4, 1), PRESS_DRAW);
    expect_rows("=..../.....");
}

Test(tools, picking_takes_the_tile_and_changes_nothing)
{
    fixture_draw(&platform_puzzle, ".#T");
    editor_choose_tool(&editor, TOOL_ERASE);
    drag(AT(1, 0), AT(0, 0), PRESS_PICK);
    cr_assert_eq(editor_tile(&editor), '#');
    cr_assert_eq(editor.tool, TOOL_BRUSH);
    cr_assert_not(document_is_dirty(document));
}

Test(tools, placing_a_brother_moves_him)
{
    fixture_draw(&platform_puzzle, "h.h.C");
    choose_tile('h');
    click(AT(3, 0));
    expect_rows("...hC");
    drag(AT(0, 0), AT(4, 0), PRESS_DRAW);
    expect_rows("h...C");
    expect_words(editor.remark.message, "taken");
}

Test(tools, a_dragged_marker_leaves_what_it_passes_over)
{
    fixture_draw(&platform_puzzle, "T=#..");
    editor_press(&editor, AT(0, 0), PRESS_DRAW);
    for (int x = 1; x <= 5; x++)
        editor_drag(&editor, AT(x, 0));
    editor_release(&editor);
    expect_rows(".=#.T");
}

Test(tools, entrances_go_only_where_they_are_legal)
{
    fixture_draw(&maze_puzzle, garden);
    choose_tile('E');
    click(AT(1, 1));
    expect_words(editor.remark.message, "on the rim");
    click(AT(2, 0));
    expect_words(editor.remark.message, "beside another");
    cr_assert_not(document_can_undo(document));
    click(AT(4, 2));
    cr_assert_str_empty(editor.remark.message);
    drag(AT(1, 0), AT(2, 0), PRESS_DRAW);
    expect_rows("XXEXX/X   X/X G E/XXXXX");
}

Test(tools, a_maze_keeps_its_rim)
{
    fixture_draw(&maze_puzzle, garden);
    editor_choose_tool(&editor, TOOL_ERASE);
    drag(AT(0, 0), AT(4, 0), PRESS_DRAW);
    expect_words(editor.remark.message, "rim");
    choose_tile('G');
    click(AT(0, 1));
    expect_words(editor.remark.message, "inside the rim");
    expect_rows("XXXXX/X   X/X G X/XXXXX");
}

Test(tools, undo_in_the_middle_of_a_stroke_ends_it)
{
    fixture_draw(&platform_puzzle, empty);
    editor_press(&editor, AT(0, 0), PRESS_DRAW);
    cr_assert(undo());
    editor_drag(&editor, AT(4, 0));
    editor_release(&editor);
    expect_rows(empty);
    cr_assert(document_can_redo(document));
}
