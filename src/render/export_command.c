#include "render/export_command.h"

static enum status run(int argc, char **argv)
{
    (void)argc;
    return cli_refuse("'%s' is not built yet", argv[1]);
}

const struct subcommand picture_export_command = {"export", "Not built yet", "Not built yet\n",
                                                  run};
