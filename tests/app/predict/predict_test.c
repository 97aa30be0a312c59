#include "app/predict/predict_internal.h"
#include "app/shell/command.h"
#include "app/watch/watch.h"
#include "support/harness.h"
#include "support/samples.h"

#include <stdlib.h>
#include <string.h>

static void start_predicting(const char *text)
{
    start_with_text(text);
    resize(900, 600);
    press(SDLK_4, KMOD_CTRL);
}

static void predict_example(const char *name)
{
    start();
    click("Predict");
    while (!has_widget(name))
        press(SDLK_DOWN, 0);
    click(name);
}

Test(predict, each_miss_has_a_why_that_leads_back)
{
    start_predicting(CORRIDOR);
    click("Hop to the Cup");
    click("Skip to the Cup");
    click("Hop to the Flag");
    cr_assert_not(has_widget("why 2"));
    click("predict.check");
    assert_shows("7 of 9 right");
    cr_assert_not(has_widget("why 1"));
    click("why 2");
    assert_shows("Platforms wall the Flag off");
    press(SDLK_ESCAPE, 0);
    assert_shows("It works, in 2 moves");
    click("why 7");
    cr_assert(app->playback.playing && app->predict->shows_run);
    cr_assert_eq(app->playback.runs[0], 6);
}

Test(predict, an_entrance_is_ticked_on_the_board_or_in_the_panel)
{
    start_predicting(GARDEN);
    click_cell(1, 0);
    click("Entrance 2");
    click("Entrance 2");
    press(SDLK_RETURN, 0);
    assert_shows("2 of 2 right");
    assert_shows("1 out of 2 entrances");
}

Test(predict, no_command_gives_the_answer_away)
{
    start_predicting(CORRIDOR);
    const struct mode *mode = app->mode;
    for (const struct feature *const *feature = app_features; *feature; feature++)
        for (size_t i = 0; i < (*feature)->command_count; i++) {
            const struct command *command = &(*feature)->commands[i];
            if (*feature == &predict_feature || command->mode)
                continue;
            command_run(app, command);
            pass_time(0.02);
            cr_assert(app->mode == mode && !shows("SKIP C") && !clipboard()[0], "%s",
                      command->name);
            if (!app->document || app->dialogs.count > 0 || app->presenting)
                start_predicting(CORRIDOR);
        }
}

static bool picture_tells_outcomes(void)
{
    const struct solution *solution = &app->solver.result->solution;
    const size_t size = (size_t)app->screen.surface->pitch * (size_t)app->screen.surface->h;
    void *before = malloc(size);
    cr_assert_not_null(before);
    memcpy(before, app->screen.surface->pixels, size);
    solution->runs[1].outcome = OUTCOME_REACHED;
    app_redraw(app);
    pass_time(0.02);
    const bool differs = memcmp(before, app->screen.surface->pixels, size) != 0;
    free(before);
    return differs;
}

Test(predict, no_pixel_depends_on_how_a_walk_ends)
{
    start_predicting(GARDEN);
    cr_assert_not(picture_tells_outcomes());
    start_with_text(GARDEN);
    cr_assert(picture_tells_outcomes());
}

Test(predict, the_next_case_is_hidden_again)
{
    start_predicting(CORRIDOR DROP);
    press(SDLK_RETURN, 0);
    cr_assert(has_widget("mode.watch"));
    press(SDLK_RETURN, 0);
    assert_shows("Level 2 of 2");
    cr_assert_not(has_widget("mode.watch"));
    press(SDLK_RETURN, 0);
    assert_shows("0 of 9 right");
    click("Leave Predict");
    cr_assert_eq(app->mode, &watch_mode);
}

Test(predict, the_gallery_keeps_its_secrets_and_remembers_a_right_answer)
{
    start();
    click("Predict");
    assert_hides("Only Skip gets across");
    move_to(middle_of("First steps"));
    cr_assert_leq(pass_time(0.4), 1, "a card must not play");
    click("A first walk");
    click("Entrance 1");
    click("predict.check");
    click("level.next");
    assert_shows("12. The island");
    click("Entrance 1");
    click("predict.check");
    start();
    click("Predict");
    assert_shows("1 of 40 predicted");
}

Test(predict, other_rules_bring_their_own_question)
{
    predict_example("The roundabout");
    click("Entrance 1");
    click("predict.check");
    click("why 1");
    assert_shows("for ever");
    click("why.close");
    press(SDLK_w, KMOD_CTRL);
    click("One each");
    click("Drift to the Key");
    click("predict.check");
    assert_shows("31 of 36 right");
}

Test(predict, a_draft_has_nothing_to_check)
{
    start_predicting("3 2\nhhC\n===\n");
    press(SDLK_RETURN, 0);
    assert_shows("nothing to predict");
}

static bool can_open_cases(void)
{
    return has_widget("Open cases");
}

Test(predict, once_checked_the_header_says_what_the_boxes_show)
{
    start_predicting(CORRIDOR);
    assert_shows("Tick the goals");
    press(SDLK_RETURN, 0);
    assert_hides("Tick the goals");
    assert_shows("red ones you missed");
}

Test(predict, only_what_tells_an_answer_is_barred)
{
    start();
    click("Predict");
    cr_assert(has_widget("test.open"));
    start_predicting(CORRIDOR);
    cr_assert_not(has_widget("test.open"));
    click("generate.open");
    wait_until(can_open_cases);
    click("Open cases");
    assert_shows("The answer is hidden");
}

Test(predict, has_a_lit_tab_for_as_long_as_it_is_on)
{
    start_predicting(CORRIDOR);
    cr_assert(is_lit("Predict"));
    cr_assert_lt(middle_of("Predict").x + 60, middle_of("generate.open").x);
    press(SDLK_RETURN, 0);
    click("mode.watch");
    cr_assert_not(has_widget("Predict"));
}
