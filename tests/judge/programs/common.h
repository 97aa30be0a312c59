/* These programs solve the puzzles as a student might, and share nothing with the engine. Their
 * arguments name the bugs that they are to have. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Names follow the program's own, and end with NULL. */
static inline bool is_named(char **arguments, const char *bug)
{
    while (*++arguments)
        if (strcmp(*arguments, bug) == 0)
            return true;
    return false;
}

/* Reads a line of two numbers. */
static inline bool read_size(int *width, int *height)
{
    char line[64], *rest;
    if (!fgets(line, sizeof line, stdin))
        return false;
    *width = (int)strtol(line, &rest, 10);
    *height = (int)strtol(rest, NULL, 10);
    return true;
}
