#include "app/shell/command.h"
#include "draw/lessons.h"
#include "hedgehop/puzzles.h"
#include "support/cousins.h"
#include "support/harness.h"
#include "support/samples.h"

#include <string.h>

static struct lesson_list lessons;

static void free_lessons(void)
{
    lesson_list_free(&lessons);
}

static void make_lessons(const struct rules *rules, int count)
{
    struct error error;
    cr_assert(rules->puzzle->lessons->make(rules, &lessons, &error), "%s", error.message);
    cr_assert_eq(lessons.count, count);
}

TestSuite(help, .fini = free_lessons);

Test(help, f1_opens_and_closes_it)
{
    start();
    press(SDLK_F1, 0);
    assert_shows("Spring jump");
    assert_shows("Skip, Jump");
    click("The maze's rule");
    assert_shows("He turns right");
    press(SDLK_RIGHT, 0);
    assert_shows("Ctrl+Shift+S");
    press(SDLK_F1, 0);
    cr_assert_eq(app->dialogs.count, 0);
}

Test(help, opens_on_the_rules_of_the_open_puzzle)
{
    start_with_text(GARDEN);
    press(SDLK_F1, 0);
    assert_shows("He turns right");
}

Test(help, lists_every_key_of_every_command)
{
    start_with_text(CORRIDOR);
    resize(900, 600);
    press(SDLK_F1, 0);
    click("Keys");
    const char *seen = "";
    for (int page = 0; page < 5; page++) {
        seen = textf("%s%s", seen, sprig_transcript(app->ui));
        press(SDLK_PAGEDOWN, 0);
    }
    for (const struct feature *const *feature = app_features; *feature; feature++)
        for (size_t i = 0; i < (*feature)->command_count; i++) {
            const struct command *command = &(*feature)->commands[i];
            const struct label label = command_label(app, command);
            const char *row = textf("%s\n%s\n", shortcut_name(command->keys[0]).text, label.text);
            cr_expect(!command->keys[0].key || !label.text[0] || strstr(seen, row), "%s",
                      command->name);
        }
    static const char *const from_rules[] = {"Left\nWalk left\n", "Up\nClimb or walk up\n",
                                             "Shift+W\nSpring jump\n", "3\nPlay as Jump\n",
                                             "N\nNext entrance\n"};
    for (size_t i = 0; i < sizeof from_rules / sizeof *from_rules; i++)
        cr_expect(strstr(seen, from_rules[i]), "%s", from_rules[i]);
}

Test(help, starts_with_the_keys_of_the_modes_in_edit)
{
    start_with_text(CORRIDOR);
    press(SDLK_3, KMOD_CTRL);
    press(SDLK_F1, 0);
    click("Keys");
    assert_shows("Shift+P");
}

static void assert_moves_are_legal_and_end_held(const struct platform_rules *rules, int count)
{
    make_lessons(&rules->base, count);
    for (int i = 0; i < lessons.count; i++) {
        const struct grid *grid = &lessons.items[i].level.grid;
        const struct run *run = lessons.items[i].solution.runs;
        const struct move_ruling ruling =
            platform_try_move(rules, grid, run->actor, run->start, run->steps[0].move);
        cr_assert_eq(ruling.refusal, REFUSAL_NONE, "%s", lessons.items[i].title.text);
        cr_assert(point_equal(ruling.cell, run->steps[0].to));
        cr_assert(platform_is_held(rules, grid, ruling.cell), "%s", lessons.items[i].title.text);
    }
}

Test(help, each_pictured_move_is_legal_and_ends_held)
{
    assert_moves_are_legal_and_end_held(as_platform_rules(platform_puzzle.contest_rules()), 10);
}

Test(help, other_rules_get_pictures_of_their_own_moves)
{
    struct platform_rules rules = cousins_rules;
    rules.base.moves[rules.base.move_count++] = (struct move_rule){
        "swoop-left", "Swoop left", 1, STANCE_HELD, 0, 3, {{4, -4}, {0, 1}, {-4, 4}}, false};
    assert_moves_are_legal_and_end_held(&rules, 8);
    cr_assert_str_eq(lessons.items[4].title.text, "Glide");
    cr_assert_str_eq(lessons.items[7].title.text, "Swoop left");
    cr_assert_null(strstr(buffer_text(&lessons.introduction), "to the left too"));
}

Test(help, shows_the_rules_of_the_open_level)
{
    struct error error;
    struct level level = cousins_level();
    start();
    app_set_document(app, document_from_level("cousins", &level, &error));
    grid_free(&level.grid);
    press(SDLK_F1, 0);
    assert_shows("Vault");
    assert_shows("All four");
    assert_hides("Spring jump");
}

static void assert_walks_match_titles(const struct rules *rules, int hand, int other_hand)
{
    const struct run *runs[8];
    make_lessons(rules, 8);
    for (int i = 0; i < lessons.count; i++)
        runs[i] = &lessons.items[i].solution.runs[lessons.items[i].run];
    /* He comes to the crossing after two steps up. */
    cr_assert_eq(runs[0]->steps[2].move, hand);
    cr_assert_eq(runs[1]->steps[2].move, DIRECTION_UP);
    cr_assert_eq(runs[2]->steps[2].move, other_hand);
    cr_assert(runs[3]->steps[3].move == hand && runs[3]->steps[4].move == other_hand);
    cr_assert_eq(runs[4]->outcome, OUTCOME_REACHED);
    cr_assert(runs[5]->outcome == OUTCOME_LEFT &&
              runs[5]->exit == (hand == DIRECTION_RIGHT ? 1 : 0));
    cr_assert(runs[6]->outcome == OUTCOME_LEFT && runs[6]->exit == 0);
    cr_assert_eq(runs[7]->outcome, OUTCOME_BLOCKED);
}

Test(help, each_pictured_walk_does_what_its_title_says)
{
    assert_walks_match_titles(maze_puzzle.contest_rules(), DIRECTION_RIGHT, DIRECTION_LEFT);
}

Test(help, the_left_hand_gets_the_mirror_images)
{
    const struct maze_rules rules = left_hand_rules();
    assert_walks_match_titles(&rules.base, DIRECTION_LEFT, DIRECTION_RIGHT);
    cr_assert_str_eq(lessons.items[0].words.text, "He turns left if he can,");
}
