#include "app/rules/rules.h"
#include "hedgehop/puzzles.h"
#include "steps.h"

#include <string.h>

#define LEDGE "8 2\nCThsj..F\n=====..=\n"

static void start_on_ledge(void)
{
    start_with_text(LEDGE);
    open_rules_tab();
    cr_assert_str_eq(answer(), "HOP CT\nSKIP CT\nJUMP CFT\n");
}

Test(rules_tab, a_move_shaped_by_clicks_changes_the_answer_and_is_marked)
{
    start_on_ledge();
    click("Add a move");
    click("Cell 3, 0");
    cr_assert_str_eq(answer(), "HOP CFT\nSKIP CT\nJUMP CFT\n");
    cr_assert_str_eq(comparison_answer(&app->comparison), "HOP CT\nSKIP CT\nJUMP CFT\n");
    for (size_t run = 0; run < 9; run++)
        cr_assert_eq(comparison_marks(&app->comparison, run), run == 1);
    assert_shows("Rules (unsaved): My rules");
    click("Skip, to the left");
    cr_assert_str_eq(answer(), "HOP CFT\nSKIP CT\nJUMP CFT\n");
    click("Skip, to the right");
    cr_assert_str_eq(answer(), "HOP CFT\nSKIP CFT\nJUMP CFT\n");
    for (int i = 0; i < 4; i++)
        click("undo");
    cr_assert_eq(rules_in_force(), platform_puzzle.contest_rules());
    cr_assert_str_eq(title(), "case.txt - Hedgehop");
}

Test(rules_tab, the_board_shows_the_route_that_a_click_changed_unless_one_was_chosen)
{
    start_on_ledge();
    click("Add a move");
    click("Cell 3, 0");
    cr_assert_eq(app->playback.runs[0], rules_run_index(rules_in_force(), 0, 1));
    click("Jump to the Cup");
    click("Skip, to the right");
    cr_assert_eq(app->playback.runs[0], rules_run_index(rules_in_force(), 2, 0));
}

Test(rules_tab, a_change_taken_back_by_hand_leaves_the_contests_rules)
{
    start_on_ledge();
    click("World");
    click("The bottom is a floor");
    cr_assert_str_eq(answer(), "HOP CFT\nSKIP CT\nJUMP CFT\n");
    click("The bottom is a floor");
    cr_assert_eq(rules_in_force(), platform_puzzle.contest_rules());
}

Test(rules_tab, what_a_rules_file_may_not_say_is_refused_in_words)
{
    start_on_ledge();
    click("Cell 1, 0");
    assert_shows("A move needs a cell to end in");
    click("Held");
    assert_shows("A move needs one of these");
    retype("Move's name", "skip");
    assert_shows("a second move called \"skip\"");
    type("ping");
    cr_assert_geq(rules_find_move(rules_in_force(), "skipping-left"), 0);
    cr_assert_str_eq(answer(), "HOP CT\nSKIP CT\nJUMP CFT\n");
}

Test(rules_tab, typing_a_name_is_one_step)
{
    start_on_ledge();
    click("Brothers");
    retype("Name of h", "B");
    type("ig ");
    type("Émile");
    cr_assert_str_eq(answer(), "BIG ÉMILE CT\nSKIP CT\nJUMP CFT\n");
    click("undo");
    cr_assert_not(document_can_undo(app->document));
    cr_assert_str_eq(rules_in_force()->actors[0].name, "Hop");
}

Test(rules_tab, a_new_brother_is_placed_with_a_click_and_saved_with_the_level)
{
    start_on_ledge();
    click("Brothers");
    click("Add a brother");
    click_cell(5, 0);
    click("Letter d");
    click("b");
    cr_assert_str_eq(shown_rows(), "CThsjb.F/=====..=");
    press(SDLK_ESCAPE, 0);
    click("file.save");
    choose_path(scratch_path("four.json"));
    cr_assert_str_eq(contents_of(scratch_path("case.txt"), NULL), "8 2\nCThsjb.F\n=====..=\n");
    cr_assert_not_null(strstr(contents_of(scratch_path("four.json"), NULL),
                              "\"b\", \"name\": \"Dash\", \"moves\": [\"walk\", \"climb-up\""));
    cr_assert_not(document_is_dirty(app->document));
}

Test(rules_tab, removing_a_brother_who_stands_in_the_cases_asks_first)
{
    start_with_text(LEDGE LEDGE "3 1\nh.C\n");
    open_rules_tab();
    click("Brothers");
    click("Remove Skip");
    assert_shows("Skip (s) stands in 2 of the 3 open cases.\nEach such cell will become clear.");
    click("Cancel");
    cr_assert_not(document_is_dirty(app->document));
    click("Remove Skip");
    click("Remove");
    cr_assert_str_eq(shown_rows(), "CTh.j..F/=====..=");
    cr_assert_str_eq(answer(), "HOP CT\nJUMP CFT\n");
    click("undo");
    cr_assert_str_eq(shown_rows(), "CThsj..F/=====..=");
}

Test(rules_tab, turns_and_sight_change_the_walk)
{
    start_with_text(FORK_MAZE);
    open_rules_tab();
    const struct run *run = &app_result(app)->solution.runs[0];
    cr_assert(run->outcome == OUTCOME_REACHED && run->moves == 5);
    click("East");
    cr_assert_eq(app_result(app)->solution.runs[0].moves, 7);
    click("East");
    click("At any distance");
    retype("Cells away", "1");
    cr_assert_eq(app_result(app)->solution.runs[0].moves, 6);
    click("Turn left sooner");
    click("Turn left sooner");
    cr_assert_eq(app_result(app)->solution.runs[0].outcome, OUTCOME_LEFT);
    cr_assert(comparison_marks(&app->comparison, 0));
}
