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
