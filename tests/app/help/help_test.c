#include "app/help/lessons.h"
#include "puzzles/platform/rules.h"
#include "support/harness.h"
#include "support/samples.h"

#include <string.h>

static struct lessons lessons;

static void free_lessons(void)
{
    lessons_free(&lessons);
}

TestSuite(help, .fini = free_lessons);

Test(help, f1_opens_and_closes_it)
{
    start();
    press(SDLK_F1, 0);
    assert_shows("Ctrl+Shift+S");
    press(SDLK_RIGHT, 0);
    assert_shows("Spring jump");
    assert_shows("Skip, Jump");
    click("The maze's rule");
    assert_shows("He turns right");
    press(SDLK_F1, 0);
    cr_assert_eq(app->dialogs.count, 0);
}

Test(help, lists_every_key_of_every_command)
{
    start_with_text(CORRIDOR);
    resize(900, 600);
    press(SDLK_F1, 0);
    const char *seen = "";
    for (int page = 0; page < 5; page++) {
        seen = textf("%s%s", seen, sprig_transcript(app->ui));
        press(SDLK_PAGEDOWN, 0);
    }
    for (const struct feature *const *feature = app_features; *feature; feature++)
        for (size_t i = 0; i < (*feature)->command_count; i++) {
            const struct command *command = &(*feature)->commands[i];
            const char *row =
                textf("%s\n%s\n", shortcut_name(command->keys[0]).text, command->label);
            cr_expect(!command->keys[0].key || strstr(seen, row), "%s", command->name);
        }
}

Test(help, starts_with_the_keys_of_the_modes_in_edit)
{
    start_with_text(CORRIDOR);
    press(SDLK_3, KMOD_CTRL);
    press(SDLK_F1, 0);
    assert_shows("Shift+P");
}

Test(help, each_pictured_move_is_legal_and_ends_held)
{
    const struct platform_rules *rules = &platform_contest_rules;
    struct error error;
    cr_assert(lessons_of_moves(&lessons, &error));
    cr_assert_eq(lessons.count, 10);
    for (size_t i = 0; i < lessons.count; i++) {
        const struct grid *grid = &lessons.items[i].diorama.level.grid;
        const struct run *run = lessons.items[i].diorama.solution.runs;
        const struct move_ruling ruling =
            platform_try_move(rules, grid, run->actor, run->start, run->steps[0].move);
        cr_assert_eq(ruling.refusal, REFUSAL_NONE, "%s", lessons.items[i].title.text);
        cr_assert(point_equal(ruling.cell, run->steps[0].to));
        cr_assert(platform_is_held(rules, grid, ruling.cell), "%s", lessons.items[i].title.text);
    }
}

Test(help, each_pictured_walk_does_what_its_title_says)
{
    struct error error;
    cr_assert(lessons_of_mazes(&lessons, &error));
    const struct run *runs[8];
    cr_assert_eq(lessons.count, 8);
    for (size_t i = 0; i < lessons.count; i++)
        runs[i] = lessons.items[i].diorama.solution.runs;
    /* He comes to the crossing after two steps up. */
    cr_assert_eq(runs[0]->steps[2].move, DIRECTION_RIGHT);
    cr_assert_eq(runs[1]->steps[2].move, DIRECTION_UP);
    cr_assert_eq(runs[2]->steps[2].move, DIRECTION_LEFT);
    cr_assert(runs[3]->steps[3].move == DIRECTION_RIGHT &&
              runs[3]->steps[4].move == DIRECTION_LEFT);
    cr_assert_eq(runs[4]->outcome, OUTCOME_REACHED);
    cr_assert(runs[5]->outcome == OUTCOME_LEFT && runs[5]->exit == 1);
    cr_assert(runs[6]->outcome == OUTCOME_LEFT && runs[6]->exit == 0);
    cr_assert_eq(runs[7]->outcome, OUTCOME_BLOCKED);
}
