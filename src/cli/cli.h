/* What the subcommands share: exit statuses, option parsing and messages. */
#pragma once

#include "hedgehop/puzzle.h"
#include "os/options.h"

enum status { STATUS_DONE = 0, STATUS_FOUND = 1, STATUS_FAILED = 2 };

struct subcommand {
    const char *name;
    const char *summary; /* its line in `hedgehop --help` */
    const char *help;    /* the whole of its own --help, with examples; if NULL, run() prints it */
    /* Gets the whole command line: argv[1] is the subcommand's name. */
    enum status (*run)(int argc, char **argv);
};

extern const struct subcommand solve_command, check_command, export_command, import_command,
    explain_command, search_command, generate_command, grade_command, judge_command, mark_command,
    package_command, rules_command;

/* Prints help, in which `{name}` or `{name:separator}` stands for the help_text of that name in
 * each puzzle's dialect. Every puzzle has `kinds`, its name, `nouns` and `titles`. */
void cli_print_help(const char *text);

bool cli_asks_for_help(int argc, char **argv);

/* Runs a subcommand, or prints its help. A failed write to standard output fails the command. */
enum status cli_run(const struct subcommand *command, int argc, char **argv);

enum { OPTION_END = -1, OPTION_BAD = '?' };

/* getopt_long() for a subcommand, which reports OPTION_BAD itself. `letters` starts with ':'.
 * After OPTION_END the operands are argv[optind] and on. */
int cli_next_option(int argc, char **argv, const char *letters, const struct option *options);

/* These read an option's value, or report what they expected and give false. */
bool cli_parse_int(const char *option, const char *text, int low, int high, int *value);
bool cli_parse_kind(const char *text, const struct puzzle **puzzle);

/* What messages call an input: its path, or "<stdin>". */
const char *cli_input_name(const char *path);
/* Print "PATH:LINE:COLUMN: error: ..." with no raw control characters. PATH may be NULL. */
enum status cli_fail(const char *path, const struct error *error);
void cli_warn(const char *path, const struct error *warning);
void cli_note(const char *path, const struct error *note);
/* Reports bad usage, or a request that cannot be met. */
enum status cli_refuse(const char *format, ...) PRINTF_LIKE(1);

/* Writes to standard output. False once that has failed, which cli_run() reports. */
bool cli_print(const struct buffer *text);
/* `status`, unless standard output could not be written. */
enum status cli_finish_output(enum status status);

/* Hands the command line to hedgehop-gui, which has SDL. Returns only on failure. */
enum status cli_launch_gui(char **argv);
