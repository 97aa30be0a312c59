/* hedgehop-gui: the window, and the subcommands that need SDL for pictures. */
#include "app/import/import.h"
#include "render/export_command.h"

#include <string.h>

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], picture_export_command.name) == 0)
        return (int)cli_run(&picture_export_command, argc, argv);
    if (argc > 1 && strcmp(argv[1], picture_import_command.name) == 0)
        return (int)cli_run(&picture_import_command, argc, argv);
    return (int)cli_refuse("the window is not built yet");
}
