#include "render/export_command.h"

#include "cli/export.h"
#include "render/encoders.h"

static enum status run(int argc, char **argv)
{
    return export_run(argc, argv, picture_encoders);
}

const struct subcommand picture_export_command = {
    .name = "export", .help = "See 'hedgehop export --help'.\n", .run = run};
