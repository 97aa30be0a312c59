#include "support/harness.h"
#include "support/samples.h"

#include <string.h>

Test(present, f11_hides_the_panels_and_enlarges_the_type_until_escape)
{
    start_with_text(CORRIDOR);
    resize(1800, 1200);
    press(SDLK_F11, 0);
    cr_assert_not(has_widget("file.open"));
    assert_hides("Contest output");
    assert_shows("Hop to the Cup · 0 of 2 moves");
    cr_assert_float_eq(sprig_scale(app->ui), 2, 0.001);
    press(SDLK_ESCAPE, 0);
    cr_assert(has_widget("file.open"));
    cr_assert_float_eq(sprig_scale(app->ui), 1, 0.001);
}

Test(present, a_clicker_steps_and_with_shift_changes_the_case)
{
    start_with_text(CORRIDOR DROP);
    press(SDLK_F11, 0);
    press(SDLK_PAGEDOWN, 0);
    press(SDLK_PAGEDOWN, 0);
    pass_time(2);
    assert_shows("Reaches the Cup · 2 of 2 moves");
    press(SDLK_PAGEUP, 0);
    assert_shows("1 of 2 moves");
    cr_assert_eq(app->case_index, 0);
    press(SDLK_PAGEDOWN, KMOD_SHIFT);
    cr_assert_eq(app->case_index, 1);
}

Test(present, closing_the_file_ends_it)
{
    start_with_text(CORRIDOR);
    press(SDLK_F11, 0);
    press(SDLK_w, KMOD_CTRL);
    cr_assert_null(app->document);
    cr_assert_not(app->presenting);
}

Test(present, rulers_number_the_columns_and_rows)
{
    const char *numbers = "0\n1\n2\n3\n4\n5\n6\n7\n8\n0\n1\n";
    start_with_text(CORRIDOR);
    cr_assert_null(strstr(sprig_transcript(app->ui), numbers));
    press(SDLK_F11, 0);
    cr_assert_not_null(strstr(sprig_transcript(app->ui), numbers));
    press(SDLK_F11, 0);
    press(SDLK_u, KMOD_CTRL);
    cr_assert_not_null(strstr(sprig_transcript(app->ui), numbers));
}
