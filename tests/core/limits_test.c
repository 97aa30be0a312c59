/* Input that is too large or never ends, and output that cannot be written. */
#include "reading.h"

#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <string.h>

/* A shell command that caps memory. The sanitizer reserves terabytes, so it goes without. */
static const char *cap(int mebibytes)
{
#ifdef __SANITIZE_ADDRESS__
    (void)mebibytes;
    return "true";
#else
    return textf("ulimit -v %d", mebibytes * 1024);
#endif
}

static void expect_refusal(const char *producer, const char *cause)
{
    const struct shell_result result = shell("%s; { %s; } | hedgehop solve", cap(512), producer);
    cr_assert_eq(result.status, 2, "%s", producer);
    cr_assert_not_null(strstr(result.err, cause), "%s gave %s", producer, result.err);
}

Test(limits, huge_and_overflowing_sizes)
{
    expect_refusal("echo 8193 5", "<stdin>:1:1: error: the size '8193 5' is too large");
    expect_refusal("echo 5 8193; echo XEXXX", "expected 1 to 8192 cells a side");
    expect_refusal("echo 4294967299 4294967299; echo XEX", "too large");
    expect_refusal("echo 99999999999999999999999999 1; echo hsj", "too large");
    expect_refusal("echo 8192 8192", "too few rows");
}

Test(limits, the_largest_sides_are_read)
{
    const char *row = replaced(textf("%8192s", ""), " ", ".");
    const char *wide = textf("8192 1\n%s\n", row);
    const char *tall = textf("1 8192\n%s", replaced(row, ".", ".\n"));
    cr_assert_str_eq(read_text(wide).cases, wide);
    cr_assert_str_eq(read_text(tall).cases, tall);
    cr_assert_not_null(strstr(read_text(textf("%s.\n", row)).error.message, "too large"));
}

Test(limits, a_caller_may_set_a_lower_one)
{
    struct error error;
    const struct reader_options options = {.max_side = 6};
    struct reader *reader = reader_from_memory(LEVELS, strlen(LEVELS), &options, &error);
    cr_assert_eq(reader_next(reader, &error), READ_CASE);
    cr_assert_eq(reader_next(reader, &error), READ_BROKEN);
    cr_assert_str_eq(error.message, "the size '20 2' is too large; expected 1 to 6 cells a side");
    reader_close(reader);
}

Test(limits, endless_input)
{
    expect_refusal("cat /dev/zero", "binary");
    expect_refusal("echo 5 5; tr '\\0' X < /dev/zero", "<stdin>:2:1: error: the line is too long");
    expect_refusal("yes ''", "with no case");
    expect_refusal("yes XXXXX", "too large");
    expect_refusal("echo 3 3; yes XXX", "too many rows");
}

Test(limits, memory_does_not_grow_with_the_cases)
{
    const char *hedge = replaced(textf("%2000s", ""), " ", "X");
    scratch_file("maze", textf("2003 3\nXEX%s\nXGX%s\nXXX%s", hedge, hedge, hedge));
    const struct shell_result result =
        shell("%s; yes \"$(cat maze)\" | head -n 24000 | hedgehop solve | uniq -c", cap(24));
    cr_assert_str_empty(result.err);
    cr_assert_not_null(strstr(result.out, " 6000 The goal would be found from 1 out of 1"));
}

#ifndef __SANITIZE_ADDRESS__
Test(limits, running_out_of_memory_is_an_error)
{
    const struct shell_result result = shell("%s; echo 8192 8192 | hedgehop solve", cap(32));
    cr_assert_eq(result.status, 2);
    cr_assert_str_eq(result.err, "<stdin>: error: out of memory\n");
}
#endif

Test(limits, a_full_disk_is_no_success)
{
    const struct shell_result result =
        shell("hedgehop solve %s > /dev/full", scratch_file("in", LEVELS));
    cr_assert_eq(result.status, 2);
    cr_assert_str_eq(result.err,
                     "hedgehop: error: cannot write to standard output: No space left on device\n");
}

Test(limits, a_closed_pipe_stops_endless_input)
{
    const struct shell_result result =
        shell("yes '6 1\nhsjCFT' 2>&- | { hedgehop solve; echo status $? >&2; } | true");
    cr_assert_str_eq(result.err,
                     "hedgehop: error: cannot write to standard output: Broken pipe\nstatus 2\n");
}
