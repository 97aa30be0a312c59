/* Other programs' changes to the file, and recovery copies. */
#include "app/edit/steps.h"
#include "app/files/files_internal.h"
#include "os/file.h"
#include "support/shell.h"

#define THEIRS "6 1\nhsjCFT\n"

static const char offer[] = "Restore unsaved work?";

Test(disk, a_changed_file_reloads_undoably)
{
    start_editing(LEVEL);
    scratch_file("case.txt", MAZE);
    pass_time(1);
    assert_shows("out of 1 entrances");
    assert_title("case.txt");
    press(SDLK_z, KMOD_CTRL);
    pass_time(1);
    assert_rows(LEVEL_ROWS);
    assert_shows("JUMP CFT");
    assert_title("case.txt*");
}

Test(disk, a_verdict_does_not_outlast_the_case_it_is_about)
{
    start_with_text(LEVEL);
    press(SDLK_t, KMOD_CTRL);
    click("Command");
    type("true");
    click("Run test");
    wait_for_text("\nTest again\n");
    press(SDLK_s, KMOD_CTRL);
    pick_file("failing.txt");
    assert_shows("Test again");
    scratch_file("failing.txt", THEIRS);
    pass_time(1);
    assert_rows("hsjCFT");
    assert_hides("Test again");
}

Test(disk, with_unsaved_edits_it_asks_once)
{
    start_with_change();
    scratch_file("case.txt", THEIRS);
    pass_time(1);
    click("Keep mine");
    pass_time(2);
    assert_hides("Keep mine");
    assert_rows(CHANGED_ROWS);
    press(SDLK_z, KMOD_CTRL);
    assert_title("case.txt*");
    press(SDLK_y, KMOD_CTRL);

    scratch_file("case.txt", THEIRS THEIRS);
    pass_time(1);
    click("Reload");
    assert_rows("hsjCFT");
    press(SDLK_z, KMOD_CTRL);
    assert_rows(CHANGED_ROWS);
}

Test(disk, save_never_overwrites_a_change_unasked)
{
    start_with_change();
    scratch_file("case.txt", THEIRS);
    press(SDLK_s, KMOD_CTRL);
    assert_file("case.txt", THEIRS);
    click("Overwrite");
    assert_file("case.txt", CHANGED);
    pass_time(1);
    cr_assert_eq(app->dialogs.count, 0);
}

Test(disk, a_broken_or_deleted_file_leaves_the_document)
{
    start_editing(LEVEL);
    scratch_file("case.txt", "6 1\nhs?CFT\n");
    pass_time(1);
    assert_shows("cannot be read (line 2)");
    cr_assert(file_remove(scratch_path("case.txt")));
    pass_time(1);
    assert_shows("no longer on disk");
    press(SDLK_s, KMOD_CTRL);
    assert_file("case.txt", LEVEL);
}

Test(disk, a_deleted_file_is_unsaved_work_until_it_is_back)
{
    start_editing(LEVEL);
    cr_assert(file_remove(scratch_path("case.txt")));
    press(SDLK_w, KMOD_CTRL);
    assert_shows("its only copy");
    press(SDLK_ESCAPE, 0);
    assert_title("case.txt*");
    recovery_wait(&app->files->recovery);
    cr_assert_eq(shell("grep -q hsj..CFT state/hedgehop/recovery/*.draft").status, 0);

    scratch_file("case.txt", THEIRS);
    pass_time(1);
    assert_rows("hsjCFT");
    assert_title("case.txt");
}

Test(disk, an_unreadable_file_is_unsaved_work_until_it_is_mended)
{
    start_editing(LEVEL);
    scratch_file("case.txt", "6 1\nhs?CFT\n");
    press(SDLK_w, KMOD_CTRL);
    assert_shows("its only good copy");
    click("Save");
    assert_shows("Overwriting it loses that change");
    press(SDLK_ESCAPE, 0);
    assert_title("case.txt*");
    recovery_wait(&app->files->recovery);
    cr_assert_eq(shell("grep -q hsj..CFT state/hedgehop/recovery/*.draft").status, 0);

    scratch_file("case.txt", THEIRS THEIRS);
    pass_time(1);
    assert_rows("hsjCFT");
    assert_title("case.txt");
}

Test(disk, the_copy_is_there_within_two_seconds)
{
    start_with_change();
    recovery_wait(&app->files->recovery);
    click_cell(7, 0);
    pass_time(1.5);
    recovery_wait(&app->files->recovery);
    cr_assert_eq(shell("grep -q '^=......=$' state/hedgehop/recovery/*.draft").status, 0);
}

Test(disk, work_left_behind_is_offered_until_it_is_saved)
{
    start_with_change();
    start();
    assert_shows(offer);
    press(SDLK_ESCAPE, 0);
    start_with_file(scratch_path("case.txt"));
    press(SDLK_RETURN, 0);
    assert_rows(CHANGED_ROWS);
    assert_title("case.txt*");
    press(SDLK_s, KMOD_CTRL);
    assert_file("case.txt", CHANGED);
    start();
    assert_hides(offer);
}

/* The greater `number`, the later the copy. */
static void leave_copy(int number, const char *name)
{
    cr_assert_eq(shell("mkdir -p state/hedgehop/recovery").status, 0);
    scratch_file(textf("state/hedgehop/recovery/%d.draft", number),
                 textf("{\"version\":1,\"kind\":\"platform\",\"name\":\"%s\"}\n" LEVEL, name));
}

Test(disk, one_window_can_restore_each_of_several_copies)
{
    leave_copy(1, "ash");
    leave_copy(2, "beech");
    leave_copy(3, "cedar");
    start();
    assert_shows("2 more copies wait");
    const char *const round[] = {"cedar", "beech", "ash", "cedar"};
    for (int i = 0; i < SPRIG_COUNT(round); i++) {
        assert_shows(round[i]);
        click("Next copy");
    }
    click("Restore");
    assert_title("beech*");
    assert_shows("2 more copies wait");

    click("Menu");
    click("Restore unsaved work…");
    click("Discard");
    assert_shows("ash");
    assert_hides("Next copy");
    click("Restore");
    assert_shows("beech has changes");
    click("Save");
    pick_file("beech.txt");
    assert_file("beech.txt", LEVEL);
    assert_title("ash*");
    cr_assert_eq(orphan_count(), 0);
}

Test(disk, discarded_work_is_not_offered)
{
    start_with_change();
    press(SDLK_q, KMOD_CTRL);
    click("Discard");
    start();
    assert_hides(offer);

    start_with_change();
    start();
    click("Discard");
    start();
    assert_hides(offer);
}

Test(disk, a_state_folder_that_cannot_be_made_is_reported)
{
    scratch_file("state", "in the way");
    start_with_change();
    assert_shows("No recovery copy can be kept");
    assert_rows(CHANGED_ROWS);
}

Test(disk, damaged_settings_and_copies_do_not_stop_a_start)
{
    cr_assert_eq(shell("mkdir -p config/hedgehop state/hedgehop/recovery && echo '{\"vers' | "
                       "tee config/hedgehop/settings.json state/hedgehop/recovery/1.draft")
                     .status,
                 0);
    start_with_text(LEVEL);
    cr_assert_eq(app->dialogs.count, 0);
    assert_rows(LEVEL_ROWS);
}
