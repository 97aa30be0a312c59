/* The Test program dialog, and its verdicts. */
#include "app/test_program/test_program.h"
#include "app/watch/watch.h"
#include "os/file.h"
#include "support/harness.h"
#include "support/shell.h"

#include <signal.h>

static const char level[] = "6 2\nhsjCFT\n======\n";

static void run_test(const char *command)
{
    struct test_form *form = &app->test_program->form;
    snprintf(form->folder.text, sizeof form->folder.text, "%s", scratch_path(""));
    snprintf(form->seed, sizeof form->seed, "1");
    form->seconds = 1000;
    click("test.open");
    type(command);
    press(SDLK_RETURN, 0);
}

static bool shows_verdict(void)
{
    return app->mode == &verdict_mode;
}

static void wait_for_verdict(void)
{
    wait_until(shows_verdict);
    pass_time(0.1);
}

Test(test_program, opens_the_small_case_with_its_diagnosis_and_route)
{
    start();
    run_test(SUBJECTS "/brothers 'no-drop-off-ladder'");
    wait_for_verdict();
    cr_assert_str_eq(title(), "Failing case - Hedgehop");
    cr_assert_leq(grid_area(&app_level(app)->grid), 36);
    assert_shows("Wrong answer");
    assert_shows("no-drop-off-ladder");
    assert_shows("Climb down");
    cr_assert_not(has_widget("test.mend"));
    cr_assert_eq(timeline_run(verdict_timeline(app))->outcome, OUTCOME_REACHED);
    click("test.copy");
    cr_assert_not_null(strstr(clipboard(), "Verdict: wrong-answer"));

    press(SDLK_ESCAPE, 0);
    cr_assert_eq(app->mode, &watch_mode);
    cr_assert_eq(app->playback.runs[0], app->test_program->tested->report.dispute.run_index);
    click("test.open");
    click("Show the case");
    cr_assert(shows_verdict());
}

Test(test_program, plays_the_route_that_the_program_believes_in_and_comes_to_rest)
{
    start();
    resize(900, 600);
    run_test(SUBJECTS "/brothers hop-through-ceiling");
    wait_for_verdict();
    cr_assert_eq(playback_run(&app->playback)->outcome, OUTCOME_UNREACHED);
    cr_assert_neq(timeline_run(verdict_timeline(app))->outcome, OUTCOME_REACHED);
    cr_assert_eq(timeline_run(app->test_program->verdict.own.timeline)->outcome, OUTCOME_REACHED);
    assert_shows("By the rules");
    assert_shows("In your program");
    pass_time(5);
    cr_assert_eq(pass_time(1), 0);
}

Test(test_program, plays_his_closest_approach_when_the_programs_route_is_unknown)
{
    start();
    run_test("sh -c '" SUBJECTS "/brothers | sed \"s/^HOP.*/HOP CFT/\"'");
    wait_for_verdict();
    assert_shows("Hop gets no closer");
    const struct run *shown = timeline_run(verdict_timeline(app));
    cr_assert_neq(shown->outcome, OUTCOME_REACHED);
    cr_assert(shown->step_count > 0 || shown->outcome == OUTCOME_LOST);
}

Test(test_program, tests_again_after_a_fix)
{
    start_with_text("3 3\nXEX\nXGX\nXXX\n0 0\n");
    scratch_file("run.sh", SUBJECTS "/walker keeps-count");
    run_test("sh run.sh");
    wait_for_verdict();
    cr_assert_eq(document_case_count(app->document), 2);
    cr_assert_eq(app->case_index, 1);
    assert_shows("only after the earlier case");

    scratch_file("run.sh", SUBJECTS "/walker");
    press(SDLK_F5, 0);
    wait_for_text("Accepted");
    cr_assert_not(shows_verdict());
}

Test(test_program, one_click_takes_the_advice)
{
    static const char *const scripts[][2] = {
        {"echo checking; exec " SUBJECTS "/walker", "Test it without its debugging lines"},
        {"exec " SUBJECTS "/walker > output.txt", "Test it with output.txt as its output"},
    };
    for (size_t i = 0; i < SDL_arraysize(scripts); i++) {
        start_with_text("3 3\nXEX\nXGX\nXXX\n0 0\n");
        scratch_file("run.sh", scripts[i][0]);
        run_test("sh run.sh");
        wait_for_verdict();
        assert_shows(scripts[i][1]);
        click("test.mend");
        wait_for_text("Accepted");
    }
}

static bool has_started(void)
{
    return file_exists(scratch_path("started"));
}

Test(test_program, stays_alive_while_the_program_runs_and_stops_it)
{
    start();
    scratch_file("run.sh", "echo $$ > pid; touch started; exec sleep 1000");
    run_test("sh run.sh");
    wait_until(has_started);
    const pid_t program = (pid_t)strtol(contents_of(scratch_path("pid"), NULL), NULL, 10);
    cr_assert_eq(kill(program, 0), 0);
    click("Stop");
    assert_shows("stopped before the end");
    cr_assert_neq(kill(program, 0), 0);
}

Test(test_program, says_why_a_command_cannot_run)
{
    start();
    run_test("no-such-program");
    wait_for_text("no such command");
    click("Command");
    press(SDLK_a, KMOD_CTRL);
    type("cat $(touch started) < input");
    click("Run test");
    assert_shows("without a shell");
    cr_assert_not(has_started());
}

Test(test_program, asks_before_it_replaces_unsaved_work)
{
    start_with_text(level);
    document_mark_unsaved(app->document);
    run_test("true");
    wait_for_text("Discard");
    press(SDLK_ESCAPE, 0);
    cr_assert_str_eq(shown_rows(), "hsjCFT/======");
}

Test(test_program, a_chosen_file_gives_its_usual_command_and_does_not_run)
{
    start();
    const char *path = scratch_file("my main.py", "open('started', 'w')");
    click("test.open");
    click("Browse…");
    type(path);
    press(SDLK_RETURN, 0);
    pass_time(0.1);
    cr_assert_str_eq(app->test_program->form.command, "my\\ main.py");
    cr_assert(file_is_same(app->test_program->form.folder.text, scratch_path("")));
    cr_assert(has_widget("Close"));
}

Test(test_program, a_dropped_source_is_built_and_its_errors_are_shown)
{
    start();
    const char *path = scratch_file("main.c", "int main(void) { return missing; }");
    drop_file(path);
    cr_assert_str_eq(app->test_program->form.command, "main.c");
    cr_assert_eq(app->dialogs.count, 1);
    click("Run test");
    wait_for_text("Did not compile");
    assert_shows("main.c:1:");

    scratch_file("main.c", textf("#include \"%s\"", source_path("tests/judge/programs/walker.c")));
    press(SDLK_F5, 0);
    wait_for_text("Accepted");
    cr_assert_str_eq(app->test_program->form.rules->puzzle->name, "maze");
}

static bool shows_verdict_in_time(void)
{
    pass_time(0.4);
    return shows_verdict();
}

Test(test_program, tests_on_saving_only_once_that_is_switched_on)
{
    start_with_text("3 3\nXEX\nXGX\nXXX\n0 0\n");
    scratch_file("run.sh", SUBJECTS "/walker");
    run_test("sh run.sh");
    wait_for_text("Accepted");
    scratch_file("run.sh", "touch started; " SUBJECTS "/walker no-sight");
    pass_time(2);
    assert_shows("Accepted");
    cr_assert_not(has_started());
    click("Test again whenever the program is saved");
    wait_until(shows_verdict_in_time);
    assert_shows("no-sight");
}

Test(test_program, stop_keeps_the_failure_found_so_far)
{
    start_with_text("3 3\nXEX\nXGX\nXXX\n0 0\n");
    scratch_file("run.sh",
                 "[ -e ran ] && touch started && exec sleep 1000\ntouch ran; cat; exit 1");
    run_test("sh run.sh");
    wait_until(has_started);
    click("Stop");
    wait_for_verdict();
    assert_shows("Crashed");
}
