/* Which case a time-out is blamed on. The programs are pretended, so that no clock takes part. */
#include "support/verdict.h"

#include "hedgehop/puzzles.h"
#include "judge/report.h"

#include <math.h>

enum { LIMIT = 10 };

static double (*seconds_for)(const char *input);
static double seconds_taken;

/* The linker sends the judge here. A run that ends in time has the right answers. */
bool pretend_to_run(const struct process_request *request, struct process_result *result,
                    struct error *error) __asm__("__wrap_process_run");
/* For the tests that pretend nothing. */
bool really_run(const struct process_request *request, struct process_result *result,
                struct error *error) __asm__("__real_process_run");

bool pretend_to_run(const struct process_request *request, struct process_result *result,
                    struct error *error)
{
    if (!seconds_for)
        return really_run(request, result, error);
    const char *input = buffer_text(request->input);
    *result = (struct process_result){.read_input = true,
                                      .seconds = fmin(seconds_for(input), request->seconds)};
    seconds_taken += result->seconds;
    if (result->seconds == request->seconds) {
        result->ending = PROCESS_TIMED_OUT;
        return true;
    }
    for (char *at = (char *)input; *at;) {
        struct grid grid;
        const int width = (int)strtol(at, &at, 10), height = (int)strtol(at, &at, 10);
        cr_assert(grid_create(&grid, width, height, '.', error));
        at++;
        for (int y = 0; y < height; y++, at += width + 1)
            memcpy(&grid.cells[(size_t)y * (size_t)width], at, (size_t)width);
        cr_assert(platform_puzzle.answer(&grid, &result->output, error));
        grid_free(&grid);
    }
    return true;
}

static struct finding finding;
static struct report report;

static void forget(void)
{
    report_free(&report);
    finding_free(&finding);
}

TestSuite(time_out, .fini = forget);

static void judge_pretended(double (*program)(const char *input))
{
    struct error error;
    const struct judge_request request = {platform_puzzle.contest_rules(),
                                          .command = (char *[]){"pretended", NULL}, .seed = 1,
                                          .seconds = LIMIT, .rounds = 1};
    seconds_for = program;
    cr_assert(judge_program(&request, &finding, &error));
    cr_assert(report_create(&report, &finding, &error));
    cr_assert_str_eq(finding_verdict(&finding), "timed-out");
}

static double hangs_on_a_ladder_beside_a_platform(const char *input)
{
    return strstr(input, "#=") ? INFINITY : 0.03;
}

Test(time_out, a_hang_is_blamed_on_a_least_case_that_brings_it_on)
{
    judge_pretended(hangs_on_a_ladder_beside_a_platform);
    const struct grid *grid = finding_case(&finding);
    cr_assert_eq(finding.shrinking, SHRINKING_DONE);
    cr_assert_eq(finding.earlier, 0);
    cr_assert_not_null(memmem(grid->cells, grid_area(grid), "#=", 2));
    cr_assert_leq(grid_area(grid), 12);
    assert_contains(buffer_text(&report.diagnosis), "a loop that never ends");
    cr_assert_lt(seconds_taken, 3 * LIMIT);
}

static double is_slow_on_large_input(const char *input)
{
    return 0.03 + (double)strlen(input) / 4000;
}

Test(time_out, a_slow_program_keeps_its_large_case_and_is_not_waited_for_long)
{
    judge_pretended(is_slow_on_large_input);
    cr_assert_eq(finding.shrinking, SHRINKING_UNREPEATABLE);
    cr_assert_gt(grid_area(finding_case(&finding)), 150UL * 150);
    assert_contains(buffer_text(&report.notes), "may only be slow");
    cr_assert_str_empty(buffer_text(&report.diagnosis));
    cr_assert_lt(seconds_taken, 5 * LIMIT);
}
