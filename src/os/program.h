/* The running program, and its sister programs. */
#pragma once

#include "hedgehop/error.h"

/* Replaces this process with the program `name`, looked for beside this one and then in `folder`
 * (relative to this one's). Returns only on failure. */
void program_replace(const char *name, const char *folder, char **argv, struct error *error);
