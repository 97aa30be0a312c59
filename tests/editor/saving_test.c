#include "base/array.h"
#include "fixture.h"
#include "os/file.h"
#include "support/faults.h"
#include "support/shell.h"

#include <sys/stat.h>
#include <unistd.h>

static const char original[] = "7 1\nhsjCFT.\n", edited[] = "7 1\nhsjCFT=\n",
                  theirs[] = "7 1\nhsjCFT#\n";
static const char *path;

static void open_and_edit(void)
{
    path = scratch_file("level.txt", original);
    fixture_open(path);
    poke(0, AT(6, 0), '=');
}

TestSuite(saving, .init = open_and_edit, .fini = fixture_clear);

static void expect_refusal(const char *target, const char *words)
{
    cr_assert_not(document_save(document, target, &error));
    expect_words(error.message, words);
    cr_assert_str_eq(contents_of(path, NULL), original);
    cr_assert_str_eq(written(), edited);
    cr_assert(document_is_dirty(document));
    cr_assert_str_eq(document_name(document), "level.txt");
}

Test(saving, undo_survives_a_save_and_gives_the_old_bytes)
{
    cr_assert(document_save(document, path, &error));
    cr_assert_str_eq(contents_of(path, NULL), edited);
    cr_assert(undo() && document_save(document, path, &error));
    cr_assert_str_eq(contents_of(path, NULL), original);
}

Test(saving, permissions_and_links_are_kept)
{
    const char *link = scratch_path("link.txt");
    cr_assert_eq(chmod(path, 0640) | symlink("level.txt", link), 0);
    cr_assert(document_save(document, link, &error));
    struct stat status;
    cr_assert(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    cr_assert(stat(path, &status) == 0 && (status.st_mode & 0777) == 0640);
    cr_assert_str_eq(contents_of(path, NULL), edited);
}

Test(saving, a_failure_at_any_stage_leaves_the_old_file_whole)
{
    const struct {
        enum fault fault;
        const char *words;
    } stages[] = {{FAULT_WRITE, "No space"}, {FAULT_SYNC, "Input/output"}, {FAULT_RENAME, "busy"}};
    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
        fault_arm(stages[i].fault, 0);
        expect_refusal(path, stages[i].words);
        cr_assert(fault_disarm());
        cr_assert_null(strstr(shell("ls -A").out, ".tmp"));
    }
}

Test(saving, a_read_only_file_is_refused)
{
    cr_assert_eq(chmod(path, 0444), 0);
    expect_refusal(path, "read-only");
}

Test(saving, a_vanished_folder_is_named_as_the_cause)
{
    expect_refusal(scratch_path("gone/level.txt"), "folder does not exist");
}

Test(saving, a_bundled_example_opens_untitled_and_is_never_overwritten)
{
    scratch_file(".hedgehop-examples", "");
    expect_refusal(path, "bundled example");
    fixture_open(path);
    cr_assert_null(document_path(document));
}

Test(saving, a_clean_copy_is_strict_and_leaves_the_document_alone)
{
    fixture_open(scratch_file("maze.txt", "\xEF\xBB\xBF"
                                          "3,3\r\nXEX note\r\nXG\r\n\r\n"));
    cr_assert(document_save_clean_copy(document, scratch_path("clean.txt"), &error));
    cr_assert_str_eq(contents_of(scratch_path("clean.txt"), NULL), "3 3\nXEX\nXGX\nXXX\n0 0\n");
    cr_assert_str_eq(document_name(document), "maze.txt");
    cr_assert_not(document_save_clean_copy(document, scratch_path("maze.txt"), &error));
}

Test(saving, an_unfinished_draft_opens_again)
{
    const struct {
        const struct puzzle *puzzle;
        const char *rows;
    } drafts[] = {{&platform_puzzle, ".../..."},
                  {&platform_puzzle, "hh#"},
                  {&maze_puzzle, "XXX/XXX/XXX"},
                  {&maze_puzzle, "XEEX/XEGX/X XX"}};
    for (size_t i = 0; i < sizeof drafts / sizeof *drafts; i++) {
        fixture_draw(drafts[i].puzzle, drafts[i].rows);
        cr_assert(document_save(document, path, &error), "%s", error.message);
        fixture_open(path);
        cr_assert_eq(document_puzzle(document), drafts[i].puzzle);
        expect_rows(drafts[i].rows);
    }
}

Test(saving, only_other_bytes_count_as_a_change_on_disk)
{
    cr_assert(document_save(document, path, &error));
    cr_assert_eq(document_check_disk(document), DISK_SAME);
    cr_assert(file_write(path, edited, strlen(edited), &error));
    cr_assert_eq(document_check_disk(document), DISK_SAME);
    scratch_file("level.txt", theirs);
    cr_assert_eq(document_verify_disk(document), DISK_CHANGED);
    cr_assert(file_remove(path));
    cr_assert_eq(document_check_disk(document), DISK_MISSING);
}

Test(saving, a_reload_can_be_undone)
{
    struct document_note failure;
    scratch_file("level.txt", "3 3\nXEX\nXGX\nXXX\n0 0\n");
    cr_assert(document_reload(document, &failure));
    cr_assert_eq(document_puzzle(document), &maze_puzzle);
    cr_assert(!document_is_dirty(document) && document_check_disk(document) == DISK_SAME);
    cr_assert(undo() && document_is_dirty(document));
    cr_assert_str_eq(written(), edited);
}

Test(saving, a_broken_file_is_not_reloaded)
{
    struct document_note failure;
    scratch_file("level.txt", "7 1\nhsj");
    cr_assert_not(document_reload(document, &failure));
    cr_assert_str_eq(written(), edited);
    cr_assert_eq(document_check_disk(document), DISK_UNREADABLE);
}

Test(saving, the_contests_own_files_get_their_bytes_back)
{
    static const char *const names[] = {"contest/DATA40.txt", "contest/DATA41.txt",
                                        "contest/test0.in", "cases/maze.in"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *bytes = contents_of(shared_path(names[i]), NULL);
        fixture_clear();
        fixture_open(scratch_file("copy.txt", bytes));
        editor_flip(&editor, FLIP_TOP_BOTTOM);
        cr_assert(document_save(document, scratch_path("copy.txt"), &error), "%s", error.message);
        cr_assert_str_neq(contents_of(scratch_path("copy.txt"), NULL), bytes);
        cr_assert(undo() && document_save(document, scratch_path("copy.txt"), &error));
        cr_assert_str_eq(contents_of(scratch_path("copy.txt"), NULL), bytes);
    }
}
