/* Drawing, saving, killing and restoring in the real window. */
#include "steps.h"
#include "support/desktop.h"

#include <signal.h>

#define SAVED "8 3\n=====...\nhsj..CFT\n========\n"
#define RESTORED "8 3\n=====...\nhsj..CFT\n===..===\n"

Test(desktop, work_survives_a_kill)
{
    /* The window is laid out as the harness's is, which therefore knows where the cells are. */
    start_with_text(LEVEL);
    press(SDLK_3, KMOD_CTRL);
    const SDL_Point wall[] = {pixel_of_cell(0, 0), pixel_of_cell(4, 0)};
    const SDL_Point pit[] = {pixel_of_cell(3, 2), pixel_of_cell(4, 2)};
    stop();

    desktop_launch(scratch_path("case.txt"));
    desktop_wait_for_title("case.txt - Hedgehop");
    xdotool("key ctrl+3 mousemove %d %d mousedown 1 mousemove %d %d mouseup 1", wall[0].x,
            wall[0].y, wall[1].x, wall[1].y);
    desktop_wait_for_title("case.txt* - Hedgehop");
    xdotool("key ctrl+s");
    desktop_wait_for_title("case.txt - Hedgehop");
    assert_file("case.txt", SAVED);

    xdotool("mousemove %d %d mousedown 3 mousemove %d %d mouseup 3", pit[0].x, pit[0].y, pit[1].x,
            pit[1].y);
    desktop_wait_for("grep -qF '===..===' state/hedgehop/recovery/*.draft");
    desktop_kill();
    assert_file("case.txt", SAVED);

    desktop_launch(NULL);
    xdotool("key Return");
    desktop_wait_for_title("case.txt* - Hedgehop");
    xdotool("key ctrl+q Return");
    cr_assert_eq(desktop_wait_for_exit(), 0);
    assert_file("case.txt", RESTORED);
    desktop_wait_for("test -z \"$(ls state/hedgehop/recovery)\"");
}

Test(desktop, keys_need_no_pauses_between_them)
{
    scratch_file("taken.txt", "");
    desktop_launch(scratch_file("case.txt", LEVEL));
    desktop_wait_for_title("case.txt - Hedgehop");
    xdotool("key --delay 0 ctrl+shift+s t a k e n period t x t Return KP_Enter");
    desktop_wait_for_title("taken.txt - Hedgehop");
    assert_file("taken.txt", LEVEL);
}

Test(desktop, being_told_to_end_leaves_the_recovery_copy_and_asks_nothing)
{
    desktop_launch(scratch_file("case.txt", LEVEL));
    desktop_wait_for_title("case.txt - Hedgehop");
    xdotool("key ctrl+3 x");
    desktop_wait_for_title("case.txt* - Hedgehop");
    desktop_signal(SIGTERM);
    cr_assert_eq(desktop_wait_for_exit(), 0);
    desktop_wait_for("grep -qF 'TFC..jsh' state/hedgehop/recovery/*.draft");
    assert_file("case.txt", LEVEL);
}

Test(desktop, a_limit_on_file_size_fails_the_save_and_not_the_window)
{
    desktop_launch(scratch_file("case.txt", LEVEL));
    desktop_wait_for_title("case.txt - Hedgehop");
    desktop_limit_file_size(8);
    xdotool("key ctrl+3 x");
    desktop_wait_for_title("case.txt* - Hedgehop");
    xdotool("key ctrl+s Escape ctrl+z");
    desktop_wait_for_title("case.txt - Hedgehop");
    assert_file("case.txt", LEVEL);
}

Test(desktop, the_title_shows_any_name)
{
    desktop_launch(scratch_file("caf\xE9\x1B.txt", LEVEL));
    desktop_wait_for_title("caf\\xE9\\x1B.txt - Hedgehop");
}
