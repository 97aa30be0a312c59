/* The options that choose a case of a file and some of its runs. */
#pragma once

#include "cli/cli.h"
#include "core/choice.h"

/* Options that the puzzles bring, each of which takes a value. */
enum { OPTION_OF_PUZZLE = 2048, MOST_OPTIONS = 64 };

/* cli_next_option() with `count` more options, of which names[i] gives OPTION_OF_PUZZLE + i. A name
 * may be NULL. */
int cli_next_option_with(int argc, char **argv, const char *letters, const struct option *options,
                         const char *const *names, int count);
/* cli_next_option() that also takes --case and the puzzles' options for runs, and puts them in
 * `choice` without returning them. */
int cli_next_option_or_choice(int argc, char **argv, const char *letters,
                              const struct option *options, struct choice *choice);
