/* A case of a file and some of its runs. {0} chooses nothing in particular, and so matches every
 * run. */
#pragma once

#include "hedgehop/puzzle.h"

struct choice {
    int case_number, actor, goal;             /* each counts from 1, and is 0 when not chosen */
    unsigned options;                         /* a bit for each that choice_set() was given */
    const char *values[2 * PUZZLE_LIST_MOST]; /* as typed, until the rules are known */
};

/* The options that choose runs are numbered: each puzzle's for the actor, then for the goal. */
enum { CHOICE_MOST_OPTIONS = 2 * PUZZLE_LIST_MOST };

/* Without its dashes; NULL where there is no such option. */
const char *choice_option_name(int option);
/* Reads the option's value by `rules` if they are its puzzle's, and otherwise, as with NULL, by
 * the contest's. */
bool choice_set(struct choice *choice, int option, const char *text, const struct rules *rules,
                struct error *error);

/* Whether an actor or a goal is chosen. */
bool choice_narrows_runs(const struct choice *choice);
/* Whether the options leave no case more than one matching run. */
bool choice_names_one_run(const struct choice *choice);

/* Fails unless a file of `case_count` cases has the chosen one. */
bool choice_check_case(const struct choice *choice, size_t case_count, struct error *error);
/* Fails when the options are another puzzle's, or name an actor that the case lacks. */
bool choice_check_runs(const struct choice *choice, const struct puzzle *puzzle,
                       const struct solution *solution, struct error *error);
/* For the runs of a solution that has passed choice_check_runs(). Unreached runs match too. */
bool choice_matches(const struct choice *choice, const struct run *run);
