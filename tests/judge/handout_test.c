/* Testing a program through the files that its user carries to and fro. */
#include "core/text/encoding.h"
#include "judge/handout.h"
#include "judge/runner.h"
#include "support/verdict.h"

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
    return handout_judge(handout, &output, ignores_debugging, &finding, &error) &&
           handout_prepare(handout, NULL, &error);
}

static const char *mistake_named(void)
{
    cr_assert_eq(__builtin_popcount(mistakes_named(finding.mistakes)), 1);
    return finding.rules->puzzle->mistakes[__builtin_ctz(finding.mistakes)].name;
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

Test(handout, one_input_names_each_mistake_and_stays_out_until_it_is_mended)
{
    begin("platform");
    char *const bugs[] = {"solid-floor", "no-ladder-top", "spring-too-high"};
    for (size_t i = 0; i < sizeof bugs / sizeof *bugs; i++) {
        run_program(BROTHERS, bugs[i]);
        cr_assert(bring_back(false), "%s", error.message);
        cr_assert_str_eq(mistake_named(), bugs[i]);
        cr_assert_str_eq(handout_input(handout).name.text, "input-1.txt");
    }
    run_program(BROTHERS, NULL);
    cr_assert(bring_back(false));
    cr_assert_str_eq(finding_verdict(&finding), "accepted");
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
