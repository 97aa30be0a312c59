/* Programs as students have them: their files, memory and debugging, and advice on each. */
#include "support/verdict.h"

#include "os/file.h"

static double number_at(const struct verdict *verdict, const char *key)
{
    const char *at = strstr(verdict->json, textf("\"%s\":", key));
    cr_assert_not_null(at, "%s", verdict->json);
    return strtod(strchr(at, ':') + 1, NULL);
}

Test(habits, is_led_to_the_options_for_its_files)
{
    const char *advice = judge("maze", "-- " WALKER " uses-files").diagnosis;
    assert_contains(advice, "--input-file input.txt");
    assert_contains(advice, "--output-file output.txt");
    assert_contains(judge("maze", "--input-file input.txt -- " WALKER " uses-files").diagnosis,
                    "--output-file output.txt");
    scratch_file("output.txt", "mine");
    const char *files = "--input-file input.txt --output-file output.txt -- " WALKER;
    cr_assert_str_eq(judge("maze", textf("%s uses-files", files)).verdict, "accepted");
    assert_contains(judge("maze", "--output-file output.txt -- " WALKER).diagnosis,
                    "did not write the output file");
    cr_assert_str_eq(contents_of(scratch_path("output.txt"), NULL), "mine");
}

Test(habits, its_puzzle_is_recognised_through_its_files)
{
    const struct shell_result result = shell("hedgehop judge -- " WALKER " uses-files");
    cr_assert_eq(result.status, 1, "%s", result.err);
    assert_contains(result.out, "on a maze of");
    assert_contains(result.out, "file named input.txt");
}

Test(habits, answers_line_up_whatever_the_brothers_are_called)
{
    static const char judging[] = "hedgehop rules platform | sed 's/\"%s\"/\"%s\"/' > ours.json && "
                                  "hedgehop judge --rules ours.json --seed 1 -- " BROTHERS " | "
                                  "sed -n '/^  Expected/,/^$/p'";
    cr_assert_str_eq(shell(judging, "Skip", "Éloïse 宝 de la Tour").out,
                     "  Expected              Actual\n"
                     "  HOP T                 HOP T\n"
                     "  ÉLOÏSE 宝 DE LA TOUR  SKIP                 <-\n"
                     "  JUMP CF               JUMP CF\n\n");
    assert_contains(shell(judging, "Hop", "Maximilian the Elder of Hedgehop Hall").out,
                    "  Expected  MAXIMILIAN THE ELDER OF HEDGEHOP HALL T\n            SKIP\n");
}

Test(habits, an_input_file_is_advised_only_on_evidence)
{
    const struct verdict crash = judge("maze", "-- sh -c 'kill -SEGV $$'");
    cr_assert_str_eq(crash.verdict, "crashed");
    cr_assert_null(strstr(crash.diagnosis, "--input-file"), "%s", crash.diagnosis);
    assert_contains(judge("maze", "-- " WALKER " chatters").diagnosis,
                    "It goes on printing lines such as \"still here\"");
}

Test(habits, gets_a_large_stack)
{
    if (strcmp(shell("ulimit -H -s").out, "unlimited\n") != 0)
        cr_skip_test("this system limits the stack");
    cr_assert_str_eq(judge("maze", "-- " WALKER " deep-stack").verdict, "accepted");
}

Test(habits, memory_is_measured_and_limited)
{
    const struct verdict free_hand = judge("maze", "--memory 100 -- " WALKER " hoards");
    cr_assert_str_eq(free_hand.verdict, "accepted");
    cr_assert(number_at(&free_hand, "peak_mib") >= 64 && number_at(&free_hand, "peak_mib") < 80);
    cr_assert_gt(number_at(&free_hand, "slowest_seconds"), 0);
    const struct verdict limited = judge("maze", "--memory 32 -- " WALKER " hoards");
    cr_assert_str_eq(limited.verdict, "crashed");
    assert_contains(limited.json, "passes the memory limit of 32 MiB");
}

Test(habits, debugging_lines_are_ignored_on_request)
{
    assert_contains(judge("maze", "-- " WALKER " debugs").diagnosis, "(--ignore-debug)");
    cr_assert_str_eq(judge("maze", "--ignore-debug -- " WALKER " debugs").verdict, "accepted");
    cr_assert_str_eq(judge("maze", "--ignore-debug -- " WALKER " debugs no-sight").mistakes,
                     "no-sight");
}

Test(habits, only_the_shown_cases_error_output_is_reported)
{
    const struct verdict verdict =
        judge("platform", "-o out -- " BROTHERS " tells-starts solid-floor");
    const char *first_lines =
        shell(BROTHERS " tells-starts < out/input.txt 2>&1 >/dev/null | head -4").out;
    assert_contains(first_lines, "hello\nh starts at");
    cr_assert_str_eq(verdict.errors, first_lines);
}

Test(habits, the_puzzle_is_known_by_the_answers)
{
    assert_contains(shell("hedgehop judge --timeout 120 -- " WALKER " no-sight").out, "no-sight");
    assert_contains(shell("hedgehop judge --timeout 120 -- " BROTHERS " solid-floor").out,
                    "solid-floor");
    assert_contains(judge("platform", "-- " WALKER).diagnosis, "(--kind maze)");
    assert_contains(judge("maze", "-- " BROTHERS).diagnosis, "(--kind platform)");
}

Test(habits, stopping_after_one_level_is_told_before_any_other_mistake)
{
    assert_contains(judge("platform", "-- " BROTHERS " first-case-only no-ladder-top").diagnosis,
                    "answers only the first level");
}

Test(habits, a_byte_order_mark_is_shown_and_named)
{
    const struct verdict verdict = judge("maze", "-- " WALKER " marks-order");
    assert_contains(verdict.actual, "<U+FEFF>The goal");
    assert_contains(verdict.diagnosis, "a byte order mark");
}

Test(habits, other_rules_are_the_ones_to_follow)
{
    scratch_file("near.json",
                 "{\"version\": 1, \"kind\": \"maze\", \"name\": \"Near\", \"sight_range\": 2}");
    cr_assert_str_eq(judge("maze", "--rules near.json -- " WALKER " short-sighted").verdict,
                     "accepted");
    cr_assert_str_eq(judge("maze", "--rules near.json -- " WALKER).verdict, "wrong-answer");
}

/* Rules in which these brothers can only walk, or with `more` keys. */
static void write_walkers(const char *file, const char *const *names, int count, const char *more)
{
    const char *brothers = "";
    for (int i = 0; i < count; i++)
        brothers = textf("%s%s{\"symbol\": \"%c\", \"name\": \"%s\", \"moves\": [\"walk\"]}",
                         brothers, i > 0 ? ", " : "", 'a' + i, names[i]);
    scratch_file(
        file, textf("{\"version\": 1, \"kind\": \"platform\", \"name\": \"Walkers\", %s"
                    "\"brothers\": [%s], \"goals\": [{\"symbol\": \"K\", \"name\": \"Key\"}], "
                    "\"moves\": [{\"name\": \"walk\", \"cells\": [[1, 0]], \"mirrored\": true}]}",
                    more, brothers));
}

Test(habits, a_name_may_be_of_any_alphabet_or_end_in_a_space)
{
    const char *const names[] = {"Zoë", "Big Al "};
    write_walkers("pit.json", names, 2, "");
    write_walkers("floor.json", names, 2, "\"bottom\": \"floor\", ");
    const char *solve = "--rules pit.json --ignore-debug -- \"$HEDGEHOP\" solve --rules";
    cr_assert_str_eq(judge("platform", textf("%s pit.json", solve)).verdict, "accepted");
    const struct verdict wrong = judge("platform", textf("%s floor.json", solve));
    cr_assert_str_eq(wrong.mistakes, "solid-floor");
    cr_assert_str_not_empty(wrong.route);
    cr_assert_eq(
        shell("\"$HEDGEHOP\" generate --rules pit.json --seed 1 --answer 'zoë k/BIG AL' | "
              "\"$HEDGEHOP\" solve --rules pit.json | tr '\\n' / | grep -x 'ZOË K/BIG AL/'")
            .status,
        0);
}

Test(habits, six_of_the_longest_names_make_a_whole_answer)
{
    const char *names[6];
    for (int i = 0; i < 6; i++) {
        names[i] = textf("%d", i);
        for (int letters = 1; letters < 100; letters++)
            names[i] = textf("%s語", names[i]);
    }
    write_walkers("long.json", names, 6, "");
    cr_assert_str_eq(
        judge("platform", "--rules long.json -- \"$HEDGEHOP\" solve --rules long.json").verdict,
        "accepted");
}

Test(habits, an_interrupt_keeps_the_failure_found_so_far)
{
    /* The second run interrupts Hedgehop, whose number the shell wrote down before becoming it. */
    scratch_file("run.sh", "[ -e ran ] && kill -TERM $(cat pid) && exec sleep 1000\n"
                           "touch ran; exec " WALKER " no-sight\n");
    const struct shell_result result =
        shell("sh -c 'echo $$ > pid; exec \"$HEDGEHOP\" judge --kind maze --timeout 120 -o out -- "
              "sh run.sh'; true");
    assert_contains(result.out, "Verdict: wrong-answer");
    assert_contains(result.out, "The test was stopped");
    cr_assert(file_exists(scratch_path("out/case.txt")));
}

Test(habits, an_interrupt_still_tells_of_the_wrong_puzzle)
{
    /* It interrupts Hedgehop in the first run after it has answered a maze. */
    scratch_file("run.sh", "[ -e answered ] && kill -TERM $(cat pid) && exec sleep 1000\n"
                           "cat > input; grep -q X input || exit 0\n"
                           "touch answered; exec " WALKER " < input\n");
    const char *report = shell("sh -c 'echo $$ > pid; exec \"$HEDGEHOP\" judge --kind platform "
                               "--timeout 120 --json -- sh run.sh'; true")
                             .out;
    assert_contains(report, "The test was stopped");
    assert_contains(report, "(--kind maze)");
}

Test(habits, an_empty_file_is_not_taken_for_its_output)
{
    const char *advice = judge("maze", "-- sh -c 'cat > /dev/null; : > log.txt'").diagnosis;
    cr_assert_str_eq(advice, "The program printed no answer.\n");
}

Test(habits, the_smallest_maze_is_not_the_end_marker)
{
    assert_contains(judge("maze", "-- " SUBJECTS "/bent_walker least-width=4").diagnosis,
                    "stops at a maze with a side of 3, but answers a larger one");
}

Test(habits, what_is_left_of_a_larger_case_points_to_the_bounds)
{
    assert_contains(judge("platform", "-- " BROTHERS " keeps-old-rows").diagnosis,
                    "a missing bounds test");
}

Test(habits, an_answer_out_of_form_is_why_no_rules_fit)
{
    const char *command =
        "-- sh -c '" BROTHERS " solid-floor no-hop-up | sed \"s/SKIP CT/SKIP TC/\"'";
    assert_contains(judge("platform", command).diagnosis, "such as \"SKIP TC\"");
}

Test(habits, saving_replaces_an_earlier_report_and_nothing_else)
{
    shell("mkdir mine && echo keep > mine/input.txt");
    const struct shell_result refused = shell("hedgehop judge --kind maze -o mine -- touch ran");
    cr_assert_eq(refused.status, 2);
    assert_contains(refused.err, "would overwrite input.txt");
    cr_assert_not(file_exists(scratch_path("ran")));
    cr_assert_str_eq(shell("cat mine/*").out, "keep\n");

    judge("maze", "-o out -- " WALKER " no-sight");
    scratch_file("out/notes.txt", "keep");
    judge("maze", "-o out -- " WALKER);
    cr_assert_str_eq(shell("ls out").out, "notes.txt\nreport.txt\n");
    scratch_file("out/input.txt", "keep");
    cr_assert_eq(shell("hedgehop judge --kind maze -o out -- true").status, 2);
}

Test(habits, rules_are_not_fitted_to_a_failure_that_needs_a_large_case)
{
    const struct verdict verdict = judge("platform", "-- " BROTHERS " small-array");
    assert_contains(verdict.diagnosis, "too large to work out");
    assert_contains(verdict.json, "size may be the cause");
}
