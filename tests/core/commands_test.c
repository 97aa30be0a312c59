/* `hedgehop solve` and `hedgehop check`, as a script sees them. */
#include "reading.h"

#include "base/array.h"
#include "support/disk.h"
#include "support/shell.h"

#include <cJSON.h>
#include <criterion/criterion.h>
#include <string.h>

#define STEP "4 3\nhs.j\n==C=\nFT==\n"
#define STEP_ANSWER "HOP C\nSKIP C\nJUMP C\n"
#define BEND "4 4\nXEXE\nX  X\nXXGX\nXXXX\n"
#define BEND_ANSWER "The goal would be found from 1 out of 2 entrances.\n"
#define NO_CASE \
    "in:1:1: warning: assumed that the first size line is the end marker, so no case was found\n"

/* Runs `hedgehop ARGUMENTS` with the text in the file "in". */
static void expect(const char *text, const char *arguments, int status, const char *out,
                   const char *err)
{
    scratch_file("in", text);
    const struct shell_result result = shell("hedgehop %s", arguments);
    cr_assert_str_eq(result.err, err, "%s said\n%s", arguments, result.err);
    cr_assert_str_eq(result.out, out, "%s printed\n%s", arguments, result.out);
    cr_assert_eq(result.status, status);
}

Test(solve, matches_the_reference_answers_byte_for_byte)
{
    static const char *const files[][2] = {
        {"contest/DATA40.txt", "contest/DATA40.out"}, {"contest/DATA41.txt", "contest/DATA41.out"},
        {"contest/test0.in", "contest/test0.out"},    {"cases/platform.in", "cases/platform.out"},
        {"cases/maze.in", "cases/maze.out"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *in = shared_path(files[i][0]);
        expect("", textf("solve '%s'", in), 0, contents_of(shared_path(files[i][1]), NULL), "");
        expect("", textf("check '%s'", in), 0, "", "");
    }
}

Test(solve, reads_files_and_standard_input)
{
    expect(STEP, "solve < in", 0, STEP_ANSWER, "");
    expect(STEP, "solve in - < in", 0, STEP_ANSWER STEP_ANSWER, "");
    expect("0 0\n", "solve in", 0, "", NO_CASE);
    expect(STEP, "solve in gone", 2, STEP_ANSWER,
           "gone: error: cannot open it: No such file or directory\n");
    expect("", "solve .", 2, "", ".: error: cannot read it: Is a directory\n");
}

Test(solve, spaced_puts_a_line_between_cases)
{
    expect(STEP STEP, "solve --spaced in", 0, STEP_ANSWER "\n" STEP_ANSWER, "");
    expect(BEND, "solve --spaced in in", 0, BEND_ANSWER "\n" BEND_ANSWER, "");
}

Test(solve, trace_words_each_route_and_walk)
{
    expect("3 4\nh=s\n..=\n=C=\nFTj\n", "solve --trace in | sed 6q", 0,
           "HOP CT\nSKIP\nJUMP\n"
           "Hop to the Cup, from (0,0): Reaches the Cup after 1 move\n"
           "  Fall 1 to (0,1)\n"
           "  1. Walk right to (1,1), then fall 1 to (1,2)\n",
           "");
    expect(BEND, "solve --trace in", 0,
           BEND_ANSWER "Entrance 1, from (1,0): Sees the goal after 2 steps\n"
                       "  Step in: 1 step south to (1,1)\n"
                       "  Turn left: 1 step east to (2,1)\n"
                       "Entrance 2, from (3,0): Has no way in\n",
           "");
}

Test(solve, json_lists_routes_and_walks)
{
    expect("3 2\nh.=\n=C=\n", "solve --json in 2>&-", 0,
           "{\"version\":1,\"cases\":[\n"
           "{\"kind\":\"platform\",\"width\":3,\"height\":2,\"grid\":[\"h.=\",\"=C=\"],"
           "\"answer\":\"HOP C\\nSKIP\\nJUMP\\n\",\"routes\":["
           "{\"brother\":\"hop\",\"goal\":\"C\",\"moves\":1,\"start\":[0,0],\"steps\":["
           "{\"move\":\"walk-right\",\"to\":[1,0]},{\"move\":\"fall\",\"to\":[1,1]}]}]}\n]}\n",
           "");
    expect(BEND, "solve --json in", 0,
           "{\"version\":1,\"cases\":[\n"
           "{\"kind\":\"maze\",\"width\":4,\"height\":4,"
           "\"grid\":[\"XEXE\",\"X  X\",\"XXGX\",\"XXXX\"],"
           "\"answer\":\"The goal would be found from 1 out of 2 entrances.\\n\",\"walks\":["
           "{\"entrance\":[1,0],\"found\":true,\"path\":[[1,0],[1,1],[2,1]]},"
           "{\"entrance\":[3,0],\"found\":false,\"path\":[[3,0]]}]}\n]}\n",
           "");
    expect("0 0\n", "solve --json in", 0, "{\"version\":1,\"cases\":[\n]}\n", NO_CASE);
}

Test(solve, json_is_whole_before_a_broken_case)
{
    scratch_file("in", BEND BEND "3 3\n");
    const struct shell_result result = shell("hedgehop solve --json in");
    cJSON *document = cJSON_Parse(result.out);
    cr_assert_eq(result.status, 2);
    cr_assert_eq(cJSON_GetArraySize(cJSON_GetObjectItem(document, "cases")), 2);
    cJSON_Delete(document);
}

Test(solve, kind_overrides_the_content)
{
    expect(STEP, "solve --kind maze in", 2, "",
           "in:2:1: error: unknown character 'h' in a maze; expected X, E, G or a space (this "
           "looks like a level, and a file holds one kind of puzzle)\n");
    expect(STEP, "solve --kind chess in", 2, "",
           "hedgehop: error: the kind is 'chess'; expected platform or maze\n");
}

Test(solve, points_to_import_for_another_format)
{
    scratch_file("in", "+--+--+\n|S   G|\n+--+--+\n");
    const struct shell_result result = shell("hedgehop solve in");
    cr_assert_eq(result.status, 2);
    cr_assert_not_null(strstr(result.err, "'hedgehop import' converts it"), "%s", result.err);
}

Test(solve, answers_the_cases_before_a_broken_one)
{
    expect(STEP "6 1\nhsjCFh\n" STEP, "solve < in", 2, STEP_ANSWER,
           "<stdin>:6:6: error: a second Hop; expected only one 'h', and the first is at (0,0)\n");
}

Test(solve, warns_of_what_is_missing_or_assumed)
{
    expect("5 1\nhsjCF\n", "solve in", 0, "HOP\nSKIP\nJUMP\n",
           "in:1:1: warning: the Treasure is missing; expected one 'T'\n");
    expect("One\n" STEP "Two\n" STEP, "solve in", 0, STEP_ANSWER STEP_ANSWER,
           "in:1:1: warning: assumed that the text around the cases is not input\n");
}

Test(solve, shows_no_control_character)
{
    scratch_file("\x1B[2J", "6 2\nhsjCFT\n\x1B]0;owned\a\xC2\x9B\n");
    const struct shell_result result = shell("hedgehop solve ?\\[2J; hedgehop check ?\\[2J");
    cr_assert_not_null(strstr(result.err, "\\x1B[2J:3:1: error"), "%s", result.err);
    cr_assert_null(strpbrk(result.err, "\x1B\a\x9B"));
}

Test(check, lists_untidy_forms_faults_and_problems_of_every_case)
{
    expect("3,2\nh?j\nC!T\n\n9 1\n6 1\nHsjCFF", "check in", 1, "",
           "in:1:1: warning: the size line is untidy; expected two numbers and one space between\n"
           "in:2:2: error: unknown character '?' in a level; expected one of . = # h s j C F T\n"
           "in:3:2: error: unknown character '!' in a level; expected one of . = # h s j C F T\n"
           "in:4:1: warning: found an empty line; expected only size lines and rows\n"
           "in:6:1: error: too few rows: found '6 1' after 0 rows; expected 1, as line 5 says\n"
           "in:7:1: warning: a letter is in the wrong case; expected h s j C F T, or X E G\n"
           "in:7:7: warning: the last line has no newline; expected one after every line\n"
           "in:7:6: error: a second Flag; expected only one 'F', and the first is at (4,0)\n"
           "in:6:1: warning: the Treasure is missing; expected one 'T'\n");
}

Test(check, reports_a_level_past_200_which_solve_does_not)
{
    const char *floor = replaced(textf("%194s", ""), " ", "=");
    expect(textf("200 1\nhsjCFT%s\n", floor), "check in", 0, "", "");
    expect(textf("201 1\nhsjCFT=%s\n", floor), "check in", 1, "",
           "in:1:1: warning: the level is 201 x 1; the contest allows at most 200 a side\n");
    cr_assert_str_empty(shell("hedgehop solve in").err);
}

Test(check, goes_on_past_a_file_that_cannot_be_opened)
{
    expect(BEND, "check gone in", 2, "",
           "gone: error: cannot open it: No such file or directory\n"
           "in:6:1: warning: the end marker is missing; expected '0 0' after the last maze\n");
    cr_assert_eq(shell("hedgehop check").status, 2);
}
