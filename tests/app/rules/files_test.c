#include "app/files/files.h"
#include "hedgehop/puzzles.h"
#include "steps.h"
#include "support/shell.h"

#include <string.h>

static void choose_bundled(const char *file_name)
{
    struct rules_origin origin;
    struct error error;
    cr_assert(rules_origin_load(&origin, file_name, &error));
    click("Rules in force");
    click(origin.rules->name);
    cr_assert_eq(app_rules(app), origin.rules);
}

static void start_with_six(void)
{
    start();
    drop_file(scratch_file("six.json", six_rules()));
    drop_file(scratch_file("six.txt", SIX_LEVEL));
    assert_shows("Rules: Six of each");
}

Test(rules_files, a_recent_file_comes_back_under_its_rules_and_another_under_its_own)
{
    start_with_text(FORK_MAZE);
    drop_file(scratch_file("other.txt", FORK_MAZE));
    choose_bundled("left-hand");
    const struct rules *left = rules_in_force();
    cr_assert_str_eq(title(), "other.txt - Hedgehop");
    drop_file(scratch_path("case.txt"));
    assert_shows("Rules: Right-Hand Rule");
    start_with_file(scratch_path("other.txt"));
    cr_assert_eq(rules_in_force(), left);
}

Test(rules_files, letters_that_the_rules_lack_bring_an_offer_of_others)
{
    start();
    drop_file(scratch_file("six.txt", SIX_LEVEL));
    assert_shows("made for other rules, choose them");
    click("Choose a rules file…");
    choose_path(scratch_file("six.json", six_rules()));
    cr_assert_str_eq(answer(), "AMBLE\nBOUND UVWXYZ\nCAPER\nDASH UWY\nEDGE\nFLIT UVWXYZ\n");
    start_with_file(scratch_path("six.txt"));
    assert_shows("Rules: Six of each");
    shell("rm six.json");
    start_with_file(scratch_path("six.txt"));
    click("OK");
    assert_shows("six.txt was last used with");
}

Test(rules_files, a_bad_one_is_refused_with_its_line)
{
    start_with_text(FORK_MAZE);
    drop_file(scratch_file("bad.json", "{\n\"version\": 1,\n}"));
    assert_shows("bad.json, line 2");
    cr_assert_eq(rules_in_force(), maze_puzzle.contest_rules());
}

Test(rules_files, those_of_another_puzzle_offer_a_new_case)
{
    start_with_text(FORK_MAZE);
    drop_file(scratch_file("six.json", six_rules()));
    click("Create");
    cr_assert_str_eq(rules_in_force()->name, "Six of each");
    cr_assert_str_eq(document_rules_origin(app->document)->path.text,
                     path_real(scratch_path("six.json")).text);
}

Test(rules_files, pasting_and_generating_go_by_them)
{
    start_with_six();
    SDL_SetClipboardText("3 1\nb.U\n");
    press(SDLK_v, KMOD_CTRL);
    cr_assert_str_eq(shown_rows(), "b.U");
    click("generate.open");
    wait_for_text("six.json");
}

Test(rules_files, unsaved_rules_are_asked_about_and_never_overwrite_another_change)
{
    start_with_six();
    open_rules_tab();
    click("Bound");
    click("Rules in force");
    click("Hop, Skip and Jump");
    assert_shows("The rules “Six of each” have changes that are not saved.");
    click("Cancel");
    scratch_file("six.json", "{ half typed");
    press(SDLK_w, KMOD_CTRL);
    click("Save");
    assert_shows("Another program has changed six.json");
    click("Overwrite");
    cr_assert_null(app->document);
    cr_assert_not_null(
        strstr(contents_of(scratch_path("six.json"), NULL), "\"Bound\", \"moves\": [\"leap\"]"));
}

static void write_turns(const char *turns)
{
    scratch_file(
        "ours.json",
        textf("{\"version\": 1, \"kind\": \"maze\", \"name\": \"Ours\",\n\"turns\": [%s]}", turns));
}

static void start_with_own_turns(void)
{
    start_with_text("5 4\nXXEXX\nX   E\nXGXXX\nXXXXX\n");
    write_turns("\"right\", \"ahead\", \"left\"");
    drop_file(scratch_path("ours.json"));
    pass_time(1);
    assert_shows("1 out of 2");
}

Test(rules_files, one_that_changes_on_disk_is_reloaded_undoably)
{
    start_with_own_turns();
    write_turns("\"left\"");
    pass_time(1);
    assert_shows("Reloaded ours.json");
    assert_shows("0 out of 2");
    assert_shows("Rules: Ours");
    press(SDLK_z, KMOD_CTRL);
    pass_time(1);
    assert_shows("1 out of 2");
    assert_shows("Rules (unsaved): Ours");
}

Test(rules_files, one_that_is_spoilt_on_disk_leaves_the_rules_in_force)
{
    start_with_own_turns();
    write_turns("right");
    pass_time(1);
    assert_shows("ours.json has changed on disk, but cannot be read (line 2)");
    scratch_file("ours.json", six_rules());
    pass_time(1);
    assert_shows("ours.json is now for levels");
    shell("rm ours.json");
    pass_time(1);
    assert_shows("ours.json is no longer on disk");
    assert_shows("1 out of 2");
}

Test(rules_files, a_change_on_disk_asks_before_it_costs_edits_or_cells)
{
    start_with_six();
    open_rules_tab();
    click("Bound");
    const struct rules *mine = rules_in_force();
    scratch_file("six.json", rules_bundled_text("platform"));
    pass_time(1);
    assert_shows("Your edits to the rules are not saved.");
    assert_shows("Bound (b) stands in the open case.");
    click("Keep mine");
    pass_time(2);
    cr_assert(app->dialogs.count == 0 && rules_in_force() == mine);
    scratch_file("six.json", textf("%s\n", rules_bundled_text("platform")));
    pass_time(1);
    click("Reload");
    cr_assert_eq(rules_in_force(), platform_puzzle.contest_rules());
    cr_assert_null(strchr(shown_rows(), 'b'));
}

Test(rules_files, unsaved_rules_are_restored)
{
    start_with_text(FORK_MAZE);
    open_rules_tab();
    click("Turn back");
    const struct rules *edited = rules_in_force();
    start();
    click("Restore");
    cr_assert_eq(rules_in_force(), edited);
    assert_shows("Rules (unsaved): My rules");
}

Test(rules_files, six_of_each_fit_the_smallest_window)
{
    start_with_six();
    resize(900, 600);
    cr_assert(has_widget("Flit to the Zither") && has_widget("show.grid"));
    cr_assert(has_widget("Step 0"));
    click("mode.edit");
    press(SDLK_6, KMOD_ALT);
    click_cell(0, 0);
    cr_assert_eq(shown_rows()[0], 'Z');
    cr_assert(has_widget("Tile 15"));
    click("generate.open");
    click("Exact");
    cr_assert(has_widget("Flit Zither") && has_widget("Cancel"));
}

Test(rules_files, a_level_of_other_rules_is_not_called_contest_input)
{
    start();
    drop_file(scratch_file("six.json", six_rules()));
    drop_file(scratch_file("six.txt", SIX_LEVEL));
    press(SDLK_3, KMOD_CTRL);
    assert_shows("legal by its rules");
}
