/* The options that choose a case of a file and some of its runs: --case, --brother, --goal and
 * --entrance. {0} chooses nothing in particular, and so matches every run. */
#pragma once

#include "cli/cli.h"

struct choice {
    int case_number, brother, goal, entrance; /* each counted from 1; 0 when not given */
};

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

/* Whether a brother, a goal or an entrance was given. */
bool choice_narrows_runs(const struct choice *choice);
/* Whether no case can have more than one matching run. */
bool choice_names_one_run(const struct choice *choice);

/* Fails unless a file of `case_count` cases has the chosen one. */
bool choice_check_case(const struct choice *choice, size_t case_count, struct error *error);
/* Fails when the options are the other puzzle's, or name an entrance that the maze lacks. */
bool choice_check_runs(const struct choice *choice, const struct puzzle *puzzle,
                       const struct solution *solution, struct error *error);
/* For the runs of a solution that has passed choice_check_runs(). Unreached runs match too. */
bool choice_matches(const struct choice *choice, const struct run *run);
