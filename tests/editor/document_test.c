#include "fixture.h"
#include "support/faults.h"

TestSuite(document, .fini = fixture_clear);

#define FIRST "3 2\r\nhsj\r\nCFT\r\n"
#define SECOND "6 1\r\nhsjCFT\r\n"

Test(document, cases_are_added_copied_moved_and_deleted_undoably)
{
    fixture_read(FIRST SECOND);
    cr_assert(document_duplicate_case(document, 0, &error));
    cr_assert(document_move_case(document, 2, 0, &error));
    cr_assert_str_eq(written(), SECOND FIRST FIRST);
    cr_assert(document_delete_case(document, 1, &error));
    cr_assert(document_add_case(document, 2, &document_case(document, 0)->grid, &error));
    cr_assert_str_eq(written(), SECOND FIRST SECOND);
    while (undo()) {
    }
    cr_assert_str_eq(written(), FIRST SECOND);
    while (redo()) {
    }
    cr_assert_str_eq(written(), SECOND FIRST SECOND);
    cr_assert_eq(editor.index, 2);
}

Test(document, the_only_case_stays)
{
    fixture_read(FIRST);
    cr_assert_not(document_delete_case(document, 0, &error));
    cr_assert_not(document_can_undo(document));
}

Test(document, undo_shows_the_case_that_it_touched)
{
    fixture_read(FIRST SECOND);
    poke(1, AT(0, 0), '=');
    cr_assert(undo());
    cr_assert_eq(editor.index, 1);
}

Test(document, history_has_no_fixed_depth)
{
    enum { STEPS = 20001 };
    fixture_read(FIRST);
    for (int i = 0; i < STEPS; i++)
        poke(0, AT(0, 0), "=#"[i % 2]);
    int undone = 0;
    while (undo())
        undone++;
    cr_assert_eq(undone, STEPS);
    cr_assert_str_eq(written(), FIRST);
}

Test(document, only_the_saved_state_is_clean)
{
    fixture_read(FIRST);
    poke(0, AT(0, 0), 'h');
    cr_assert_not(document_is_dirty(document));
    poke(0, AT(0, 0), '=');
    cr_assert(document_save(document, scratch_path("a.txt"), &error));
    cr_assert_not(document_is_dirty(document));
    cr_assert(undo() && document_is_dirty(document));
    cr_assert(redo() && !document_is_dirty(document));
    cr_assert(undo());
    poke(0, AT(0, 0), '#');
    cr_assert(document_is_dirty(document), "as many steps as were saved, but other ones");
}

Test(document, a_revision_follows_its_case)
{
    fixture_read(FIRST SECOND);
    const uint64_t first = document_case_revision(document, 0), whole = document_revision(document);
    cr_assert(document_move_case(document, 0, 1, &error));
    cr_assert_eq(document_case_revision(document, 1), first);
    cr_assert_neq(document_revision(document), whole);
    cr_assert(document_begin_edit(document, 1, &error));
    document_set_cell(document, AT(0, 0), '=');
    cr_assert_neq(document_case_revision(document, 1), first);
}

Test(document, a_changed_case_keeps_its_notes_and_line_ends)
{
    fixture_read("4 3\r\nXEXX door\r\nX GX\r\n\r\n0 0\r\nThe end");
    poke(0, AT(1, 1), 'X');
    expect_words(written(), "4 3\r\nXEXX door\r\nXXGX\r\n");
    expect_words(written(), "\r\n0 0\r\nThe end");
}

Test(document, text_that_cannot_be_read_is_shown_and_kept)
{
    fixture_read(FIRST "3 2\r\nh?j\r\nCFT\r\n");
    const struct document_note *fault = document_fault(document);
    cr_assert_eq(fault->error.line, 5);
    cr_assert_str_eq(fault->line + fault->caret, "?j");
    poke(0, AT(0, 0), '=');
    cr_assert_str_eq(written(), "3 2\r\n=sj\r\nCFT\r\n3 2\r\nh?j\r\nCFT\r\n");
}

Test(document, a_long_faulty_line_is_cut_around_the_fault)
{
    char row[301] = {0};
    memset(row, '.', 300);
    row[280] = '?';
    const char *text = textf("300 1\n%s\n", row);
    struct document_note failure;
    cr_assert_null(
        document_from_bytes("", text, strlen(text), platform_puzzle.contest_rules(), &failure));
    cr_assert_eq(failure.line[failure.caret], '?');
}

Test(document, the_limits_hold)
{
    struct document_note failure;
    cr_assert_null(
        document_from_bytes("", "5000 3\n\n\n\n", 10, maze_puzzle.contest_rules(), &failure));
    expect_words(failure.error.message, "4096");
    struct grid large;
    cr_assert(grid_create(&large, DOCUMENT_MAX_SIDE, DOCUMENT_MAX_SIDE, '.', &error));
    fixture_read(FIRST);
    cr_assert(document_add_case(document, 1, &large, &error));
    cr_assert_not(document_duplicate_case(document, 1, &error));
    expect_words(error.message, "cells in all");
    grid_free(&large);
}

static bool try_fill(void)
{
    editor_choose_tool(&editor, TOOL_FILL);
    click(AT(0, 0));
    return editor.remark.message[0] == '\0';
}

static bool try_duplicate(void)
{
    return document_duplicate_case(document, 0, &error);
}

static bool try_save(void)
{
    return document_save(document, "/dev/null", &error);
}

Test(document, running_out_of_memory_loses_nothing)
{
    bool (*const actions[])(void) = {try_fill, try_duplicate, try_save};
    static const char text[] = "9 2\n.........\nhsjCFT...\n";
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
        bool struck = true;
        for (int spared = 0; struck; spared++) {
            fixture_read(text);
            poke(0, AT(8, 1), '#');
            const char *before = written();
            fault_arm(FAULT_MEMORY, spared);
            const bool done = actions[i]();
            struck = fault_disarm();
            cr_assert(struck || (done && spared > 0));
            cr_assert(done || strcmp(written(), before) == 0);
            while (undo()) {
            }
            cr_assert_str_eq(written(), text);
        }
    }
}
