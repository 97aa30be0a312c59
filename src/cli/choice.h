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

/* Above the values of a subcommand's own options, which start at 256 when they have no letter. */
enum choice_option { CHOICE_CASE = 1024, CHOICE_BROTHER, CHOICE_GOAL, CHOICE_ENTRANCE };

/* For a subcommand's table of struct option. */
/* clang-format off */
#define CHOICE_OPTIONS                                    \
    {"case", required_argument, NULL, CHOICE_CASE},       \
    {"brother", required_argument, NULL, CHOICE_BROTHER}, \
    {"goal", required_argument, NULL, CHOICE_GOAL},       \
    {"entrance", required_argument, NULL, CHOICE_ENTRANCE}
/* clang-format on */

/* Reads one of these options, or reports what it expected and gives false. Any other option gives
 * false and no message, so this suits the `default:` that also takes OPTION_BAD. */
bool choice_parse(struct choice *choice, int option, const char *value);
