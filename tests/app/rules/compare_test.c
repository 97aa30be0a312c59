#include "app/rules/rules_internal.h"
#include "app/watch/watch.h"
#include "steps.h"

Test(compare_rules, a_maze_has_the_left_hand_one_click_away)
{
    start_with_text(FORK_MAZE);
    click("rules.compare");
    const struct run *right = playback_run(&app->playback);
    const struct run *left = playback_run(&app->rules->comparison.playback);
    cr_assert(point_equal(right->start, left->start));
    cr_assert_neq(right->outcome, left->outcome);
    cr_assert_gt(app->canvas.second_view.width, 0);
    assert_shows("2 differences");
    click("Overlaid");
    cr_assert_eq(app->canvas.second_view.width, 0);
    click("Done");
    cr_assert_eq(app->mode, &watch_mode);
    cr_assert_not(document_can_undo(app->document));
}

Test(compare_rules, playing_lasts_as_long_as_the_longer_walk)
{
    start_with_text(FORK_MAZE);
    click("rules.compare");
    for (int entrance = 1; entrance <= 2; entrance++) {
        click(textf("Both: Entrance %d", entrance));
        press(SDLK_END, 0);
        cr_assert_eq(app->playback.time,
                     fmax(timeline_duration(app->playback.timelines[0]),
                          timeline_duration(app->rules->comparison.playback.timelines[0])));
    }
}

Test(compare_rules, the_other_rules_may_be_a_file_with_other_brothers)
{
    start_with_text("6 2\nhsjCFT\n======\n");
    press(SDLK_k, KMOD_CTRL);
    click("Other rules");
    click("A rules file…");
    choose_path(scratch_file("six.json", six_rules()));
    assert_shows("absent");
    assert_shows("9 differences");
    cr_assert_str_eq(shown_rows(), "hsjCFT/======");
}
