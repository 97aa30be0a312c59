#include "app/shell/app.h"
#include "app/watch/watch.h"
#include "app/why/view.h"
#include "app/why/why.h"
#include "support/harness.h"
#include "support/samples.h"

#include <string.h>

Test(why, explains_and_repairs_in_one_undoable_click)
{
    start_with_text(CORRIDOR);
    click("Hop to the Flag");
    assert_shows("The platform on his right, at (5,0), is in the way.");
    assert_shows("Remove the platform at (5,0).");
    assert_shows("Skip also gains the Flag.");
    cr_assert_not(document_is_dirty(app->document));

    click("why.apply");
    cr_assert_str_eq(shown_rows(), "jsh.C.F=T/=========");
    cr_assert_eq(app->mode, &watch_mode);
    cr_assert(app->playback.playing);
    assert_shows("HOP CF");
    press(SDLK_z, KMOD_CTRL);
    cr_assert_str_eq(shown_rows(), "jsh.C=F=T/=========");
    cr_assert_not(document_is_dirty(app->document));
}

Test(why, the_new_route_can_be_watched_before_it_is_applied)
{
    start_with_text(CORRIDOR);
    click("Hop to the Flag");
    cr_assert_eq(timeline_run(why_timeline(app->why))->outcome, OUTCOME_UNREACHED);
    resize(900, 600);
    click("why.after");
    cr_assert_eq(timeline_run(why_timeline(app->why))->outcome, OUTCOME_REACHED);
    cr_assert_gt(pass_time(5), 10);
    cr_assert_eq(pass_time(5), 0);
    cr_assert_not(document_is_dirty(app->document));
}

static bool draws_repair(void)
{
    const struct draw_list *list = &app->canvas.list;
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind == DRAW_BOX &&
            list->items[i].shape.color == why_repair_color(app->why->job))
            return true;
    return false;
}

Test(why, only_the_repaired_view_draws_the_repair)
{
    start_with_text(CORRIDOR);
    click("Hop to the Flag");
    cr_assert_not(draws_repair());
    click("Show the change");
    cr_assert(draws_repair());
    click("In his way");
    cr_assert_not(draws_repair());
}

Test(why, the_smallest_window_has_the_answer_the_reason_and_the_repair)
{
    start_with_text(CORRIDOR);
    resize(900, 600);
    click("Skip to the Treasure");
    assert_shows("HOP C\nSKIP C\nJUMP C\n");
    assert_shows("Skip to the Treasure: why not?");
    assert_shows("Remove 2 platforms");
}

Test(why, follows_the_choice_of_run)
{
    start_with_text(CORRIDOR);
    click("Hop to the Flag");
    click("Skip to the Treasure");
    assert_shows("Skip gets no closer");
    assert_shows("One tile is not enough, so no repair is shorter.");
    click("Go to change 1 of 2");
    click("Go to change 2 of 2");
    cr_assert(point_equal(app->canvas.marked, (struct point){7, 0}));
    click("Hop to the Cup");
    cr_assert_eq(app->mode, &watch_mode);
}

Test(why, ends_when_a_change_makes_the_run_succeed)
{
    start_with_text(CORRIDOR);
    click("Hop to the Flag");
    press(SDLK_RETURN, 0);
    press(SDLK_z, KMOD_CTRL);
    click("Hop to the Flag");
    press(SDLK_y, KMOD_CTRL);
    cr_assert_eq(app->mode, &watch_mode);
}

Test(why, a_maze_keeps_its_rim)
{
    start_with_text(GARDEN);
    click("why 2");
    assert_shows("Entrance 2 faces the hedge at (4,3)");
    click("In his way");
    cr_assert(point_equal(app->canvas.marked, (struct point){4, 3}));
    click("why.apply");
    cr_assert_str_eq(shown_rows(), "XEXXXX/X XXXX/X  G X/XXXX X/XXXXEX");
}

Test(why, without_a_repair_there_is_nothing_to_apply)
{
    start_with_text("3 3\nEXX\nXGX\nXXX\n0 0\n");
    click("why 1");
    assert_shows("Move the entrance out of the corner");
    press(SDLK_RETURN, 0);
    cr_assert_not(document_is_dirty(app->document));
}

/* Too large to be repaired at once: the brothers on the floor, the goals far above them. */
static void start_with_large_level(void)
{
    struct buffer text = {0};
    buffer_puts(&text, "90 90\n");
    for (int y = 0; y < 90; y++) {
        const char *markers = y == 0 ? "CFT" : y == 88 ? "hsj" : "";
        buffer_puts(&text, markers);
        for (size_t x = strlen(markers); x < 90; x++)
            buffer_putc(&text, y == 89 ? '=' : '.');
        buffer_putc(&text, '\n');
    }
    start_with_text(buffer_text(&text));
    buffer_free(&text);
}

static bool is_stopped(void)
{
    return app->why->job->phase == PHASE_STOPPED;
}

/* With no tick between the two, so that the search cannot be seen to end first. */
static void ask_and_cancel(void)
{
    why_open(app, 0);
    app->mode->tick(app);
    explain_job_stop(app->why->job);
}

Test(why, a_background_search_can_be_cancelled_and_started_again)
{
    start_with_large_level();
    ask_and_cancel();
    wait_until(is_stopped);
    pass_time(0.1);
    assert_shows("Hop gets no closer");
    assert_shows("The search was cancelled.");
    cr_assert_not(has_widget("why.apply"));
    click("why.search");
    wait_for_text("He then reaches the Cup");
    click("why.apply");
    assert_shows("HOP C");
}

Test(why, the_panel_reads_no_solution_before_there_is_an_explanation)
{
    start_with_text(CORRIDOR);
    click("Hop to the Flag");
    struct explain_job *job = app->why->job;
    solution_free(&job->solution);
    job->solution = (struct solution){0};
    job->phase = PHASE_UNEXPLAINED;
    app_redraw(app);
    pass_time(0.1);
    assert_shows("Hop to the Flag: why not?");
}

Test(why, the_document_may_go_while_a_search_runs)
{
    start_with_large_level();
    click("Hop to the Cup");
    click("Skip to the Cup");
    app_set_document(app, NULL);
    cr_assert_null(app->why->job);
}

Test(why, traps_are_shown_for_the_chosen_goal)
{
    start_with_text("8 5\nCh...=sj\n==...===\n.....=T.\nF....===\n===.....\n");
    click("Hop to the Cup");
    click("show.traps");
    assert_shows("Traps: from here Hop cannot reach the Cup");
    move_to(pixel_of_cell(1, 3));
    assert_shows("the goal is lost");
    click("Hop to the Flag");
    move_to(pixel_of_cell(1, 3));
    assert_hides("the goal is lost");
    assert_shows("Hop cannot reach the Flag");
}

Test(why, the_legend_of_traps_says_when_there_are_none)
{
    start_with_text(CORRIDOR);
    click("Hop to the Cup");
    assert_hides("No traps");
    click("show.traps");
    assert_shows("No traps for Hop on the way to the Cup");
    click("Hop to the Flag");
    assert_hides("Traps: ");
}
