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

/* Prints a debugging line in the form that the variable TELLS gives, if it is set. After a @, x and
 * y are the position, X and Y the same from 1, and u and v from 3; w is `who`, n is `count`, and ?
 * a number below 9 that means nothing. */
static inline void tell(char **arguments, char who, int x, int y, int count)
{
    static unsigned noise;
    const char *form = getenv("TELLS");
    FILE *out = form && is_named(arguments, "tells-stdout") ? stdout : stderr;
    char line[256];
    int size = 0;
    for (const char *at = form; at && *at && size < 200; at++) {
        const char *keys = "xyXYuvn?", *key = *at == '@' ? strchr(keys, *++at) : NULL;
        noise = noise * 1103515245 + 12345;
        const int values[] = {x, y, x + 1, y + 1, x + 3, y + 3, count, (int)(noise >> 16) % 9};
        if (key)
            size += snprintf(line + size, sizeof line - (size_t)size, "%d", values[key - keys]);
        else if (at > form && at[-1] == '@')
            line[size++] = who;
        else
            line[size++] = *at;
    }
    if (form)
        fprintf(out, "%.*s\n", size, line);
}
