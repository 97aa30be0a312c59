#include "support/desktop.h"
#include "support/disk.h"
#include "support/samples.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <string.h>

Test(window, the_real_one_answers_to_keys_and_mouse)
{
    desktop_launch(scratch_file("two.txt", CORRIDOR DROP));
    desktop_wait_for_title("two.txt - Hedgehop");
    xdotool("key ctrl+shift+c");
    desktop_wait_for_clipboard(CORRIDOR_ANSWER DROP_ANSWER);
    xdotool("mousemove 66 210 click 1 key ctrl+c"); /* the second thumbnail */
    desktop_wait_for_clipboard(DROP_ANSWER);
    xdotool("key ctrl+q");
    cr_assert_eq(desktop_wait_for_exit(), 0);
}

Test(window, its_size_is_remembered)
{
    desktop_launch(scratch_file("two.txt", CORRIDOR DROP));
    desktop_wait_for_title("two.txt - Hedgehop"); /* by then it has sized itself */
    xdotool("search --name Hedgehop windowsize --sync 1000 700 key ctrl+c");
    desktop_wait_for_clipboard(CORRIDOR_ANSWER);
    xdotool("key ctrl+q");
    cr_assert_eq(desktop_wait_for_exit(), 0);
    desktop_launch(NULL);
    cr_assert(strstr(shell("xdotool search --name Hedgehop getwindowgeometry").out, "1000x700"));
}

Test(window, a_smaller_interface_leaves_it_as_large_as_it_was)
{
    desktop_launch(scratch_file("two.txt", CORRIDOR DROP));
    xdotool("key ctrl+alt+plus ctrl+alt+plus ctrl+alt+plus ctrl+q");
    cr_assert_eq(desktop_wait_for_exit(), 0);
    desktop_launch(scratch_path("two.txt"));
    desktop_wait_for_title("two.txt - Hedgehop"); /* by then it has sized itself */
    xdotool("search --name Hedgehop windowsize --sync 1000 700 key ctrl+alt+minus Next ctrl+c");
    desktop_wait_for_clipboard(DROP_ANSWER);
    xdotool("key ctrl+3 x");
    desktop_wait_for_title("two.txt* - Hedgehop"); /* so a frame has followed */
    cr_assert(strstr(shell("xdotool search --name Hedgehop getwindowgeometry").out, "1000x700"));
}

/* Keys are given by X11's numbers for their places: 37 is Ctrl, 50 Shift and 64 Alt. */
Test(window, its_keys_work_under_other_layouts)
{
    desktop_launch(NULL);
    desktop_wait_for("setxkbmap ch");
    xdotool("key 37+64+50+10"); /* plus, over the 1 */
    desktop_wait_for("grep -q 'scale.*125' config/hedgehop/*");
    desktop_wait_for("setxkbmap fr");
    xdotool("key 37+64+15"); /* minus, under the 6 */
    desktop_wait_for("grep -q 'scale.*100' config/hedgehop/*");
    desktop_wait_for("setxkbmap ru");
    xdotool("key 37+32 38 39 37+38 37+54"); /* Open, two letters, select all, copy */
    desktop_wait_for_clipboard("фы");
}

Test(window, a_dropped_address_may_name_this_computer)
{
    scratch_file("a b.txt", CORRIDOR);
    desktop_launch(NULL);
    const struct shell_result drag =
        shell("python3 \"$HEDGEHOP_SOURCE/tests/app/drag.py\" $(xdotool search --name Hedgehop) "
              "'file://localhost%s'",
              scratch_path("a%20b.txt"));
    cr_assert_eq(drag.status, 0, "%s", drag.err);
    desktop_wait_for_title("a b.txt - Hedgehop");
}

Test(window, with_no_display_it_says_so)
{
    const struct shell_result result =
        shell("env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u XDG_RUNTIME_DIR "
              "LSAN_OPTIONS=detect_leaks=0 hedgehop");
    cr_assert_eq(result.status, 2);
    cr_assert(strstr(result.err, "there is no display"), "%s", result.err);
}

Test(window, the_first_window_fits_a_small_laptop_with_its_title_bar)
{
    desktop_start_managed("1366x768");
    desktop_launch(NULL);
    desktop_wait_for("xwininfo -name Hedgehop | awk '/Absolute.*Y/ { top = $NF } /Height/ "
                     "{ end = top + $NF } END { exit !(top > 0 && end > 700 && end <= 768) }'");
}
