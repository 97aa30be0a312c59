#include "base/array.h"
#include "support/assertions.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <string.h>

static const char *const commands[] = {"solve",    "check", "explain", "export", "import",
                                       "generate", "grade", "judge",   "mark"};

Test(usage, each_command_is_listed_and_has_help_with_examples)
{
    const char *overview = shell("hedgehop --help").out;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const struct shell_result help = shell("hedgehop %s --help", commands[i]);
        const char *examples = strstr(help.out, "Example");
        cr_assert_eq(help.status, 0);
        cr_assert(examples && strstr(examples, textf("hedgehop %s", commands[i])), "%s", help.out);
        cr_assert(strstr(overview, textf("\n  %s ", commands[i])));
    }
}

Test(usage, the_man_page_has_every_option)
{
    const char *manual = shell("tr -d '\\\\' <'%s'", source_path("res/hedgehop.1")).out;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *help = shell("hedgehop %s --help", commands[i]).out;
        for (const char *at = help; (at = strstr(at, " --")); at++) {
            const char *option = textf("%.*s", (int)strcspn(at + 1, " ,]\n"), at + 1);
            cr_assert(strstr(manual, option), "%s %s", commands[i], option);
        }
    }
}

Test(usage, an_unknown_option_is_named_and_refused)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const struct shell_result result = shell("hedgehop %s --frob -- x", commands[i]);
        cr_assert_eq(result.status, 2, "%s", commands[i]);
        cr_assert_str_empty(result.out);
        cr_assert(strstr(result.err, "unknown option '--frob'"), "%s", result.err);
    }
}

Test(usage, a_missing_dash_is_not_blamed_on_the_option_before)
{
    assert_contains(shell("hedgehop solve --json -trace").err, "unknown option '-t'");
    assert_contains(shell("hedgehop solve a --json -trace").err, "unknown option '-t'");
    assert_contains(shell("hedgehop solve a --json --kind").err, "--kind needs a value");
}

Test(usage, a_failed_write_of_the_version_is_an_error)
{
    cr_assert(strstr(shell("hedgehop --version").out, "hedgehop 0."));
    cr_assert_eq(shell("hedgehop --version >/dev/full").status, 2);
}
