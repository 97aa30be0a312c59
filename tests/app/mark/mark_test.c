#include "app/shell/command.h"
#include "support/assertions.h"
#include "support/harness.h"
#include "support/shell.h"

static void open_on(const char *folder)
{
    start();
    command_run(app, command_named("class.mark"));
    pass_time(0.1);
    click("Folder");
    type(scratch_path(folder));
}

Test(mark_dialog, warns_first_and_saves_both_files_beside_the_folder)
{
    shell("mkdir week3; touch week3/notes.txt; echo old > week3-marks.csv");
    scratch_file("week3/ann.c", "int main(void) { return missing; }");
    open_on("week3");
    assert_shows("no sandbox");
    click("Run and mark");
    wait_for_text("Saved week3-marks-2.csv and week3-marks-2.html");
    assert_shows("Did not compile");
    assert_shows("Passed over notes.txt");
    click("ann.c");
    assert_shows("missing");
    cr_assert_str_eq(shell("cat week3-marks.csv").out, "old\n");
    assert_contains(shell("cat week3-marks-2.csv").out, "\"ann.c\",did-not-compile,0");
    assert_contains(shell("cat week3-marks-2.html").out, "<bdi>ann.c</bdi>");
}

Test(mark_dialog, the_puzzle_is_the_one_that_the_class_answers_unless_one_is_chosen)
{
    shell("mkdir week3");
    scratch_file("week3/ann.c",
                 "#include <unistd.h>\n"
                 "int main(void) { execl(\"" SUBJECTS "/walker\", \"walker\", NULL); }");
    open_on("week3");
    click("Run and mark");
    wait_for_text("Saved");
    assert_shows(" mazes");
    assert_shows("100%");
    click("Back");
    click("Maze");
    click("Platform");
    click("Run and mark");
    wait_for_text("Saved");
    assert_shows(" levels");
    assert_hides("Accepted");
}

static void start_with_one_that_hangs(void)
{
    shell("mkdir week3");
    scratch_file("week3/ann.c", "?");
    scratch_file("week3/bo.c", "#include <unistd.h>\nint main(void) { pause(); }");
    open_on("week3");
    click("Maze");
    click("Run and mark");
    wait_for_text("Marked 1 of 2");
}

Test(mark_dialog, stop_keeps_the_marks_so_far)
{
    start_with_one_that_hangs();
    click("Stop");
    wait_for_text("Stopped after marking 1 of 2");
    assert_contains(shell("cat week3-marks.csv").out, "\"bo.c\",not-marked");
}

Test(mark_dialog, so_does_closing_the_window)
{
    start_with_one_that_hangs();
    stop();
    assert_contains(shell("cat week3-marks.csv").out, "\"ann.c\",did-not-compile");
}

Test(mark_dialog, a_folder_can_be_picked_and_an_empty_one_is_refused)
{
    shell("mkdir week3 week4");
    open_on("week3");
    click("Browse…");
    click("week4");
    click("Choose");
    assert_shows("week4");
    click("Run and mark");
    assert_shows("Found no submission");
}
