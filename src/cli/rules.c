#include "cli/cli.h"

#include "hedgehop/rules_file.h"

static const char help[] =
    "Usage: hedgehop rules [NAME|FILE]\n\n"
    "Lists the bundled rules, or prints one as a rules file to start a variant from.\n"
    "Given a file, it checks it and prints it with every default filled in.\n"
    "The window and the other commands take either with --rules.\n\n"
    "Examples:\n"
    "  hedgehop rules\n"
    "  hedgehop rules NAME > mine.json\n"
    "  hedgehop solve --rules mine.json levels.txt\n";

static bool list_rules_of(const struct puzzle *puzzle, bool contests, struct buffer *out,
                          struct error *error)
{
    for (size_t i = 0; i < rules_bundled_count(); i++) {
        const struct label name = rules_bundled_name(i);
        struct rules *rules = rules_load(name.text, error);
        if (!rules)
            return false;
        if (rules->puzzle == puzzle && rules_are_contests(rules) == contests)
            buffer_printf(out, "%-14s%-10s%s%s\n", name.text, puzzle->name, rules->name,
                          contests ? " (the contest's)" : "");
        rules_free(rules);
    }
    return true;
}

static bool list_rules(struct buffer *out, struct error *error)
{
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++)
        if (!list_rules_of(*puzzle, true, out, error) || !list_rules_of(*puzzle, false, out, error))
            return false;
    return buffer_check(out, error);
}

static bool show_rules(const char *name_or_path, struct buffer *out, struct error *error)
{
    struct rules *rules = rules_load(name_or_path, error);
    const bool ok = rules && rules_write(rules, out, error);
    rules_free(rules);
    return ok;
}

static enum status run(int argc, char **argv)
{
    static const struct option no_options[] = {{0}};
    if (cli_next_option(argc, argv, ":", no_options) != OPTION_END)
        return STATUS_FAILED;
    if (argc - optind > 1)
        return cli_refuse("rules was given %d names; expected one at most", argc - optind);
    const char *name = optind < argc ? argv[optind] : NULL;
    struct buffer out = {0};
    struct error error;
    const bool ok = name ? show_rules(name, &out, &error) : list_rules(&out, &error);
    if (ok)
        cli_print(&out);
    buffer_free(&out);
    return ok ? STATUS_DONE : cli_fail(name, &error);
}

const struct subcommand rules_command = {"rules", "List the bundled rules, or print one", help,
                                         run};
