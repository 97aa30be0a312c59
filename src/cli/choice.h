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

/* The values of --kind and --rules as typed, or NULL. */
struct typed_rules {
    const char *kind, *rules;
};

/* cli_next_option() that also notes --case and the puzzles' options for runs in `choice`, and
 * CLI_RULES_OPTIONS in `typed`. It returns none of those, and reads no file. */
int cli_next_case_option(int argc, char **argv, const char *letters, const struct option *options,
                         struct choice *choice, struct typed_rules *typed);
/* Reads the rules into `reading`, and completes the choice, whose names depend on them. False once
 * reported. */
bool cli_settle_choice(struct choice *choice, struct typed_rules typed,
                       struct reader_options *reading);
