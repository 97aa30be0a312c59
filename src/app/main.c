/* hedgehop-gui: the window, and the subcommands that need SDL for pictures. */
#include "app/import/import.h"
#include "app/window.h"
#include "cli/rules_option.h"
#include "os/program.h"
#include "render/encode.h"

#include <string.h>

/* The value of "OPTION VALUE" or "OPTION=VALUE" at argv[*index]; NULL for any other word. */
static const char *take_value(char **argv, int *index, const char *option)
{
    const char *word = argv[*index];
    const size_t length = strlen(option);
    if (strncmp(word, option, length) != 0 || (word[length] && word[length] != '='))
        return NULL;
    const char *value = word[length] ? word + length + 1 : argv[++*index];
    return value ? value : "";
}

/* False, once reported, for rules that cannot be read or are of another kind. */
static bool load_rules(const char *name, const struct puzzle *kind, struct rules_origin *origin)
{
    struct error error;
    if (!name[0]) {
        cli_refuse("--rules needs a name or a file; 'hedgehop rules' lists the names");
        return false;
    }
    if (!rules_origin_load(origin, name, &error)) {
        cli_fail(name, &error);
        return false;
    }
    return cli_take_rules_option(0, NULL, &(struct reader_options){kind, .rules = origin->rules});
}

static enum status open_window(int argc, char **argv)
{
    const struct puzzle *kind = NULL;
    const char *path = NULL, *rules_name = NULL;
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i], *kind_name = take_value(argv, &i, "--kind");
        const char *rules = kind_name ? NULL : take_value(argv, &i, "--rules");
        if (kind_name) {
            if (!cli_parse_kind(kind_name, &kind))
                return STATUS_FAILED;
        } else if (rules) {
            rules_name = rules;
        } else if (word[0] == '-' && word[1]) {
            return cli_refuse("unknown option '%s'; try 'hedgehop --help'", word);
        } else if (path) {
            return cli_refuse("'%s' is not a command, and the window opens one file; try "
                              "'hedgehop --help'",
                              path);
        } else {
            path = word;
        }
    }
    struct rules_origin origin = {0};
    if (rules_name && !load_rules(rules_name, kind, &origin))
        return STATUS_FAILED;
    struct error error;
    return window_run(path, kind, &origin, &error) ? STATUS_DONE : cli_fail(NULL, &error);
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], picture_export_command.name) == 0)
        return (int)cli_run(&picture_export_command, argc, argv);
    if (argc > 1 && strcmp(argv[1], picture_import_command.name) == 0)
        return (int)cli_run(&picture_import_command, argc, argv);
    program_survive_failed_writes();
    return (int)open_window(argc, argv);
}
