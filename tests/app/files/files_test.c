/* New, open, save and quit, and the questions on the way. */
#include "app/edit/steps.h"
#include "app/files/files.h"
#include "os/file.h"
#include "support/faults.h"
#include "support/shell.h"

#include <string.h>

static const char asks[] = "Save your changes?";

Test(files, a_new_maze_is_legal_and_is_saved_under_a_chosen_name)
{
    start();
    press(SDLK_n, KMOD_CTRL);
    type("5");
    press(SDLK_TAB, 0);
    type("3");
    click("Maze");
    click("Create");
    assert_title("Untitled");
    assert_shows("legal contest input");
    click_cell(2, 1);
    press(SDLK_s, KMOD_CTRL);
    pick_file("mine");
    assert_title("mine.txt");
    assert_file("mine.txt", "5 3\nXEXXX\nX XGX\nXXXXX\n0 0\n");
}

Test(files, a_level_too_small_for_its_markers_is_not_made)
{
    start();
    press(SDLK_n, KMOD_CTRL);
    type("2");
    press(SDLK_TAB, 0);
    type("2");
    press(SDLK_RETURN, 0);
    assert_shows("at least 6 cells");
    cr_assert_null(app->document);
}

static void expect_question_and_cancel(void)
{
    assert_shows(asks);
    press(SDLK_ESCAPE, 0);
    cr_assert(app->dialogs.count == 0 && !app->quitting);
    assert_rows(CHANGED_ROWS);
    assert_file("case.txt", LEVEL);
}

Test(files, every_way_out_asks_and_can_be_cancelled)
{
    static const SDL_Keycode keys[] = {SDLK_n, SDLK_o, SDLK_v, SDLK_w, SDLK_q};
    start_with_change();
    press(SDLK_1, KMOD_CTRL);
    set_clipboard(MAZE);
    for (int i = 0; i < SPRIG_COUNT(keys); i++) {
        press(keys[i], KMOD_CTRL);
        expect_question_and_cancel();
    }
    drop_file(scratch_file("other.txt", MAZE));
    expect_question_and_cancel();
    send_event((SDL_Event){SDL_QUIT});
    send_event((SDL_Event){SDL_QUIT});
    expect_question_and_cancel();

    press(SDLK_s, KMOD_CTRL);
    cr_assert_not(app->quitting, "a cancelled quit must not follow a later save");
}

Test(files, enter_saves_and_goes_on)
{
    start_with_change();
    drop_file(scratch_path("case.txt"));
    press(SDLK_RETURN, 0);
    assert_file("case.txt", CHANGED);
    assert_rows(CHANGED_ROWS);
    cr_assert_not(document_can_undo(app->document));
}

Test(files, discarded_work_stays_until_something_replaces_it)
{
    start_with_change();
    drop_file(scratch_path("absent.txt"));
    click("Discard");
    assert_shows("No such file");
    press(SDLK_RETURN, 0);
    assert_rows(CHANGED_ROWS);
    press(SDLK_o, KMOD_CTRL);
    click("Discard");
    scratch_file("other.txt", MAZE);
    pick_file("other.txt");
    assert_title("other.txt");
    assert_file("case.txt", LEVEL);
}

Test(files, quitting_untitled_work_waits_for_its_name)
{
    start();
    set_clipboard(LEVEL);
    press(SDLK_v, KMOD_CTRL);
    press(SDLK_3, KMOD_CTRL);
    click_cell(0, 0);
    assert_title("Pasted*");
    press(SDLK_q, KMOD_CTRL);
    click("Save");
    press(SDLK_ESCAPE, 0);
    cr_assert_not(app->quitting);
    press(SDLK_q, KMOD_CTRL);
    click("Save");
    pick_file("named.txt");
    cr_assert(app->quitting);
    assert_file("named.txt", CHANGED);
}

Test(files, save_as_asks_before_replacing)
{
    start_with_change();
    scratch_file("taken.txt", MAZE);
    press(SDLK_s, KMOD_CTRL | KMOD_SHIFT);
    pick_file("taken.txt");
    assert_file("taken.txt", MAZE);
    click("Replace");
    assert_file("taken.txt", CHANGED);
    assert_file("case.txt", LEVEL);
    assert_title("taken.txt");
}

Test(files, a_clean_copy_leaves_the_document_as_it_is)
{
    start_editing("8 3\r\n........\r\nhsj..CFT\r\n========\r\n");
    click_cell(0, 0);
    click("Menu");
    click("Save a clean copy…");
    press(SDLK_RETURN, 0);
    assert_file("case-clean.txt", CHANGED);
    assert_title("case.txt*");
}

Test(files, a_failed_save_says_why_and_stops_the_quit)
{
    static const struct {
        enum fault fault;
        const char *cause;
    } failures[] = {
        {FAULT_WRITE, "No space left"}, {FAULT_SYNC, "Input/output error"}, {FAULT_RENAME, "busy"}};
    start_with_change();
    for (int i = 0; i < SPRIG_COUNT(failures); i++) {
        press(SDLK_q, KMOD_CTRL);
        fault_arm(failures[i].fault, 0);
        press(SDLK_RETURN, 0);
        cr_assert(fault_disarm());
        assert_shows(failures[i].cause);
        press(SDLK_RETURN, 0);
        cr_assert_not(app->quitting);
        assert_title("case.txt*");
        assert_file("case.txt", LEVEL);
    }
}

Test(files, a_read_only_file_can_be_saved_elsewhere)
{
    start_with_change();
    cr_assert_eq(shell("chmod a-w case.txt").status, 0);
    press(SDLK_s, KMOD_CTRL);
    assert_shows("read-only");
    click("Save as…");
    pick_file("elsewhere.txt");
    assert_file("elsewhere.txt", CHANGED);
}

Test(files, the_bundled_examples_open_untitled)
{
    const char *name =
        shell("cd %s && printf %%s $(ls *.txt | head -n 1)", source_path("levels")).out;
    start_with_file(source_path(textf("levels/%s", name)));
    cr_assert_not_null(app->document);
    cr_assert_null(document_path(app->document));
}

Test(files, recent_files_outlast_the_window_but_not_the_file)
{
    start_with_text(LEVEL);
    drop_file(scratch_file("gone.txt", MAZE));
    cr_assert(file_remove(scratch_path("gone.txt")));
    start();
    click("Recent files");
    click("gone.txt");
    press(SDLK_RETURN, 0);
    cr_assert_eq(app->settings.recent_count, 1);
    click("Recent files");
    click("case.txt");
    assert_rows(LEVEL_ROWS);
}

Test(files, an_import_is_new_and_unsaved_and_says_what_changed)
{
    start();
    drop_file(scratch_file("drawn.txt", "# ###\n#   #\n#####\n"));
    assert_title("drawn-imported.txt*");
    assert_shows("Imported as a draft");
    assert_shows("goal");
    press(SDLK_RETURN, 0);
    press(SDLK_4, 0);
    click_cell(3, 1);
    press(SDLK_s, KMOD_CTRL);
    press(SDLK_RETURN, 0);
    assert_file("drawn-imported.txt", "5 3\nXEXXX\nX  GX\nXXXXX\n0 0\n");
}

Test(files, an_unknown_file_gets_the_list_of_formats)
{
    start_with_text("\x7F\x01\x02\x03 binary");
    assert_shows("Moving AI");
}

static void send_drop(Uint32 type, const char *text)
{
    send_event((SDL_Event){.drop = {.type = type, .file = textf("%s", text)}});
}

Test(files, one_drop_opens_one_document)
{
    start();
    send_drop(SDL_DROPBEGIN, "");
    send_drop(SDL_DROPTEXT, "6 1");
    send_drop(SDL_DROPTEXT, "hsjCFT");
    send_drop(SDL_DROPCOMPLETE, "");
    assert_rows("hsjCFT");

    send_drop(SDL_DROPBEGIN, "");
    drop_file(scratch_file("first.txt", LEVEL));
    drop_file(scratch_file("second.txt", MAZE));
    send_drop(SDL_DROPCOMPLETE, "");
    assert_title("first.txt");
    assert_shows("Only the first of the 2 files");
}

Test(files, quitting_works_from_a_dialog_and_other_keys_do_not)
{
    start_with_change();
    press(SDLK_F1, 0);
    press(SDLK_z, KMOD_CTRL);
    press(SDLK_x, 0);
    assert_rows(CHANGED_ROWS);
    press(SDLK_q, KMOD_CTRL);
    press(SDLK_RETURN, 0);
    cr_assert(app->quitting);
    assert_file("case.txt", CHANGED);
}

static bool is_drawn_before(const char *under, const char *over)
{
    assert_shows(under);
    return strstr(strstr(sprig_transcript(app->ui), under), over) != NULL;
}

Test(files, a_dialog_covers_an_earlier_notice_but_not_a_later_one)
{
    start_with_change();
    press(SDLK_s, KMOD_CTRL);
    press(SDLK_n, KMOD_CTRL);
    cr_assert(is_drawn_before("Saved case.txt", "Create"));
    drop_file(scratch_path("case.txt"));
    cr_assert(is_drawn_before("Create", "Close the dialog"));
}

Test(files, a_paste_that_brings_nothing_does_not_call_the_clipboard_empty)
{
    start();
    press(SDLK_v, KMOD_CTRL);
    assert_shows("or more than can be pasted. Save a long text as a file");
}

Test(files, the_pasted_address_of_a_file_opens_it)
{
    start();
    set_clipboard(textf("file://localhost%s\n", scratch_file("copied.txt", LEVEL)));
    press(SDLK_v, KMOD_CTRL);
    assert_title("copied.txt");
}
