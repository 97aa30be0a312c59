#include "editor/recovery.h"
#include "fixture.h"
#include "support/shell.h"

#include <math.h>
#include <stdlib.h>

static struct recovery recovery;
static struct orphan orphan;

static void start(void)
{
    setenv("XDG_STATE_HOME", scratch_path("state"), 1);
    fixture_open(scratch_file("two.txt", "7 1\r\nhsjCFT.\r\n7 1\r\nhsjCFT.\r\n"));
    poke(1, AT(6, 0), '=');
}

static void finish(void)
{
    recovery_discard(&recovery);
    orphan_leave(&orphan);
    fixture_clear();
}

TestSuite(recovery, .init = start, .fini = finish);

static double update(double now)
{
    recovery_update(&recovery, document, 1, now);
    recovery_wait(&recovery);
    return recovery_update(&recovery, document, 1, now);
}

static const char *stored(void)
{
    return shell("cat state/hedgehop/recovery/*.draft").out;
}

static void restore(void)
{
    cr_assert(orphan_find(&orphan));
    fixture_clear();
    document = orphan_adopt(&orphan, &recovery);
}

Test(recovery, the_copy_follows_the_edits_once_a_second)
{
    cr_assert(isinf(update(10)));
    expect_words(stored(), "hsjCFT=");
    poke(1, AT(6, 0), '#');
    cr_assert_eq(update(10.2), 10 + RECOVERY_INTERVAL);
    expect_words(stored(), "hsjCFT=");
    update(11);
    expect_words(stored(), "hsjCFT#");
}

Test(recovery, saved_work_leaves_nothing_behind)
{
    update(0);
    cr_assert(document_save(document, document_path(document), &error));
    update(0.1);
    cr_assert_str_empty(shell("ls -A state/hedgehop/recovery").out);
}

Test(recovery, a_running_window_keeps_its_copy_to_itself)
{
    update(0);
    cr_assert_not(orphan_find(&orphan));
    recovery_close(&recovery, document, 1);
    cr_assert(orphan_find(&orphan));
    struct orphan rival;
    cr_assert_not(orphan_find(&rival));
}

Test(recovery, restored_work_is_unsaved_and_knows_its_file)
{
    const char *before = written();
    recovery_close(&recovery, document, 1);
    cr_assert(orphan_find(&orphan));
    cr_assert_eq(orphan.shown, 1);
    orphan_leave(&orphan);
    restore();
    cr_assert_str_eq(written(), before);
    cr_assert(document_is_dirty(document));
    cr_assert_str_eq(document_name(document), "two.txt");
    cr_assert_eq(document_check_disk(document), DISK_SAME);
    expect_words(stored(), "hsjCFT=");
}

Test(recovery, a_change_made_to_the_file_meanwhile_is_noticed)
{
    recovery_close(&recovery, document, 0);
    scratch_file("two.txt", "6 1\nhsjCFT\n");
    restore();
    cr_assert_eq(document_check_disk(document), DISK_CHANGED);
}

Test(recovery, untitled_work_is_kept_until_it_is_discarded)
{
    fixture_draw(&maze_puzzle, "XXX/XXX/XXX");
    poke(0, AT(1, 1), ' ');
    recovery_close(&recovery, document, 0);
    cr_assert(orphan_find(&orphan));
    cr_assert_null(document_path(orphan.document));
    cr_assert_str_eq(rows_of(&document_case(orphan.document, 0)->grid), "XXX/X X/XXX");
    orphan_discard(&orphan);
    cr_assert_not(orphan_find(&orphan));
}

Test(recovery, damaged_and_newer_copies_are_passed_over_and_kept)
{
    recovery_close(&recovery, document, 0);
    scratch_file("state/hedgehop/recovery/x.draft", "");
    scratch_file("state/hedgehop/recovery/y.draft", "{\"version\":1,\"kind\":\"maze\"}\n3 3\n?");
    scratch_file("state/hedgehop/recovery/z.draft",
                 "{\"version\":3,\"kind\":\"platform\"}\n6 1\nhsjCFT\n");
    cr_assert(orphan_find(&orphan));
    cr_assert_str_eq(document_name(orphan.document), "two.txt");
    orphan_discard(&orphan);
    cr_assert_str_eq(shell("ls state/hedgehop/recovery").out, "x.draft\ny.draft\nz.draft\n");
}

Test(recovery, a_failure_is_reported_and_tried_again)
{
    scratch_file("state", "in the way");
    const double retry = update(0);
    expect_words(recovery.failure.message, "cannot create the folder");
    shell("rm state");
    update(retry);
    cr_assert_str_empty(recovery.failure.message);
    expect_words(stored(), "hsjCFT=");
}
