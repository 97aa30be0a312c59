#include "app/watch/watch.h"
#include "support/cousins.h"
#include "support/harness.h"

static void start_with_cousins(const struct rules *rules)
{
    struct level level = cousins_level();
    level = level_under(rules, level.grid);
    start_with_level(&level);
    grid_free(&level.grid);
    resize(900, 600);
}

Test(results, the_table_has_the_actors_and_goals_of_the_rules)
{
    const struct rules *rules = &cousins_rules.base;
    start_with_cousins(rules);
    for (int actor = 0; actor < COUSIN_COUNT; actor++)
        for (int goal = 0; goal < PRIZE_COUNT; goal++)
            cr_assert(has_widget(
                textf("%s to the %s", rules->actors[actor].name, rules->goals[goal].name)));
    click("Owl to the Wand");
    cr_assert_eq(playback_run(&app->playback)->actor, COUSIN_OWL);
    cr_assert_eq(playback_run(&app->playback)->goal, PRIZE_WAND);
    click("Newt");
    cr_assert_eq(app->playback.count, 2);
}

Test(results, the_output_follows_the_rules)
{
    start_with_cousins(&cousins_rules.base);
    assert_shows("OWL KRW");
    click("copy.case");
    cr_assert_str_eq(clipboard(), COUSINS_ANSWER);
}

Test(results, without_an_explainer_or_a_game_there_is_no_why_and_no_play)
{
    struct platform_rules rules = cousins_rules;
    struct puzzle bare = *rules.base.puzzle;
    bare.explainer = NULL;
    bare.game = NULL;
    rules.base.puzzle = &bare;
    start_with_cousins(&rules.base);
    click("Ant to the Moon");
    cr_assert_eq(app->mode, &watch_mode);
    assert_shows("There is no route.");
    assert_hides("why?");
    click("show.traps");
    cr_assert_not(has_widget("mode.play"));
    press(SDLK_2, KMOD_CTRL);
    cr_assert_eq(app->mode, &watch_mode);
    stop();
}

Test(results, a_narrow_table_says_no_and_asks_why_only_under_the_pointer)
{
    start_with_text("14 2\nhsj..CFT......\n===...========\n");
    click("Rules in force");
    click("Six Friends");
    resize(900, 600);
    assert_shows("\n✗\n");
    assert_hides("\n?\n✗");
    move_to(middle_of("Pounce to the Cup"));
    assert_shows("\n?\n✗");
}

Test(results, a_walk_of_no_steps_ends_before_the_first)
{
    start_with_text("3 3\nEXX\nXGX\nXXX\n");
    assert_shows("Has no way in\nbefore his first step");
}
