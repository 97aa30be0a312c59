#include "app/shell/command.h"
#include "support/harness.h"
#include "support/shell.h"

static void write_folder(const char *name)
{
    click("Write folder…");
    press(SDLK_a, KMOD_CTRL);
    type(name);
    press(SDLK_RETURN, 0);
}

Test(package_dialog, writes_the_legal_cases_and_says_what_it_left_out)
{
    start_with_text("5 3\nXEXXX\nX  GX\nXXXXX\n3 3\nXEX\nX X\nXXX\n0 0\n");
    command_run(app, command_named("class.package"));
    pass_time(0.1);
    assert_shows("1 with problems is left out");
    write_folder("week3");
    wait_for_text("inputs to week3");
    cr_assert_str_eq(shell("cat week3/data/secret/*given.in").out,
                     "5 3\nXEXXX\nX  GX\nXXXXX\n0 0\n");
}
