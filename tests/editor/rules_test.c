/* A document under rules other than the contest's. */
#include "fixture.h"
#include "support/cousins.h"

static const struct rules *const cousins = &cousins_rules.base;

static void start(void)
{
    struct document_note failure;
    document = document_open(scratch_file("cousins.txt", "10 1\nabnoKRWPM.\n"), cousins, &failure);
    cr_assert_not_null(document, "%s", failure.error.message);
    editor_attach(&editor, document, 0);
}

TestSuite(other_rules, .init = start, .fini = fixture_clear);

Test(other_rules, every_case_carries_them_and_reloading_keeps_them)
{
    struct document_note failure;
    cr_assert(document_duplicate_case(document, 0, &error));
    cr_assert_eq(document_case(document, 1)->rules, cousins);
    scratch_file("cousins.txt", COUSINS_TEXT);
    cr_assert_eq(document_verify_disk(document), DISK_CHANGED);
    cr_assert(document_reload(document, &failure), "%s", failure.error.message);
    cr_assert_eq(document_rules(document), cousins);
    cr_assert_eq(document_case(document, 0)->grid.width, 14);
}

Test(other_rules, their_last_tile_is_placed_once_and_saved)
{
    choose_tile('M');
    click(AT(9, 0));
    expect_rows("abnoKRWP.M");
    cr_assert_str_eq(written(), "10 1\nabnoKRWP.M\n");
}

Test(other_rules, only_their_tiles_can_be_pasted)
{
    cr_assert(editor_paste(&editor, "Ok\n"));
    cr_assert_str_eq(rows_of(&editor.floating), "oK");
    cr_assert_not(editor_paste(&editor, "h\n"));
    expect_words(editor.remark.message, "'h' (line 1, column 1) is no tile");
}
