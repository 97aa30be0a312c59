/* The options that choose a case of a file and some of its runs. */
#pragma once

#include "cli/rules_option.h"
#include "core/choice.h"

/* Options that the puzzles bring, each of which takes a value. */
enum { OPTION_OF_PUZZLE = 2048, MOST_OPTIONS = 64 };

/* cli_next_option() with `count` more options, of which names[i] gives OPTION_OF_PUZZLE + i. A name
 * may be NULL. */
int cli_next_option_with(int argc, char **argv, const char *letters, const struct option *options,
                         const char *const *names, int count);
/* cli_next_option() that also takes --case and the puzzles' options for runs, which it puts in
 * `choice`, and CLI_RULES_OPTIONS if the table has them, which it puts in `reading`. It returns
 * none of those. The choice is whole only after OPTION_END, since its names depend on the rules. */
int cli_next_case_option(int argc, char **argv, const char *letters, const struct option *options,
                         struct choice *choice, struct reader_options *reading);
