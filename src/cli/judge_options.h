/* The options and files of cases that `judge` and `mark` both take. */
#pragma once

#include "cli/rules_option.h"
#include "judge/judge.h"

/* For a command's table of options, and for its help. What -o means is left to the command. */
/* clang-format off */
#define CLI_JUDGE_OPTIONS \
    CLI_RULES_OPTIONS, \
    {"memory", required_argument, NULL, 'm'}, \
    {"output-file", required_argument, NULL, 'O'}, \
    {"ignore-debug", no_argument, NULL, 'd'}, \
    {"seed", required_argument, NULL, 's'}, \
    {"timeout", required_argument, NULL, 't'}, \
    {"rounds", required_argument, NULL, 'r'}, \
    {"input-file", required_argument, NULL, 'i'}, \
    {"output", required_argument, NULL, 'o'}, \
    {"json", no_argument, NULL, 'j'}
#define CLI_JUDGE_HELP \
    "  --rules NAME|FILE     Rules other than the contest's\n" \
    "  --seed S              A whole number; without it one is chosen and reported\n" \
    "  --timeout SECONDS     For each run of the program (10)\n" \
    "  --memory MIB          The most memory that a run may have in use\n" \
    "  --rounds N            Try N times as many generated cases (1)\n" \
    "  --input-file NAME     For a program that opens a file of this name\n" \
    "  --output-file NAME    For a program that writes its answers to a file of this name\n" \
    "  --ignore-debug        Pass over lines of output that are not of the contest's form\n"
/* clang-format on */

/* Where a given case came from. */
struct case_origin {
    const char *path;
    size_t number;
};

struct judge_options {
    struct judge_request request; /* owns its given cases here */
    struct case_origin *origins;  /* one for each of them */
    size_t origin_capacity;
    bool json;

    struct reader_options chosen; /* by --kind and --rules */
    const struct puzzle *kind;    /* the same, or else that of the files */
    const char *reading;
    struct case_list written; /* all the cases of the file being read */
};

struct judge_options judge_options_usual(void);
void judge_options_free(struct judge_options *options);

/* These give false once they have reported a fault. */

/* Passes over an option that is the command's own. */
bool judge_options_take(struct judge_options *options, int option, const char *value);
/* After the options. Settles the request's rules, even with no files. */
bool judge_options_read_files(struct judge_options *options, char **paths, int count);
