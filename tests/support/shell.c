#include "support/shell.h"

#include "support/disk.h"

#include <criterion/criterion.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

struct shell_result shell(const char *format, ...)
{
    char command[8192];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    cr_assert_lt(length, (int)sizeof command);
    cr_assert_not_null(getenv("HEDGEHOP"), "run the tests with `meson test`");

    const char *out = scratch_path(".stdout"), *err = scratch_path(".stderr");
    /* Criterion's own variable would make a child that uses it wait for this runner. */
    const int status = system(textf("unset BXFI_MAP; cd %s && PATH=\"${HEDGEHOP%%/*}:$PATH\" && "
                                    "{\n%s\n} </dev/null >%s 2>%s",
                                    scratch_path(""), command, out, err));
    return (struct shell_result){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                                 contents_of(out, NULL), contents_of(err, NULL)};
}
