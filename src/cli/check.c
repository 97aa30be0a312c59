#include "base/text.h"
#include "cli/rules_option.h"

struct checking {
    const char *path;
    struct reader_options reading;
    enum status status;
};

static void raise_status(struct checking *checking, enum status status)
{
    if (status > checking->status)
        checking->status = status;
}

static void report(struct checking *checking, enum severity severity, const struct error *finding)
{
    if (severity == SEVERITY_ERROR)
        cli_fail(checking->path, finding);
    else
        cli_warn(checking->path, finding);
    raise_status(checking, STATUS_FOUND);
}

static void report_untidy(void *context, enum untidy form, struct place place)
{
    struct checking *checking = context;
    const struct error finding = untidy_describe(form, place, checking->reading.rules);
    report(checking, SEVERITY_WARNING, &finding);
}

static void report_problems(struct checking *checking, const struct reader *reader)
{
    const struct level *level = reader_level(reader);
    struct problem_list problems;
    level_find_problems(level, &problems);
    for (size_t i = 0; i < problems.count; i++) {
        const struct error finding = reader_describe(reader, &problems.items[i]);
        report(checking, problems.items[i].severity, &finding);
    }
    if (problems.omitted > 0) {
        const struct place place = reader_locate(reader, NOWHERE);
        struct error finding;
        error_format(&finding, place.line, place.column, "this %s has %zu more problem%s",
                     level->puzzle->noun, problems.omitted, text_plural(problems.omitted));
        report(checking, SEVERITY_WARNING, &finding);
    }
}

static void check_file(struct checking *checking)
{
    struct error error;
    struct reader *reader = reader_open(checking->path, &checking->reading, &error);
    enum read_result result = READ_FAILED;
    while (reader && (result = reader_next(reader, &error)) != READ_END && result != READ_FAILED) {
        if (result == READ_CASE)
            report_problems(checking, reader);
        else
            report(checking, SEVERITY_ERROR, &error);
    }
    if (result == READ_FAILED)
        raise_status(checking, cli_fail(checking->path, &error));
    reader_close(reader);
}

static enum status check_files(struct checking *checking, int argc, char **argv)
{
    static const struct option options[] = {CLI_RULES_OPTIONS, {0}};
    for (int option; (option = cli_next_option(argc, argv, ":", options)) != OPTION_END;)
        if (option == OPTION_BAD || !cli_take_rules_option(option, optarg, &checking->reading))
            return STATUS_FAILED;
    if (optind == argc)
        return cli_refuse("there is no file to check; expected a FILE, or - for standard input");
    for (int i = optind; i < argc; i++) {
        checking->path = argv[i];
        check_file(checking);
    }
    return checking->status;
}

static enum status run(int argc, char **argv)
{
    struct checking checking = {.reading.listener = {report_untidy, &checking}};
    const enum status status = check_files(&checking, argc, argv);
    rules_free(checking.reading.rules);
    return status;
}

const struct subcommand check_command = {
    "check",
    "List every way a file departs from contest format",
    "Usage: hedgehop check [--kind {kinds:|}] [--rules NAME|FILE] FILE...\n\n"
    "Lists every way in which the files depart from their contest's statement, untidy\n"
    "forms that 'solve' accepts included. CRLF is fine. - is standard input.\n\n"
    "It is silent and exits 0 when all is well, exits 1 when it found something, and\n"
    "exits 2 when a file cannot be opened or read.\n\n"
    "Examples:\n"
    "  hedgehop check DATA41.txt DATA42.txt\n"
    "{check-examples}",
    run,
};
