/* Testing a program through the files that its user carries to and fro. */
#include "base/text.h"
#include "core/text/encoding.h"
#include "judge/handout.h"
#include "judge/report.h"
#include "judge/runner.h"
#include "support/verdict.h"

#define BENT_BROTHERS SUBJECTS "/bent_brothers"
#define BENT_WALKER SUBJECTS "/bent_walker"

static struct error error;
static struct handout *handout;
static struct finding finding;
static struct buffer output;

static void begin(const char *puzzle)
{
    handout = handout_create(puzzle_named(puzzle)->contest_rules(), 1, &error);
    cr_assert(handout_prepare(handout, NULL, &error), "%s", error.message);
}

static void finish(void)
{
    handout_free(handout);
    finding_free(&finding);
    buffer_free(&output);
}

static void run_program(const char *program, const char *bug)
{
    const struct process_request request = {(char *[]){(char *)program, (char *)bug, NULL},
                                            .input = handout_input(handout).text, .seconds = 600};
    struct process_result result;
    cr_assert(process_run(&request, &result, &error), "%s", error.message);
    buffer_clear(&output);
    buffer_puts(&output, buffer_text(&result.output));
    process_result_free(&result);
}

static bool bring_back(bool ignores_debugging)
{
    finding_free(&finding);
    return handout_judge(handout, &output, ignores_debugging, &finding, NULL, &error) &&
           handout_prepare(handout, NULL, &error);
}

static const char *mistake_named(void)
{
    cr_assert_eq(__builtin_popcount(mistakes_named(finding.mistakes)), 1);
    return finding.rules->puzzle->mistakes[__builtin_ctz(finding.mistakes)].name;
}

static const char *diagnosis(void)
{
    struct report report;
    cr_assert(report_create(&report, &finding, &error), "%s", error.message);
    const char *text = textf("%s", buffer_text(&report.diagnosis));
    report_free(&report);
    return text;
}

/* Runs the program on each input that is handed out, until a failure asks for no other. */
static const char *follow_up(const char *program, const char *bug)
{
    for (int round = 0; round < 5; round++) {
        run_program(program, bug);
        cr_assert(bring_back(false), "%s", error.message);
        if (finding_is_failure(&finding) && finding.follow_up_cases == 0)
            return diagnosis();
        cr_assert_eq(finding.inference.lines, 0);
    }
    return "no end";
}

TestSuite(handout, .fini = finish);

Test(handout, right_answers_add_up_and_bring_a_new_input)
{
    begin("platform");
    for (size_t cases = 10; cases <= 20; cases += 10) {
        run_program(BROTHERS, NULL);
        cr_assert(bring_back(false), "%s", error.message);
        cr_assert_str_eq(finding_verdict(&finding), "accepted");
        cr_assert_eq(finding.cases, cases);
    }
    cr_assert_str_eq(handout_input(handout).name.text, "input-3.txt");
    cr_assert_not(bring_back(false));
    assert_contains(error.message, "the output for the last input");
}

Test(handout, ten_levels_suggest_each_mistake_and_stay_out_until_it_is_mended)
{
    begin("platform");
    char *const bugs[] = {"solid-floor", "no-ladder-top", "spring-too-high"};
    for (size_t i = 0; i < sizeof bugs / sizeof *bugs; i++) {
        run_program(BROTHERS, bugs[i]);
        cr_assert(bring_back(false), "%s", error.message);
        cr_assert_str_eq(mistake_named(), bugs[i]);
        cr_assert_eq(finding.cases, 10);
        assert_contains(diagnosis(), "too few to be sure");
        assert_contains(diagnosis(), "the next input, input-2.txt, whose 1000 levels");
    }
    run_program(BROTHERS, NULL);
    cr_assert(bring_back(false));
    cr_assert_str_eq(finding_verdict(&finding), "accepted");
}

Test(handout, a_follow_up_confirms_a_known_mistake)
{
    begin("platform");
    cr_assert(text_starts_with(follow_up(BENT_BROTHERS, "floor"), "solid-floor: "));
    cr_assert_eq(finding.cases, 1000);
}

Test(handout, follow_ups_work_out_the_rules)
{
    begin("platform");
    cr_assert_str_eq(follow_up(BENT_BROTHERS, "s:skip:l:drop"),
                     "Your Skip never skips to the left.\n");
    run_program(BENT_BROTHERS, NULL);
    cr_assert(bring_back(false));
    cr_assert_str_eq(finding_verdict(&finding), "accepted");
    cr_assert_eq(handout_input(handout).cases, 10);
}

Test(handout, a_fault_that_no_rules_can_state_has_no_explanation)
{
    begin("maze");
    assert_contains(follow_up(BENT_WALKER, "steps=9"), "there is no explanation");
}

Test(handout, later_inputs_end_in_the_odd_ways)
{
    begin("maze");
    const char *const ends[] = {"\n0 0\n", "\n2 2\n", "\n2 7\n", "\n7 1\n", "\n2 2\n"};
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        cr_assert(text_ends_with(handout_input(handout).text->data, ends[i]), "%s", ends[i]);
        run_program(WALKER, NULL);
        cr_assert(bring_back(false));
        cr_assert_str_eq(finding_verdict(&finding), "accepted");
    }
    run_program(WALKER, NULL);
    buffer_puts(&output, "The goal would be found from 0 out of 0 entrances.\n");
    cr_assert(bring_back(false));
    assert_contains(diagnosis(), "only when the input ends with \"2 7\"");

    run_program(WALKER, NULL);
    output.data[output.size - strlen("0 entrances.\n")] ^= 1;
    cr_assert(bring_back(false));
    cr_assert_str_eq(finding_verdict(&finding), "wrong-answer");
    cr_assert_eq(finding.oddities, 0);
}

Test(handout, shows_the_smallest_of_the_wrong_cases)
{
    begin("maze");
    run_program(WALKER, "sight-through-walls");
    cr_assert(bring_back(false), "%s", error.message);
    cr_assert_str_eq(mistake_named(), "sight-through-walls");
    const struct program_run *run = &finding.run;
    cr_assert(program_run_is_wrong(run, finding.culprit));
    size_t larger = 0;
    for (size_t i = 0; i < run->cases.count; i++) {
        if (!program_run_is_wrong(run, i))
            continue;
        cr_assert_geq(grid_area(&run->cases.items[i]), grid_area(finding_case(&finding)));
        larger += grid_area(&run->cases.items[i]) > grid_area(finding_case(&finding));
    }
    cr_assert_gt(larger, 0);
}

Test(handout, catches_a_program_that_misreads_odd_rows)
{
    begin("maze");
    char *const bugs[] = {"short-rows-are-open", "reads-past-width"};
    for (size_t i = 0; i < sizeof bugs / sizeof *bugs; i++) {
        run_program(WALKER, bugs[i]);
        cr_assert(bring_back(false), "%s", error.message);
        cr_assert_str_eq(mistake_named(), bugs[i]);
        cr_assert_neq(finding.oddities, 0);
    }
    run_program(WALKER, NULL);
    cr_assert(bring_back(false));
    cr_assert_str_eq(finding_verdict(&finding), "accepted");
}

Test(handout, takes_output_as_powershell_writes_it_and_knows_its_own_input)
{
    begin("platform");
    const struct encoding wide = encoding_detect("\xFF\xFEH\0", 4);
    struct buffer lines = {0};
    run_program(BROTHERS, NULL);
    buffer_printf(&lines, "thinking...\r\n%s", output.data);
    buffer_clear(&output);
    encoding_encode(&wide, lines.data, lines.size, &output);
    buffer_free(&lines);
    cr_assert(bring_back(false));
    cr_assert_str_eq(finding_verdict(&finding), "wrong-answer");
    cr_assert(bring_back(true));
    cr_assert_str_eq(finding_verdict(&finding), "accepted");

    buffer_clear(&output);
    buffer_puts(&output, handout_input(handout).text->data);
    cr_assert_not(bring_back(false));
    assert_contains(error.message, "that is the input");
}
