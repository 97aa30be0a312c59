/* Legal files that are probably not what their writer meant: the same answer, and a warning. */
#include "hedgehop/json.h"
#include "reading.h"
#include "support/assertions.h"
#include "support/disk.h"
#include "support/shell.h"

static void assert_warns(const char *text, const char *cases, size_t line, const char *words)
{
    const struct reading reading = read_text(text);
    cr_assert_eq(reading.result, READ_END);
    cr_assert_str_eq(reading.cases, textf("%s0 0\n", cases));
    assert_contains(reading.warning.message, words);
    cr_assert_eq(reading.warning.line, line);
}

Test(doubts, a_marker_just_past_the_width)
{
    assert_warns("3 3\nXEX\nXGXE\nXXX\n0 0\n", "3 3\nXEX\nXGX\nXXX\n", 3, "width too small");
    assert_warns("3 3\nXEXXX\nX  GX\nXXXXX\n0 0\n", "3 3\nXEX\nX  \nXXX\n", 3, "width too small");
}

Test(doubts, a_note_past_the_width_is_none)
{
    const struct reading reading = read_text("3 3\nXEX Entrance\nXGX <- G\nXXXXX\n0 0\n");
    cr_assert_eq(reading.result, READ_END);
    cr_assert_eq(reading.forms, 0);
}

Test(doubts, a_file_cut_in_its_last_row_or_in_a_size_line)
{
    assert_warns("3 3\nXEX\nXGX\nX", "3 3\nXEX\nXGX\nXXX\n", 4, "cut short");
    assert_warns("3 3\nXEX\nXGX\nXXX\n12 1", "3 3\nXEX\nXGX\nXXX\n", 5, "cut short");
    cr_assert_str_empty(read_text("3 3\nXEX\nXGX\nXXX\n0 0").warning.message);
}

Test(doubts, a_file_with_no_case)
{
    const struct shell_result result = shell("hedgehop solve %s", scratch_file("a", "200 2\n"));
    cr_assert_eq(result.status, 0);
    cr_assert_str_empty(result.out);
    assert_contains(result.err, "no case was found");
}

Test(json, escapes_every_control_character)
{
    static const char name[] = "a\x1B\x7F\xC2\x9B\xC2\xA9";
    struct buffer out = {0};
    struct error error;
    cr_assert(json_print(&out, json_text(name, sizeof name - 1), &error));
    cr_assert_str_eq(out.data, "\"a\\u001b\\u007f\\u009b\xC2\xA9\"");
    buffer_free(&out);
}

Test(json, of_long_routes_is_the_same_when_it_is_printed_in_pieces)
{
    const struct shell_result result = shell(
        "{ echo 8000 2; printf 'hsj%%07994dCFT\\n' 0 | tr 0 .; printf '%%08000d\\n' 0 | tr 0 =; "
        "} > a && hedgehop export a -o whole.json && hedgehop solve --json a | cmp - whole.json"
        " && wc -c < whole.json");
    cr_assert_eq(result.status, 0, "%s", result.err);
    cr_assert_gt(strtol(result.out, NULL, 10), 1 << 20);
}
