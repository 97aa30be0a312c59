/* The positions in a program's own debugging output. */
#include "support/verdict.h"

#include "base/array.h"
#include "judge/handout.h"
#include "judge/report.h"
#include "support/cousins.h"
#include "support/grids.h"

/* Whole programs */

static const char *trace_in(const struct verdict verdict)
{
    cJSON *report = cJSON_Parse(verdict.json);
    char *printed = cJSON_PrintUnformatted(cJSON_GetObjectItem(report, "trace"));
    const char *trace = textf("%s", printed);
    cJSON_free(printed);
    cJSON_Delete(report);
    return trace;
}

static const char *traced(const char *kind, const char *form, const char *arguments)
{
    setenv("TELLS", form, true);
    return trace_in(judge(kind, arguments));
}

Test(trace, every_way_of_printing_gives_the_same_cells)
{
    static const struct {
        const char *form, *reading;
    } ways[] = {
        {"@x @y", "\"xy\",\"origin\":0,\"padding\":0,\"origins\":[0,0]"},
        {"step @n: row @Y col @X", "\"rc\",\"origin\":1,\"padding\":0,\"origins\":[1,1]"},
        {"row @Y col @x", "\"rc\",\"origin\":0,\"padding\":0,\"origins\":[1,0]"},
        {"@x,@Y", "\"xy\",\"origin\":0,\"padding\":0,\"origins\":[0,1]"},
        {"@w queue=@n t=0.@? [@v][@u] seen @?",
         "\"rc\",\"origin\":1,\"padding\":2,\"origins\":[3,3]"},
        {"dir (@?,@?)\n\033[32mat (@X,@Y)\033[0m",
         "\"xy\",\"origin\":1,\"padding\":0,\"origins\":[1,1]"},
    };
    static const char *const programs[][2] = {{"platform", "-- " BROTHERS " hop-through-ceiling"},
                                              {"maze", "-- " WALKER " no-sight"}};
    for (size_t p = 0; p < COUNT_OF(programs); p++) {
        const char *plain = traced(programs[p][0], "visiting @w @x @y", programs[p][1]);
        assert_contains(plain, "The program goes to");
        for (size_t i = 0; i < COUNT_OF(ways); i++)
            cr_assert_str_eq(
                traced(programs[p][0], ways[i].form, programs[p][1]),
                textf("{\"order\":%s,%s", ways[i].reading, strstr(plain, "\"cells\"")));
    }
}

Test(trace, has_the_shown_cases_positions_and_none_of_the_fillers)
{
    const char *arguments = "--ignore-debug -o out -- " BROTHERS " no-ladder-top tells-stdout";
    const char *trace = traced("platform", "[@x,@y]", arguments);
    const char *own = shell(BROTHERS " no-ladder-top first-case-only < out/case.txt 2>&1 >/dev/null"
                                     " | paste -sd, | tr -d '\\n'")
                          .out;
    assert_contains(trace, textf("\"cells\":[%s],", own));
    assert_contains(trace, "\"parts_at\":null");
    assert_contains(trace, "never prints");
}

Test(trace, other_numbers_are_no_trace)
{
    static const char *const forms[] = {"@w at (@?,@?)", "visiting @n @n", "at @x @?", "at (@x,1)",
                                        "hello"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        cr_assert_str_eq(traced("platform", forms[i], "-- " BROTHERS " solid-floor"), "null");
        cr_assert_str_eq(traced("maze", forms[i], "-- " WALKER " no-sight"), "null");
    }
    unsetenv("TELLS");
    cr_assert_str_eq(trace_in(judge("platform", "-- " BROTHERS " solid-floor tells-starts")),
                     "null");
}

Test(trace, the_user_may_choose_the_order_and_origin)
{
    setenv("TELLS", "at (@x,@y)", true);
    const char *text = shell("hedgehop judge --kind maze --seed 1 --timeout 120 --trace-order rc "
                             "--trace-origin 1 -- " WALKER " no-sight")
                           .out;
    assert_contains(text, "Read as row, column from 1, though x, y from 0 fits better.");
    assert_contains(shell("hedgehop judge --trace-order yx -- true").err, "expected xy or rc");
}

Test(trace, a_long_walk_to_a_crash_is_read_from_its_beginning)
{
    const char *trace = traced("maze", "at (@x,@y)", "-- " WALKER " dithers");
    assert_contains(trace, "\"parts_at\":3,");
    const char *text =
        shell("hedgehop judge --kind maze --seed 1 --timeout 120 -- " WALKER " dithers").out;
    assert_contains(text, "Its error output:\n  at (");
    assert_contains(text, "Only the first");
}

Test(trace, fillers_are_left_out_when_all_cases_are_read_before_any_is_solved)
{
    scratch_file("run.sh", "input=$(cat); echo \"$input\" | grep '^[0-9]' | sed 's/^/size /' >&2\n"
                           "echo \"$input\" | " BROTHERS " no-ladder-top\n");
    const char *plain = traced("platform", "@w @x @y", "-- " BROTHERS " no-ladder-top");
    const struct verdict verdict = judge("platform", "-- sh run.sh");
    cr_assert_str_eq(trace_in(verdict), plain);
    cr_assert_eq(strstr(verdict.errors, "size"), verdict.errors);
    cr_assert_null(strstr(verdict.errors + 1, "size"), "%s", verdict.errors);
}

/* Given lines */

static struct finding finding;
static struct report report;

/* For a program that printed `lines` for a case that it crashed on, and nothing for any other. */
static const struct trace *trace_of(const struct level *level, const char *lines)
{
    struct error error;
    report_free(&report);
    finding_free(&finding);
    finding = (struct finding){level_rules(level), .printed.is_own = true};
    report = (struct report){0};
    buffer_puts(&finding.printed.errors, lines);
    cr_assert(cases_add_copies(&finding.run.cases, &level->grid, 1, &error));
    cr_assert(trace_find(&report.trace, &finding, &report.dispute, &error));
    return &report.trace;
}

static const char *told(const struct trace *trace, int actor)
{
    struct trace_part part;
    struct buffer picture = {0};
    cr_assert_gt(trace->step_count, 0);
    cr_assert(trace_part_create(&part, trace, actor, &(struct error){0}));
    trace_write_picture(&part, &picture);
    const char *text = textf("%s\n%s", buffer_text(&part.reason), buffer_text(&picture));
    buffer_free(&picture);
    trace_part_free(&part);
    return text;
}

Test(trace, draws_cells_outside_the_grid_and_those_left_out)
{
    struct level level = level_under(&platform_contest_rules.base, grid_of("h.C=sjFT/========"));
    const struct trace *trace = trace_of(&level, "8 2\nh at 0 0\nh at 1 0\nh at -1 0\nh at -2 0\n"
                                                 "s at 4 0\ns at 5 0\ns at 6 0\ns at 7 0\n");
    cr_assert_eq(trace->actor, 0);
    cr_assert_str_eq(told(trace, 0),
                     "Hop: The program goes to (-1,0), which is outside the level. It never prints "
                     "(2,0), which he reaches by the rules.\n"
                     "     x -2 -1  0  1  2  3  4  5  6  7\n"
                     "  y  0 [ ]! !(h)(.)?C? =  s  j  F  T\n"
                     "     1        =  =  =  =  =  =  =  =\n"
                     "  ( ) printed   ! ! first fault   [ ] later faults   ? ? never printed\n\n"
                     "    (0,0)     h at 0 0\n"
                     "    (1,0)     h at 1 0\n"
                     "  ! (-1,0)    h at -1 0\n"
                     "    ... and 1 more\n");
    assert_contains(told(trace, 1), "goes just where the rules do");
    assert_contains(told(trace, 2), "prints no position");
    grid_free(&level.grid);
}

Test(trace, a_walk_is_held_against_the_rules_in_force)
{
    const struct maze_rules left_hand = left_hand_rules();
    struct level level =
        level_under(&maze_contest_rules.base, grid_of("XXEXX/E   E/XXXXX/XXGXX/XXXXX"));
    const char *lines = "path [(2, 0), (2, 1), (1, 1), (0, 1)]\n"
                        "path [(0, 1), (1, 1), (2, 1), (3, 1), (4, 1)]\n"
                        "path [(4, 1), (3, 1)]\n";
    assert_contains(told(trace_of(&level, lines), 0), "goes just where the rules do");
    assert_contains(told(&report.trace, 2),
                    "stop at (3,1), but by the rules he goes from (3,1) to (2,1)");
    cr_assert_eq(report.trace.actor, 2);
    level.rules = &left_hand.base;
    assert_contains(told(trace_of(&level, lines), 0),
                    "goes to (1,1), but by the rules he goes from (2,1) to (3,1)");
    grid_free(&level.grid);
}

Test(trace, knows_the_actors_of_other_rules)
{
    struct level level = cousins_level();
    const struct trace *trace = trace_of(
        &level, "Bee\nat 4,6\nat 5,6\nat 3,6\nAnt\nat 2,6\nat 3,6\nat 4,6\nat 1,6\nat 0,4\n");
    assert_contains(told(trace, COUSIN_ANT), "Ant: The program goes to (0,4), where he cannot get");
    assert_contains(told(trace, COUSIN_BEE), "Bee: The program never prints");
    grid_free(&level.grid);
}

Test(trace, is_found_in_the_output_for_a_handout)
{
    struct error error;
    struct handout *handout = handout_create(&maze_contest_rules.base, 1, &error);
    cr_assert(handout_prepare(handout, NULL, &error));
    scratch_file("input.txt", buffer_text(handout_input(handout).text));
    struct buffer output = {0};
    buffer_puts(&output, shell("TELLS='@Y @X' " WALKER " no-sight tells-stdout < input.txt").out);
    cr_assert(handout_judge(handout, &output, true, &finding, NULL, &error));
    cr_assert(report_create(&report, &finding, &error));
    cr_assert_eq(report.trace.reading.order, TRACE_ROW_FIRST);
    cr_assert(point_equal(report.trace.reading.origin, (struct point){1, 1}));
    assert_contains(told(&report.trace, report.trace.actor), "where he sees the goal");
    buffer_free(&output);
    handout_free(handout);
}
