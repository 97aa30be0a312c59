/* Assertions that Criterion lacks. */
#pragma once

#include <criterion/criterion.h>
#include <string.h>

/* Each argument is evaluated once, since it may run a command. */
static inline void assert_contains(const char *text, const char *part)
{
    cr_assert_not_null(strstr(text, part), "\"%s\" is not in:\n%s", part, text);
}
