#include "support/harness.h"
#include "support/samples.h"

Test(panels, cases_are_chosen_by_click_and_by_key)
{
    start_with_text(CORRIDOR DROP CORRIDOR);
    click("Case 2");
    assert_shows("HOP CFT");
    press(SDLK_PAGEDOWN, 0);
    press(SDLK_PAGEDOWN, 0);
    assert_shows("Case 3 of 3");
    press(SDLK_PAGEUP, 0);
    assert_shows("Case 2 of 3");
}

Test(panels, the_list_keeps_the_chosen_case_in_view)
{
    start_with_text(sample_repeated(CORRIDOR, 2000));
    cr_assert_not(has_widget("Case 12"));
    for (int i = 1; i < 12; i++)
        press(SDLK_PAGEDOWN, 0);
    cr_assert(has_widget("Case 12"));
    assert_shows("Case 12 of 2000");
    resize(900, 600);
    cr_assert(has_widget("Case 12"));
}

Test(panels, the_output_is_copied_for_the_case_or_the_file)
{
    start_with_text(CORRIDOR DROP);
    click("copy.case");
    cr_assert_str_eq(clipboard(), CORRIDOR_ANSWER);
    click("Whole file");
    assert_shows("SKIP CFT");
    click("copy.file");
    cr_assert_str_eq(clipboard(), CORRIDOR_ANSWER DROP_ANSWER);
    click("Output 2");
    assert_shows("Case 2 of 2");
}

Test(panels, a_file_that_will_not_load_shows_the_offending_line)
{
    start_with_text("9 2\njsh.C?F=T\n=========\n");
    cr_assert_null(app->document);
    assert_shows("line 2, column 6");
    assert_shows("jsh.C?F=T");
    press(SDLK_RETURN, 0);
    cr_assert_eq(app->dialogs.count, 0);
}

Test(panels, a_broken_later_case_leaves_the_good_ones)
{
    start_with_text(CORRIDOR "9 2\njsh.C?F=T\n=========\n");
    assert_shows("HOP C");
    assert_shows("The rest of the file cannot be read");
    click("Details");
    assert_shows("line 5, column 6");
    press(SDLK_ESCAPE, 0);
    click("Dismiss");
    assert_hides("The rest of the file");
}

Test(panels, an_untidy_file_says_what_was_assumed)
{
    start_with_text("My level\n" CORRIDOR);
    assert_shows("HOP C");
    assert_shows("Untidy file");
}

Test(panels, a_marker_twice_has_no_answer)
{
    start_with_text("9 2\njshhC=F=T\n=========\n" DROP);
    assert_shows("No answer until");
    assert_shows("Problems");
    press(SDLK_c, KMOD_CTRL | KMOD_SHIFT);
    assert_shows("Nothing was copied. Case 1 has no answer");
}

Test(panels, a_missing_goal_is_listed_beside_the_answer)
{
    start_with_text("9 2\njsh.C=F=.\n=========\n");
    assert_shows("HOP C");
    assert_shows("Problems");
}

static const char *level_of_width(int width)
{
    return textf("%d 2\nhsjCFT%s\n%s\n", width, sample_repeated(".", width - 6),
                 sample_repeated("=", width));
}

Test(panels, a_level_over_the_contests_size_is_listed_beside_the_answer)
{
    start_with_text(textf("%s%s", level_of_width(200), level_of_width(201)));
    assert_hides("Problems");
    press(SDLK_PAGEDOWN, 0);
    assert_shows("HOP CFT");
    assert_shows("at most 200");
}

Test(panels, every_mode_has_its_controls_in_the_smallest_window)
{
    static const char *const controls[] = {
        "Menu",      "file.new",  "file.open",     "file.save", "file.export", "mode.watch",
        "mode.play", "mode.edit", "generate.open", "test.open", "help",        "view.fit",
    };
    start_with_text(CORRIDOR);
    resize(900, 600);
    for (SDL_Keycode mode = SDLK_1; mode <= SDLK_3; mode++) {
        press(mode, KMOD_CTRL);
        for (size_t i = 0; i < SDL_arraysize(controls); i++)
            cr_assert(has_widget(controls[i]), "%s is missing", controls[i]);
    }
}

Test(panels, the_interface_scale_is_remembered_and_yields_to_a_small_window)
{
    start_with_text(CORRIDOR);
    click("Menu");
    click("Larger interface");
    cr_assert_float_eq(sprig_scale(app->ui), 1.25, 0.001);
    start();
    cr_assert_float_eq(sprig_scale(app->ui), 1.25, 0.001);
    resize(900, 600);
    cr_assert_float_eq(sprig_scale(app->ui), 1, 0.001);
    press(SDLK_MINUS, KMOD_CTRL | KMOD_ALT);
    cr_assert_float_eq(sprig_scale(app->ui), 0.75, 0.001);
}

Test(panels, a_single_case_gives_the_room_of_the_list_to_the_canvas)
{
    start_with_text(CORRIDOR);
    cr_assert_not(has_widget("Case 1"));
    cr_assert_eq(app->canvas.camera.view.x, 0);
}

Test(panels, the_whole_menu_fits_under_its_button_in_the_smallest_window)
{
    start_with_text(CORRIDOR);
    resize(900, 600);
    const int button = middle_of("Menu").y;
    click("Menu");
    cr_assert_gt(middle_of("Save as…").y, button + SPRIG_CONTROL_HEIGHT);
    cr_assert_lt(middle_of("Quit").y, 600 - 2 * SPRIG_CONTROL_HEIGHT);
}

Test(panels, a_case_with_no_answer_points_to_edit)
{
    start_with_text("7 1\nhhsjCFT\n");
    assert_shows("A second Hop");
    assert_shows("mended in Edit");
}

Test(panels, a_long_name_keeps_its_asterisk)
{
    start_with_file(scratch_file("a name far too long for the smallest window.txt", CORRIDOR));
    resize(900, 600);
    assert_hides("*");
    press(SDLK_3, KMOD_CTRL);
    press(SDLK_d, KMOD_CTRL);
    assert_shows("\n*\n");
}

Test(panels, an_upright_window_has_the_panel_under_the_board)
{
    start_with_text(CORRIDOR);
    cr_assert_gt(middle_of("copy.case").x, pixel_of_cell(0, 0).x);
    cr_assert_lt(middle_of("copy.case").y, pixel_of_cell(0, 0).y);
    resize(600, 1000);
    cr_assert_float_eq(sprig_scale(app->ui), 1, 1e-6);
    cr_assert_gt(middle_of("copy.case").y, pixel_of_cell(0, 0).y);
    cr_assert_gt(middle_of("mode.edit").y, middle_of("file.open").y);
}
