#include "app/play/play.h"
#include "app/play/play_internal.h"
#include "support/cousins.h"
#include "support/grids.h"
#include "support/harness.h"

#include <string.h>

/* Hop can fetch the Cup, and then drop to the Flag; beyond that is the pit. */
#define LEDGE "8 5\nCh...=sj\n==...===\n.....=T.\nF....===\n===.....\n"
#define HALL "12 3\n............\nh.........sj\n============\n"
#define FORK "5 5\nXXEXX\nX   X\nXXX E\nXG  X\nXXXXX\n0 0\n"

static void start_playing(const char *text)
{
    start_with_text(text);
    resize(900, 600);
    press(SDLK_2, KMOD_CTRL);
    press(SDLK_1, 0);
}

static void assert_is_at(int x, int y)
{
    const struct point at = session_position(&app->play->session);
    cr_assert(at.x == x && at.y == y, "he is at %d, %d", at.x, at.y);
}

Test(play, keys_pressed_during_an_animation_all_count)
{
    start_playing(HALL);
    for (int i = 0; i < 6; i++)
        press(SDLK_RIGHT, 0);
    cr_assert_not(play_has_arrived(app->play));
    pass_time(2);
    assert_is_at(6, 1);
    assert_shows("6 moves");
}

Test(play, a_held_key_does_not_run_ahead_of_the_picture)
{
    start_playing(HALL);
    key_down(SDLK_RIGHT, 0);
    const SDL_Event repeat = {.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.sym = SDLK_RIGHT}};
    send_event(repeat);
    assert_is_at(1, 1);
    pass_time(0.5);
    send_event(repeat);
    assert_is_at(2, 1);
}

/* Presses each move's key from the start, and finds that move made or refused. */
static void try_every_key(void)
{
    const struct play *play = app->play;
    const size_t first = play->session.run.step_count;
    for (int move = 1; move < play->session.rules->move_count; move++) {
        const struct shortcut key = play->keys[move]->keys[0];
        const bool allowed = session_allows(&play->session, move);
        press(key.key, key.modifiers);
        cr_assert_eq(allowed ? play->session.run.steps[first].move : play->reply.refused, move);
        press(SDLK_r, 0);
    }
}

Test(play, every_move_has_a_key_and_a_button)
{
    static const char *const names[] = {"←", "→", "↑",  "↓",  "W",  "Q",  "E",
                                        "A", "D", "⇧A", "⇧D", "⇧Q", "⇧E", "⇧W"};
    start_playing("7 6\nhs....C\n.......\n...j...\n...#...\n.......\n=======\n");
    click("play.actor_3");
    cr_assert_null(app->play->keys[0], "the fall is never chosen");
    for (int move = 1; move < app->play->session.rules->move_count; move++) {
        const struct command *command = app->play->keys[move];
        cr_assert_str_eq(play_key_name(command).text, names[move - 1]);
        cr_assert(has_widget(command->name));
        assert_shows(names[move - 1]);
        cr_assert_eq(session_allows(&app->play->session, move), strcmp(names[move - 1], "↑") != 0);
    }
    try_every_key();
}

static void start_playing_under(const struct rules *rules, const char *rows)
{
    struct error error;
    struct level level = level_under(rules, grid_of(rows));
    start();
    resize(900, 600);
    struct document *document = document_from_level("cousins", &level, &error);
    cr_assert_not_null(document, "%s", error.message);
    grid_free(&level.grid);
    app_set_document(app, document);
    press(SDLK_2, KMOD_CTRL);
}

Test(play, other_rules_bring_their_own_actors_goals_and_keys)
{
    start_playing_under(&cousins_rules.base, COUSINS_ROWS);
    press(SDLK_3, 0);
    assert_shows("Steer Newt");
    assert_shows("Moon");
    assert_shows("Bee has it");
    press(SDLK_d, 0);
    assert_is_at(10, 7);
    click("play.actor_4");
    assert_shows("Steer Owl");
    try_every_key();
    press(SDLK_5, 0);
    cr_assert_eq(app->play->session.run.actor, COUSIN_OWL);
    press(SDLK_F1, 0);
    click("Keys");
    assert_shows("Dash right");
    assert_hides("Hop left");
}

Test(play, each_of_the_most_moves_gets_a_key_though_all_go_one_way)
{
    static struct platform_rules rules;
    rules = cousins_rules;
    for (int move = 1; move < RULES_MOST_MOVES; move++)
        rules.base.moves[move] =
            (struct move_rule){"leap",
                               "Leap",
                               1,
                               STANCE_HELD,
                               0,
                               2,
                               {{move % 4, -1 - move / 4 % 4}, {1 + move / 16, -1}},
                               false};
    rules.base.move_count = RULES_MOST_MOVES;
    start_playing_under(&rules.base, "......../......../......../......../a......K/========");
    press(SDLK_1, 0);
    try_every_key();
    for (int move = 1; move < RULES_MOST_MOVES; move++) {
        const struct command *key = app->play->keys[move];
        cr_assert_not(play_is_arrow(key), "an arrow would point the wrong way");
        cr_assert(has_widget(key->name), "%s is out of view", key->name);
        assert_shows(textf("\n%s\n", play_key_name(key).text));
    }
    click("play.shift_e");
    cr_assert_eq(app->play->session.run.steps[0].move, 2);
}

Test(play, a_refusal_shows_the_cell_and_the_rule)
{
    start_playing(LEDGE);
    press(SDLK_d, 0);
    assert_shows("Hop cannot skip: only Skip and Jump have that move.");
    press(SDLK_2, 0);
    press(SDLK_a, 0);
    assert_shows("Skip left would pass through the platform at (5,0)");
    cr_assert(point_equal(app->play->reply.fault, (struct point){5, 0}));
    click_cell(6, 1);
    assert_shows("He cannot enter the platform at (6,1).");
    click_cell(0, 3);
    assert_shows("There is no way to (0,3) from here.");
    assert_is_at(6, 0);
}

Test(play, a_click_takes_the_shortest_way_and_undo_takes_it_back)
{
    start_playing(LEDGE);
    move_to(pixel_of_cell(0, 3));
    assert_shows("3 moves from here");
    click_cell(0, 3);
    pass_time(3);
    assert_shows("No goal that is left can be reached");
    assert_shows("lost from here");
    press(SDLK_z, KMOD_CTRL);
    assert_is_at(1, 0);
    press(SDLK_y, KMOD_CTRL);
    assert_is_at(0, 3);
    click_cell(3, 3);
    pass_time(3);
    assert_shows("Hop has fallen into the pit");
    click("play.restart");
    assert_is_at(1, 0);
    cr_assert_not(document_can_undo(app->document));
    cr_assert_str_eq(title(), "case.txt - Hedgehop");
}

Test(play, a_hint_and_the_best_possible)
{
    start_playing(LEDGE);
    assert_shows("best possible 5");
    click("play.hint");
    assert_shows("Walk left. That way the Cup is 1 move away.");
    click("play.LEFT");
    click_cell(0, 3);
    pass_time(3);
    assert_shows("Hop has the Cup and the Flag in 5 moves: the best possible.");
}

Test(play, the_game_outlasts_a_visit_to_edit_but_not_a_change)
{
    start_playing(HALL);
    press(SDLK_RIGHT, 0);
    press(SDLK_3, KMOD_CTRL);
    press(SDLK_2, KMOD_CTRL);
    assert_is_at(1, 1);

    press(SDLK_3, KMOD_CTRL);
    struct error error;
    cr_assert(document_begin_edit(app->document, 0, &error));
    document_set_cell(app->document, (struct point){1, 1}, PLATFORM_SOLID);
    document_commit_edit(app->document);
    press(SDLK_2, KMOD_CTRL);
    press(SDLK_z, KMOD_CTRL);
    press(SDLK_RIGHT, 0);
    assert_shows("would end in the platform at (1,1)");
}

Test(play, each_brother_keeps_his_run_until_the_case_changes)
{
    start_playing(HALL);
    press(SDLK_RIGHT, 0);
    press(SDLK_RIGHT, 0);
    press(SDLK_2, 0);
    press(SDLK_LEFT, 0);
    press(SDLK_1, 0);
    assert_shows("2 moves");
    press(SDLK_z, KMOD_CTRL);
    assert_is_at(1, 1);
    press(SDLK_2, 0);
    assert_is_at(9, 1);

    press(SDLK_3, KMOD_CTRL);
    click_cell(5, 0);
    press(SDLK_2, KMOD_CTRL);
    assert_is_at(10, 1);
    press(SDLK_1, 0);
    assert_is_at(0, 1);
}

Test(play, a_goal_on_the_way_into_the_pit_counts)
{
    start_playing("6 3\nFh.=sj\n==C===\n==.=T=\n");
    press(SDLK_RIGHT, 0);
    pass_time(3);
    assert_shows("Hop has collected the Cup on his way into the pit, and that counts.");
    cr_assert_eq(app->play->session.run.outcome, OUTCOME_REACHED);
    press(SDLK_r, 0);
    click_cell(0, 0);
    click_cell(2, 1);
    pass_time(3);
    assert_shows("the Cup and the Flag in 3 moves: the best possible.");
}

Test(play, why_leads_back_to_the_game)
{
    start_playing(LEDGE);
    press(SDLK_LEFT, 0);
    click("why 3");
    assert_shows("Platforms wall the Treasure off");
    press(SDLK_ESCAPE, 0);
    cr_assert_eq(app->mode, &play_mode);
    assert_is_at(0, 0);
}

Test(play, a_draft_or_a_missing_brother_says_what_to_do)
{
    start_playing("3 2\nsC.\n===\n");
    assert_shows("He is not in this level");
    press(SDLK_2, 0);
    assert_is_at(0, 0);
    start_playing("3 2\nhhC\n===\n");
    press(SDLK_RIGHT, 0);
    click_cell(2, 0);
    assert_shows("nothing to play");
}

Test(play, a_maze_notes_where_he_parts_from_the_rule)
{
    start_playing(FORK);
    click_cell(2, 0);
    assert_shows("Entrance 1 of 2");
    press(SDLK_f, 0);
    press(SDLK_DOWN, 0);
    assert_shows("The hedge at (2,2) is in the way");
    press(SDLK_RIGHT, 0);
    pass_time(1);
    assert_shows("At (2,1) you parted from the right-hand rule");
    click_cell(1, 3);
    pass_time(2);
    assert_shows("He has found the goal in 4 steps");
    click("play.next");
    assert_is_at(4, 2);
}

static bool has_guide(void)
{
    return play_guide(app->play) != NULL;
}

/* All six markers stand in a row on its floor. */
static void start_playing_on_a_plain(int width, int height)
{
    struct buffer text = {0};
    buffer_printf(&text, "%d %d\n", width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            buffer_putc(&text, *(y == height - 1            ? "="
                                 : y == height - 2 && x < 6 ? &"hsjFTC"[x]
                                                            : "."));
        buffer_putc(&text, '\n');
    }
    start_playing(buffer_text(&text));
    buffer_free(&text);
}

Test(play, a_large_level_is_played_while_its_guide_is_worked_out)
{
    start_playing_on_a_plain(200, 100);
    press(SDLK_2, 0);
    press(SDLK_1, 0);
    press(SDLK_RIGHT, 0);
    assert_is_at(1, 98);
    wait_until(has_guide);
    pass_time(0.1);
    assert_shows("best possible 5");
}

static bool is_playing(void)
{
    return app->play->timeline != NULL;
}

static bool has_stopped_seeking(void)
{
    return !app->play->way_job;
}

Test(play, on_a_huge_level_the_way_is_found_in_the_background_and_the_last_request_counts)
{
    start_playing_on_a_plain(300, 300);
    wait_until(is_playing);
    press(SDLK_1, 0);
    play_go_to(app, (struct point){2, 298});
    wait_until(has_stopped_seeking);
    assert_is_at(2, 298);

    play_go_to(app, (struct point){0, 298});
    play_go_to(app, (struct point){4, 298});
    wait_until(has_stopped_seeking);
    assert_is_at(4, 298);

    play_go_to(app, (struct point){9, 9});
    wait_until(has_stopped_seeking);
    pass_time(0.1);
    assert_shows("There is no way to (9,9) from here.");

    play_go_to(app, (struct point){9, 9});
    play_try_move(app, session_move_toward(&app->play->session, (struct point){3, 298}));
    wait_until(has_stopped_seeking);
    assert_is_at(3, 298);
    cr_assert_eq(app->play->reply.text.size, 0);
    play_go_to(app, (struct point){9, 9}); /* and the window closes meanwhile */
}

Test(play, a_move_that_only_some_have_both_ways_is_named_by_its_side)
{
    start();
    drop_file(scratch_file(
        "sides.json",
        "{\"version\": 1, \"kind\": \"platform\", \"name\": \"Sides\", \"brothers\": ["
        "{\"symbol\": \"a\", \"name\": \"Ambidexter\", \"moves\": [\"walk\", \"leap\"]},"
        "{\"symbol\": \"b\", \"name\": \"Bartholomew\", \"moves\": [\"walk\"]},"
        "{\"symbol\": \"r\", \"name\": \"Righty\", \"moves\": [\"walk-right\"]}],"
        "\"goals\": [{\"symbol\": \"C\", \"name\": \"Cup\"}],"
        "\"moves\": [{\"name\": \"walk\", \"cells\": [[1, 0]], \"mirrored\": true},"
        "{\"name\": \"leap\", \"cells\": [[2, 0]]}]}"));
    drop_file(scratch_file("sides.txt", "4 2\nabrC\n====\n"));
    press(SDLK_2, KMOD_CTRL);
    press(SDLK_1, 0);
    cr_assert_eq(middle_of(app->play->keys[1]->name).y, middle_of(app->play->keys[2]->name).y);
    assert_hides("Walk left");
    press(SDLK_3, 0);
    assert_shows("Walk left");
    assert_shows("Walk right");
    assert_shows("2 others have it");
}
