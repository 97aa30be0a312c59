/* The `hedgehop` command. It links no SDL, whose loading alone takes longer than solving a contest
 * file, and hands over to hedgehop-gui for the window and for pictures. */
#include "base/text.h"
#include "cli/cli.h"
#include "config.h"

#include <stdio.h>
#include <string.h>

static const struct subcommand *const subcommands[] = {
    &solve_command,
    &check_command,
    &explain_command,
    &search_command,
    &export_command,
    &import_command,
    &generate_command,
    &grade_command,
    &judge_command,
    &mark_command,
    &package_command,
    &rules_command,
    NULL,
};

static enum status print_help(void)
{
    static const char *const counts[PUZZLE_LIST_MOST] = {"one",  "two", "three", "four",
                                                         "five", "six", "seven", "eight"};
    const int count = puzzle_list_count();
    cli_print_help("Usage: hedgehop [--kind {kinds:|}] [--rules NAME|FILE] [FILE]\n"
                   "       hedgehop COMMAND [ARGUMENTS]\n\n");
    printf("A workbench for %s contest puzzle%s", counts[count - 1], text_plural((size_t)count));
    cli_print_help(": {titles:, and }.\n"
                   "Without a command it opens the window.\n\n"
                   "Commands:\n");
    for (size_t i = 0; subcommands[i]; i++) {
        printf("  %-10s", subcommands[i]->name);
        cli_print_help(subcommands[i]->summary);
        putchar('\n');
    }
    cli_print_help("\nOptions:\n"
                   "  --help     Show this page; 'hedgehop COMMAND --help' shows a command's\n"
                   "  --version  Show the version\n\n"
                   "Examples:\n"
                   "  hedgehop levels.txt\n"
                   "  hedgehop solve < levels.txt\n"
                   "{examples}");
    return cli_finish_output(STATUS_DONE);
}

int main(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "";
    for (size_t i = 0; subcommands[i]; i++)
        if (strcmp(first, subcommands[i]->name) == 0)
            return (int)cli_run(subcommands[i], argc, argv);
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        return (int)print_help();
    if (strcmp(first, "--version") == 0) {
        puts("hedgehop " HEDGEHOP_VERSION);
        return (int)cli_finish_output(STATUS_DONE);
    }
    return (int)cli_launch_gui(argv);
}
