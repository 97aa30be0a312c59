#include "app/rules/rules_internal.h"
#include "app/watch/watch.h"
#include "draw/look.h"
#include "hedgehop/puzzles.h"
#include "steps.h"
#include "support/cousins.h"
#include "support/shell.h"

Test(compare_rules, a_maze_has_the_left_hand_one_click_away)
{
    start_with_text(FORK_MAZE);
    click("rules.compare");
    const struct run *right = playback_run(&app->playback);
    const struct run *left = playback_run(&app->comparison.playback);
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
                          timeline_duration(app->comparison.playback.timelines[0])));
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

Test(compare_rules, a_contest_level_starts_without_the_move_that_it_needs)
{
    start_with_text("9 3\n=========\nCThjs...F\n=====.===\n");
    press(SDLK_k, KMOD_CTRL);
    cr_assert_str_eq(answer(), "HOP CT\nSKIP CFT\nJUMP CFT\n");
    cr_assert_str_eq(app->rival.rules->name, "Without skip");
    cr_assert_str_eq(comparison_answer(&app->comparison), "HOP CT\nSKIP CT\nJUMP CFT\n");
    cr_assert_eq(app->playback.runs[0], rules_run_index(rules_in_force(), 1, 1));
    assert_hides("absent");
    click("Other rules");
    cr_assert_not(has_widget("Without walk"));
    click("Without long jump");
    cr_assert_str_eq(comparison_answer(&app->comparison), answer());
}

Test(compare_rules, rules_with_none_of_the_contests_brothers_start_without_one_of_their_moves)
{
    struct level level = cousins_level();
    start_with_level(&level);
    grid_free(&level.grid);
    press(SDLK_k, KMOD_CTRL);
    cr_assert_str_eq(app->rival.rules->name, "Without dash");
    cr_assert_str_eq(comparison_answer(&app->comparison), "ANT R\nBEE KR\nNEWT R\nOWL KRW\n");
    assert_hides("absent");
}

Test(compare_rules, a_route_that_both_rules_have_is_shown_before_one_that_is_absent)
{
    start();
    drop_file(scratch_file("six.json", rules_bundled_text("six-friends")));
    drop_file(scratch_file("six.txt", "14 2\npbdXAKCThsj.F.\n===========.==\n"));
    press(SDLK_k, KMOD_CTRL);
    cr_assert_eq(app->rival.rules, platform_puzzle.contest_rules());
    cr_assert_not_null(playback_run(&app->comparison.playback));
    assert_hides("Lacks him");
    app_pick_run(app, rules_run_index(rules_in_force(), 3, 0));
    pass_time(0.1);
    assert_shows("Lacks him or his goal");
}

Test(compare_rules, a_clicker_steps_it_and_the_caption_names_both_rules)
{
    start_with_text(FORK_MAZE FORK_MAZE);
    click("rules.compare");
    click("Overlaid");
    press(SDLK_F11, 0);
    press(SDLK_PAGEDOWN, 0);
    pass_time(1);
    cr_assert_eq(app->case_index, 0);
    cr_assert_gt(app->playback.time, 0);
    assert_shows("A · Right-Hand Rule: ");
    assert_shows("B · Left-Hand Rule: ");
}

Test(compare_rules, the_other_route_has_no_brothers_colour)
{
    const SDL_Color other = screen_color(OTHER_RULES_COLOR);
    for (int actor = 0; actor < RULES_MOST_ACTORS; actor++) {
        const SDL_Color own =
            screen_color(look_actor_color(platform_puzzle.contest_rules(), actor, THEME_SCREEN));
        cr_assert_gt(hypot(hypot(own.r - other.r, own.g - other.g), own.b - other.b), 100);
    }
}

static const char *write_rival(const char *turns)
{
    return scratch_file(
        "rival.json",
        textf("{\"version\": 1, \"kind\": \"maze\", \"name\": \"Ours\", \"turns\": [%s]}", turns));
}

Test(compare_rules, the_other_rules_file_is_reloaded_while_it_is_on_show)
{
    start();
    SDL_SetClipboardText(FORK_MAZE);
    press(SDLK_v, KMOD_CTRL);
    press(SDLK_k, KMOD_CTRL);
    click("Other rules");
    click("A rules file…");
    choose_path(write_rival("\"right\", \"ahead\", \"left\", \"back\""));
    pass_time(1);
    assert_shows("0 differences");
    write_rival("\"left\", \"ahead\", \"right\", \"back\" ");
    pass_time(1);
    assert_shows("Reloaded rival.json");
    assert_shows("2 differences");
    write_rival("left");
    pass_time(1);
    assert_shows("rival.json has changed on disk, but cannot be read");
    assert_shows("2 differences");
    click("Done");
    write_rival("\"back\"");
    pass_time(1);
    assert_hides("Reloaded");
}

Test(compare_rules, running_keeps_both_walkers_in_sight)
{
    start_with_text(shell("hedgehop generate maze --seed 3").out);
    resize(900, 600);
    press(SDLK_k, KMOD_CTRL);
    press(SDLK_SPACE, 0);
    pass_time(1);
    cr_assert(app->playback.playing && camera_shows_all(&app->canvas.camera));
}
