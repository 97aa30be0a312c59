/* Runs `hedgehop judge --json` and takes its report apart. */
#pragma once

#include "hedgehop/grid.h"
#include "support/assertions.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <string.h>

#define BROTHERS SUBJECTS "/brothers"
#define WALKER SUBJECTS "/walker"

/* Lists are joined by spaces, and a grid's rows by '/'. What is absent is empty. */
struct verdict {
    int status;
    const char *verdict, *mistakes, *grid, *earlier;
    const char *expected, *actual, *route, *diagnosis, *errors;
    const char *json;
};

/* `arguments` follow the kind and a fixed seed. */
struct verdict judge(const char *kind, const char *arguments);
