/* hedgehop-gui: the window, and the subcommands that need SDL for pictures. */
#include "app/import/import.h"
#include "app/window.h"
#include "os/program.h"
#include "render/encode.h"

#include <string.h>

static enum status open_window(int argc, char **argv)
{
    static const char kind_option[] = "--kind";
    const size_t length = strlen(kind_option);
    const struct puzzle *kind = NULL;
    const char *path = NULL;
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        if (strncmp(word, kind_option, length) == 0 && (!word[length] || word[length] == '=')) {
            const char *name = word[length] ? word + length + 1 : argv[++i];
            if (!cli_parse_kind(name ? name : "", &kind))
                return STATUS_FAILED;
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
    struct error error;
    return window_run(path, kind, &error) ? STATUS_DONE : cli_fail(NULL, &error);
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
