/* A program's printed positions, played in the verdict. */
#include "app/test_program/test_program.h"
#include "support/assertions.h"
#include "support/harness.h"
#include "support/shell.h"

static bool shows_verdict(void)
{
    return app->mode == &verdict_mode;
}

static const struct verdict_view *judge_in_window(const char *command)
{
    start();
    struct test_form *form = &app->test_program->form;
    snprintf(form->seed, sizeof form->seed, "1");
    form->seconds = 1000;
    click("test.open");
    type(command);
    press(SDLK_RETURN, 0);
    wait_until(shows_verdict);
    pass_time(0.1);
    return &app->test_program->verdict;
}

Test(ghost, shows_each_printed_line_and_is_read_as_the_user_says)
{
    const struct verdict_view *view =
        judge_in_window("env 'TELLS=step @n: row @Y col @X' " SUBJECTS "/walker no-sight");
    assert_shows("step 0: row");
    assert_hides("step 1: row");
    press(SDLK_RIGHT, 0);
    assert_shows("step 1: row");
    assert_hides("step 0: row");
    assert_shows("where he sees the goal");

    click("Its prints");
    assert_shows("Read as row, column from 1, which fits best.");
    click("Go to the first fault");
    cr_assert_eq(ghost_step_at(&view->ghost, view->time), view->ghost.part.parts_at);
    const struct point start = view->ghost.part.steps[0]->at;
    click("0");
    assert_shows("Read as row, column from 0, though");
    cr_assert(point_equal(view->ghost.part.steps[0]->at, (struct point){start.x + 1, start.y + 1}));
    click("x, y");
    click("test.copy");
    assert_contains(clipboard(), "Read as x, y from 0, though");

    click("Route");
    assert_shows("In your program");
    pass_time(12);
    cr_assert_eq(pass_time(1), 0);
}

Test(ghost, starts_with_the_actor_in_dispute_and_a_click_chooses_another)
{
    const struct verdict_view *view =
        judge_in_window("env 'TELLS=@w @x @y' " SUBJECTS "/brothers no-drop-off-ladder");
    const size_t disputed = app->test_program->tested->report.dispute.run_index;
    const int actor = view->solution.runs[disputed].actor, other = (actor + 1) % 3;
    cr_assert_eq(view->ghost.part.actor, actor);
    cr_assert_gt(view->ghost.part.missed_count, 0);
    const struct point start = view->solution.runs[rules_run_index(app_rules(app), other, 0)].start;
    click_cell(start.x, start.y);
    cr_assert_eq(timeline_run(verdict_timeline(app))->actor, other);
    assert_shows(textf("%c %d %d", "hsj"[other], start.x, start.y));
    click("Its prints");
    click("Previous actor");
    cr_assert_eq(view->run_index, disputed);
}
