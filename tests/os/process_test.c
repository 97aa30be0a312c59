/* Programs that misbehave in other ways than by answering wrongly. */
#include "support/verdict.h"

#include "support/grids.h"

/* Of the processes whose numbers the program has added to the file "pids". */
static void assert_none_running(void)
{
    cr_assert_str_not_empty(contents_of(scratch_path("pids"), NULL));
    cr_assert_str_empty(shell("for p in $(cat pids); do kill -0 $p && echo $p; done").out);
}

Test(process, a_crash_is_shrunk_and_comes_with_its_error_output)
{
    const struct verdict verdict = judge("platform", "-- " BROTHERS " crashes-on-ladders");
    cr_assert_eq(verdict.status, 1);
    cr_assert_str_eq(verdict.verdict, "crashed");
    cr_assert_str_eq(verdict.errors, "index out of range\n");
    assert_contains(verdict.json, "signal 6");
    assert_contains(verdict.grid, "#");
    struct grid grid = grid_of(verdict.grid);
    cr_assert_leq(grid_area(&grid), 12);
    grid_free(&grid);
}

Test(process, a_crash_on_wide_levels_shrinks_to_the_width_that_matters)
{
    const struct verdict verdict = judge("platform", "-- " BROTHERS " crashes-when-wide");
    struct grid grid = grid_of(verdict.grid);
    cr_assert_eq(grid.width, 101);
    cr_assert_eq(grid.height, 1);
    assert_contains(verdict.json, "size may be the cause");
    grid_free(&grid);
}

Test(process, a_crash_that_needs_an_earlier_case_keeps_it)
{
    const struct verdict verdict = judge("platform", "-- " BROTHERS " crashes-after-taller");
    cr_assert_str_eq(verdict.verdict, "crashed");
    struct grid earlier = grid_of(verdict.earlier), grid = grid_of(verdict.grid);
    cr_assert_gt(earlier.height, grid.height + 1);
    grid_free(&earlier);
    grid_free(&grid);
}

Test(process, right_answers_do_not_excuse_a_bad_ending)
{
    struct verdict verdict = judge("maze", "-- sh -c '" WALKER "; exit 3'");
    cr_assert_str_eq(verdict.verdict, "crashed");
    assert_contains(verdict.json, "exits with status 3");
    assert_contains(verdict.json, "Every answer was right");
    assert_contains(verdict.diagnosis, "even the easiest input");

    verdict = judge("platform", "-- sh -c '" BROTHERS "; echo Done'");
    cr_assert_str_eq(verdict.verdict, "wrong-answer");
    cr_assert_str_eq(verdict.actual, textf("%sDone\n", verdict.expected));
    cr_assert_str_empty(verdict.earlier);
}

Test(process, a_program_that_hangs_is_stopped)
{
    const struct verdict verdict = judge("maze", "--timeout 0.1 -- sleep 1000");
    cr_assert_eq(verdict.status, 1);
    cr_assert_str_eq(verdict.verdict, "timed-out");
    assert_contains(verdict.json, "only slow to start");
}

/* On a busy machine good runs may time out too, so the blame is checked in time_out_test.c. */
Test(process, a_hang_on_some_cases_is_a_time_out)
{
    const struct verdict verdict =
        judge("platform", "--timeout 0.3 -- " BROTHERS " hangs-on-ladders");
    cr_assert_str_eq(verdict.verdict, "timed-out");
    cr_assert_str_empty(verdict.mistakes);
    cr_assert_str_not_empty(verdict.grid);
}

Test(process, endless_output_is_cut_off)
{
    const struct verdict verdict = judge("maze", "-- cat /dev/zero");
    cr_assert_str_eq(verdict.verdict, "wrong-answer");
    assert_contains(verdict.json, "output does not end");
    cr_assert_lt(strlen(verdict.json), 10000);
}

Test(process, a_program_that_reads_nothing_is_told_so)
{
    const struct verdict verdict = judge("platform", "-- true");
    cr_assert_str_eq(verdict.verdict, "wrong-answer");
    assert_contains(verdict.diagnosis, "never read its standard input");

    /* These are the answers to another file, so they say nothing about the case. */
    scratch_file("old.txt", shell("hedgehop generate platform --count 10 --seed 1").out);
    const struct verdict stale = judge("platform", "-- sh -c '" BROTHERS " < old.txt'");
    assert_contains(stale.diagnosis, "never read its standard input");
    cr_assert_str_empty(stale.route);
}

Test(process, a_failure_that_does_not_come_back_is_reported_as_found)
{
    const struct verdict verdict =
        judge("maze", "-- sh -c 'mkdir once && exec " WALKER " minds-grammar; " WALKER "'");
    cr_assert_str_eq(verdict.verdict, "wrong-answer");
    cr_assert_str_neq(verdict.expected, verdict.actual);
    assert_contains(verdict.json, "does not fail every time");
}

Test(process, a_command_that_cannot_start_is_an_error)
{
    scratch_file("main.py", "print()\n");
    struct shell_result result = shell("hedgehop judge --kind maze -- no-such-program");
    cr_assert_eq(result.status, 2);
    assert_contains(result.err, "error: cannot run 'no-such-program': no such command");
    result = shell("hedgehop judge --kind maze -- ./main.py");
    cr_assert_eq(result.status, 2);
    assert_contains(result.err, "interpreter");
    result = shell(
        "mkdir bin; touch bin/denied; PATH=$PWD/bin:$PATH hedgehop judge --kind maze -- denied");
    assert_contains(result.err, "cannot run 'denied': no such command");
}

Test(process, words_reach_the_program_as_they_are)
{
    cr_assert_str_eq(judge("maze", "-- echo '$HOME; *' --help").actual, "$HOME; * --help\n");
}

Test(process, control_characters_do_not_reach_the_terminal)
{
    const char *report = shell("hedgehop judge --kind maze --timeout 120 -- "
                               "sh -c 'printf \"\\033[2J\" | tee /dev/stderr'")
                             .out;
    cr_assert_null(strchr(report, '\033'));
    assert_contains(report, "Its error output:\n  \\x1B[2J");
}

Test(process, children_that_are_left_behind_are_stopped)
{
    scratch_file("run.sh", "sleep 1000 & echo $! >> pids\n"
                           "setsid sleep 1000 & echo $! >> pids\n"
                           "exec " WALKER " minds-grammar\n");
    assert_contains(judge("maze", "-- sh run.sh").json, "left child processes");
    assert_none_running();
}

/* The program itself sends the signal, so that it comes in the middle of a run. */
static const char *judge_until(const char *signal)
{
    scratch_file("run.sh", textf("setsid sleep 1000 & echo $! $$ >> '%s'\n"
                                 "kill -%s $(cat judge.pid)\n"
                                 "exec sleep 1000\n",
                                 scratch_path("pids"), signal));
    cr_assert_eq(shell("mkdir tmp; touch pids").status, 0);
    return "TMPDIR=$PWD/tmp env --default-signal=INT sh -c 'echo $$ > judge.pid; exec hedgehop "
           "judge --kind maze --timeout 1000 --input-file in.txt -- sh -c \"exec sh run.sh "
           "9>>held\"'";
}

Test(process, ctrl_c_leaves_nothing_behind)
{
    cr_assert_eq(shell("%s", judge_until("INT")).status, 130);
    assert_none_running();
    cr_assert_str_empty(shell("ls tmp").out);
}

Test(process, the_program_ends_even_when_the_judge_is_killed)
{
    /* Reading the pipe ends when the last process that holds it does. */
    cr_assert_eq(shell("mkfifo held; cat held & %s; wait $!", judge_until("KILL")).status, 0);
    cr_assert_str_not_empty(contents_of(scratch_path("pids"), NULL));
}

Test(process, an_input_file_is_served_without_touching_the_users)
{
    shell("mkdir home tmp; echo mine > home/DATA41.txt; cp " BROTHERS " home/a.out");
    scratch_file("above.sh", "exec ./a.out opens-file no-hop-up\n");
    const struct shell_result result =
        shell("cd home; TMPDIR=$PWD/../tmp hedgehop judge --kind platform --seed 1 --timeout 120 "
              "--input-file DATA41.txt -- sh ../above.sh");
    assert_contains(result.out, "never hop");
    cr_assert_str_eq(shell("cat home/DATA41.txt; LC_ALL=C ls -A home; ls -A tmp").out,
                     "mine\nDATA41.txt\na.out\n");
}

Test(process, what_the_program_writes_beside_its_input_file_is_not_the_users)
{
    shell("mkdir -p home/logs/old; cd home; echo mine | tee out.txt logs/old/run ../far > gone; "
          "ln -s ../far near; ln -s . loop; ln -s nowhere dangling");
    scratch_file("home/run.sh",
                 "cat logs/old/run near >&2; rm -f gone\n"
                 "for f in out.txt logs/old/run logs/new near dangling; do echo its > $f; done\n"
                 "exec " WALKER " minds-grammar < in.txt\n");
    const char *list = "find . -type f ! -name '.*' -exec cksum {} + | grep -e home -e far | sort";
    const char *before = shell("%s", list).out;
    const struct shell_result result =
        shell("cd home; hedgehop judge --kind maze --seed 1 --timeout 120 "
              "--input-file in.txt -- sh run.sh");
    assert_contains(result.out, "contest's form");
    assert_contains(result.out, "Its error output:\n  its\n  its\n");
    assert_contains(before, "logs/old/run");
    cr_assert_str_eq(shell("%s", list).out, before);
}

Test(process, an_input_file_may_be_in_a_folder)
{
    shell("mkdir data; echo mine > data/in.txt; echo minds-grammar > data/bug");
    assert_contains(judge("maze", "--input-file data/in.txt -- sh -c '" WALKER
                                  " $(cat data/bug) < data/in.txt'")
                        .actual,
                    " entrance.");
    cr_assert_str_eq(contents_of(scratch_path("data/in.txt"), NULL), "mine\n");
}
