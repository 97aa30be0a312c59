/* Working through the gallery. */
#include "app/course/course.h"
#include "app/files/files.h"
#include "app/play/play.h"
#include "app/play/play_internal.h"
#include "support/harness.h"
#include "support/samples.h"

static void play_example(const char *name)
{
    start();
    click("Play");
    click(name);
}

static void win_by_hints(void)
{
    const struct play *play = app->play;
    for (int move; (move = guide_hint(play_guide(play), &play->session).move) != NO_MOVE;)
        play_try_move(app, move);
    pass_time(0.02);
}

Test(course, a_level_states_its_title_and_aim_clear_of_the_board)
{
    play_example("Stepping stones");
    assert_shows("2. Stepping stones");
    assert_shows("As Skip, collect the Cup and the Flag.");
    cr_assert_leq(app->notice.until, app->screen.now);
    press(SDLK_1, 0);
    assert_shows("Hop can reach no goal");
}

Test(course, a_win_is_remembered_and_only_a_better_one_replaces_it)
{
    play_example("First steps");
    press(SDLK_LEFT, 0);
    win_by_hints();
    assert_shows("Your best: 47 moves");
    press(SDLK_r, 0);
    win_by_hints();
    assert_shows("Your best: 45 moves");
    play_example("First steps");
    press(SDLK_LEFT, 0);
    win_by_hints();
    assert_shows("Your best: 45 moves");
    press(SDLK_2, 0);
    assert_hides("Your best");
    click("file.close");
    assert_shows("✓ Hop · 45 moves");
    assert_shows("1 of 40 won");
}

Test(course, only_the_levels_own_brother_earns_its_tick)
{
    play_example("First steps");
    assert_hides("For the tick");
    press(SDLK_3, 0);
    win_by_hints();
    assert_shows("Your best");
    assert_shows("For the tick, win as Hop.");
    click("file.close");
    assert_hides("✓ Jump");
    click("First steps");
    win_by_hints();
    press(SDLK_3, 0);
    assert_hides("For the tick");
    click("file.close");
    assert_shows("1 of 40 won");
}

Test(course, every_level_can_be_won_and_leads_to_the_next_in_play)
{
    struct example examples[EXAMPLES_MOST];
    const size_t count = examples_list(examples);
    play_example("First steps");
    resize(900, 600);
    for (size_t i = 0; i < count; i++) {
        cr_assert_eq(app->mode, &play_mode);
        assert_shows(textf("%zu. %s", i + 1, examples[i].title.text));
        win_by_hints();
        cr_expect(shows("Your best"), "%s", examples[i].title.text);
        cr_assert_eq(has_widget("level.next"), i + 1 < count);
        press(SDLK_RETURN, 0);
    }
    start();
    assert_shows("40 of 40 won");
}

Test(course, a_changed_level_or_other_rules_earn_no_tick)
{
    play_example("A first walk");
    press(SDLK_3, KMOD_CTRL);
    press(SDLK_x, 0);
    cr_assert_null(course_example(app));
    press(SDLK_z, KMOD_CTRL);
    cr_assert_not_null(course_example(app));
    struct rules_origin origin;
    struct error error;
    cr_assert(rules_origin_load(&origin, "left-hand", &error));
    files_choose_rules(app, &origin);
    press(SDLK_2, KMOD_CTRL);
    win_by_hints();
    cr_assert_eq(app->play->session.run.outcome, OUTCOME_REACHED);
    cr_assert_eq(app->settings.record_count, 0);
}

Test(course, walking_in_a_loop_is_no_win)
{
    start_with_file(source_path("levels/variants/roundabout.txt"));
    struct rules_origin origin;
    struct error error;
    cr_assert(rules_origin_load(&origin, "straight-on", &error));
    files_choose_rules(app, &origin);
    press(SDLK_2, KMOD_CTRL);
    for (int step = 0; step < 200 && !session_is_over(&app->play->session); step++)
        press(SDLK_f, 0);
    cr_assert_eq(app->play->session.run.outcome, OUTCOME_LOOPED);
    cr_assert_not_null(course_example(app));
    cr_assert_eq(app->settings.record_count, 0);
}

Test(course, a_challenge_opens_in_play_and_a_click_makes_one_move)
{
    start();
    while (!has_widget("Last things first"))
        press(SDLK_DOWN, 0);
    press(SDLK_RETURN, 0);
    assert_shows("21. Last things first");
    click_cell(18, 1);
    cr_assert_eq(app->play->session.run.moves, 0);
    assert_shows("one move at a time");
    click_cell(13, 4);
    cr_assert_eq(app->play->session.run.moves, 1);
}

Test(course, a_challenge_for_a_walker_opens_in_predict)
{
    start();
    while (!has_widget("Six suspects"))
        press(SDLK_DOWN, 0);
    click("Six suspects");
    assert_shows("Which entrances work?");
    assert_hides("3 out of 6");
}

Test(course, in_a_file_the_next_level_is_the_next_case)
{
    start_with_text(CORRIDOR DROP);
    press(SDLK_RETURN, 0);
    press(SDLK_2, KMOD_CTRL);
    assert_shows("Level 1 of 2");
    click("level.next");
    cr_assert(app->case_index == 1 && app->mode == &play_mode);
}

Test(course, arrows_move_through_the_gallery)
{
    static const SDL_Keycode keys[] = {SDLK_RIGHT, SDLK_LEFT, SDLK_RIGHT, SDLK_RIGHT, SDLK_DOWN,
                                       SDLK_DOWN,  SDLK_DOWN, SDLK_UP,    SDLK_LEFT,  SDLK_RETURN};
    start();
    assert_shows("HOP CFT means");
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        press(keys[i], 0);
    assert_shows("12. The island");
}
