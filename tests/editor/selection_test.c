#include "fixture.h"

TestSuite(selection, .fini = fixture_clear);

static void select_cells(struct point from, struct point to)
{
    editor_choose_tool(&editor, TOOL_SELECT);
    drag(from, to, PRESS_DRAW);
}

static const char *copied(void)
{
    struct buffer text = {0};
    cr_assert(editor_copy(&editor, &text));
    const char *kept = textf("%s", text.data);
    buffer_free(&text);
    return kept;
}

Test(selection, moving_is_one_step_and_stops_at_the_edge)
{
    fixture_draw(&platform_puzzle, "h#.../==.../.....");
    select_cells(AT(0, 0), AT(1, 1));
    cr_assert_not(document_can_undo(document));
    drag(AT(0, 0), AT(20, 20), PRESS_DRAW);
    expect_rows("...../...h#/...==");
    editor_nudge_selection(&editor, DIRECTION_LEFT);
    expect_rows("...../..h#./..==.");
    cr_assert(undo() && undo());
    expect_rows("h#.../==.../.....");
}

Test(selection, what_it_passes_over_comes_back_until_it_is_let_go)
{
    fixture_draw(&platform_puzzle, "=h#..");
    select_cells(AT(0, 0), AT(0, 0));
    editor_nudge_selection(&editor, DIRECTION_RIGHT);
    expect_rows(".=#..");
    editor_flip(&editor, FLIP_LEFT_RIGHT);
    editor_nudge_selection(&editor, DIRECTION_RIGHT);
    expect_rows(".h=..");
    cr_assert(editor_cancel(&editor));
    select_cells(AT(2, 0), AT(2, 0));
    drag(AT(2, 0), AT(4, 0), PRESS_DRAW);
    expect_rows(".h..=");
}

Test(selection, a_paste_that_is_moved_on_uncovers_what_it_hid)
{
    fixture_draw(&platform_puzzle, "#h#..");
    cr_assert(editor_paste(&editor, "=="));
    click(AT(0, 0));
    expect_rows("==#..");
    drag(AT(0, 0), AT(3, 0), PRESS_DRAW);
    expect_rows("#h#==");
}

Test(selection, the_clipboard_is_plain_rows)
{
    fixture_draw(&platform_puzzle, "h#.../==...");
    cr_assert_str_eq(copied(), "h#...\n==...\n");
    select_cells(AT(1, 1), AT(-5, -5));
    cr_assert_str_eq(copied(), "h#\n==\n");
    editor_erase_selection(&editor);
    expect_rows("...../.....");
}

Test(selection, a_paste_waits_for_a_click_and_moves_its_markers)
{
    fixture_draw(&platform_puzzle, "h..../=....");
    cr_assert(editor_paste(&editor, "H#\r\n=\r\n"));
    cr_assert_not(document_is_dirty(document));
    editor_flip(&editor, FLIP_LEFT_RIGHT);
    click(AT(4, 1));
    expect_rows("...#h/=...=");
    cr_assert_eq(editor.selection.x, 3);
}

Test(selection, a_whole_case_can_be_pasted)
{
    fixture_draw(&maze_puzzle, "XXXXX/XXXXX/XXXXX");
    cr_assert(editor_paste(&editor, "5 3\nXEXXX\nX  GX\nXXXXX\n0 0\n"));
    click(AT(0, 0));
    expect_rows("XEXXX/X  GX/XXXXX");
}

Test(selection, a_paste_keeps_the_rim_closed_and_entrances_on_it)
{
    fixture_draw(&maze_puzzle, "XXXXX/XXXXX/XXXXX");
    cr_assert(editor_paste(&editor, "   \n E \n   \n"));
    click(AT(0, 0));
    expect_rows("XXXXX/X  XX/XXXXX");
    expect_words(editor.remark.message, "on the rim");
}

Test(selection, other_text_is_refused_with_its_place)
{
    fixture_draw(&platform_puzzle, "...");
    cr_assert_not(editor_paste(&editor, "..\n.é\n"));
    expect_words(editor.remark.message, "'é' (line 2, column 2)");
    cr_assert_not(editor_paste(&editor, "\n"));
    cr_assert_null(editor.floating.cells);
}

Test(selection, flipping_takes_the_selection_or_all)
{
    fixture_draw(&maze_puzzle, "XEXXX/X XGE/X   X/XXXXX");
    editor_flip(&editor, FLIP_LEFT_RIGHT);
    expect_rows("XXXEX/EGX X/X   X/XXXXX");
    select_cells(AT(1, 1), AT(2, 2));
    editor_flip(&editor, FLIP_TOP_BOTTOM);
    expect_rows("XXXEX/E   X/XGX X/XXXXX");
}
