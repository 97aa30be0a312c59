/* The files in released/ were written by the window of the first release, and must open for ever.
 * It saved level.txt as /tmp/pupil/été.txt, and was killed after its second case was flipped. */
#include "editor/recovery.h"
#include "editor/settings.h"
#include "fixture.h"
#include "support/shell.h"

#include <stdlib.h>

TestSuite(released, .fini = fixture_clear);

static const char *released(const char *name)
{
    return source_path(textf("tests/editor/released/%s", name));
}

static void expect_case(const struct document *opened, size_t index, const char *rows)
{
    cr_assert_eq(document_puzzle(opened), &platform_puzzle);
    cr_assert_eq(document_case_count(opened), 2);
    cr_assert_null(document_fault(opened));
    cr_assert_str_eq(rows_of(&document_case(opened, index)->grid), rows);
}

Test(released, a_level_file_opens_whole_and_saves_unchanged)
{
    fixture_open(released("level.txt"));
    expect_case(document, 0, "........./....#..../hsj...CFT/=========");
    expect_case(document, 1, "h.sjCFT/=======");
    cr_assert_str_eq(written(), contents_of(released("level.txt"), NULL));
}

Test(released, settings_of_version_1_open_whole)
{
    struct settings settings;
    setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);
    shell("mkdir -p config/hedgehop");
    scratch_file("config/hedgehop/settings.json", contents_of(released("settings.json"), NULL));
    settings_load(&settings);
    cr_assert_eq(settings.window_width, 1100);
    cr_assert_eq(settings.window_height, 720);
    cr_assert_eq(settings.scale_percent, 75);
    cr_assert_eq(settings.recent_count, 2);
    cr_assert_str_eq(settings.recent[0].text, "/tmp/pupil/été.txt");
    cr_assert_str_eq(settings.recent[1].text, "/tmp/pupil/island.txt");
}

static struct orphan orphan_of(const char *copy)
{
    struct orphan orphan;
    setenv("XDG_STATE_HOME", scratch_path("state"), 1);
    shell("mkdir -p state/hedgehop/recovery");
    scratch_file("state/hedgehop/recovery/001798217249-0000000005ebebae.draft", copy);
    cr_assert(orphan_find(&orphan));
    return orphan;
}

Test(released, a_recovery_copy_of_version_1_opens_whole)
{
    const char *copy = contents_of(released("recovery.draft"), NULL);
    struct orphan orphan = orphan_of(copy);
    cr_assert_eq(orphan.shown, 1);
    document = orphan.document;
    expect_case(document, 0, "........./....#..../hsj...CFT/=========");
    expect_case(document, 1, "TFCjs.h/=======");
    cr_assert_str_eq(document_name(document), "été.txt");
    cr_assert_str_eq(document_path(document), "/tmp/pupil/été.txt");
    cr_assert(document_is_dirty(document));
    cr_assert_str_eq(written(), strchr(copy, '\n') + 1);
    document = NULL;
    orphan_leave(&orphan);
}

Test(released, a_recovery_copy_still_recognises_its_file)
{
    const char *copy = contents_of(released("recovery.draft"), NULL);
    const char *path = "/tmp/pupil/été.txt", *at = strstr(copy, path);
    struct orphan orphan = orphan_of(
        textf("%.*s%s%s", (int)(at - copy), copy, released("level.txt"), at + strlen(path)));
    cr_assert_eq(document_verify_disk(orphan.document), DISK_SAME);
    orphan_leave(&orphan);
}
