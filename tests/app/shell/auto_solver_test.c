#include "support/cousins.h"
#include "support/harness.h"
#include "support/samples.h"

enum { LARGE = 300 }; /* too large to be solved within a frame */

static void build_wall(int x, int side)
{
    struct error error;
    cr_assert(document_begin_edit(app->document, 0, &error));
    for (int y = 0; y < side; y++)
        document_set_cell(app->document, (struct point){x, y}, '=');
    document_commit_edit(app->document);
    app_sync(app);
}

static const char *answer(void)
{
    return buffer_text(&app->solver.result->solution.answer);
}

Test(auto_solver, a_small_case_is_solved_again_at_once)
{
    start_with_text(sample_plain(200));
    build_wall(10, 200);
    cr_assert_str_eq(answer(), "HOP\nSKIP\nJUMP\n");
}

Test(auto_solver, a_large_case_keeps_its_last_answer_meanwhile)
{
    start_with_text(sample_plain(LARGE));
    wait_for_solver();
    build_wall(10, LARGE);
    cr_assert_null(app_result(app));
    cr_assert_str_eq(answer(), DROP_ANSWER);
    wait_for_solver();
    cr_assert_not_null(app_result(app));
    cr_assert_str_eq(answer(), "HOP\nSKIP\nJUMP\n");
}

Test(auto_solver, an_answer_never_lands_on_another_case)
{
    start_with_text(textf("%s%s", sample_plain(LARGE), CORRIDOR));
    press(SDLK_PAGEDOWN, 0);
    wait_for_solver();
    cr_assert_str_eq(answer(), CORRIDOR_ANSWER);
    press(SDLK_PAGEUP, 0);
    wait_for_solver();
    cr_assert_str_eq(answer(), DROP_ANSWER);
}

Test(auto_solver, a_result_is_not_kept_for_other_rules_even_at_the_same_revision)
{
    struct level level = cousins_level();
    struct platform_rules renamed = cousins_rules;
    struct error error;
    start_with_level(&level);
    level.rules = &renamed.base;
    struct document *other = document_from_level("Other", &level, &error);
    cr_assert_not_null(other);

    app->solver.result->revision = document_case_revision(other, 0);
    cr_assert_null(auto_solver_result(&app->solver, other, 0));
    auto_solver_update(&app->solver, other, 0, REACH_FOR_STATUS);
    cr_assert_eq(app->solver.result->level.rules, &renamed.base);
    cr_assert_eq(app->solver.reach->level.rules, &renamed.base);

    stop();
    document_free(other);
    grid_free(&level.grid);
}
