#include "cli/cli.h"

static enum status run(int argc, char **argv)
{
    (void)argc;
    return cli_refuse("'%s' is not built yet", argv[1]);
}

const struct subcommand grade_command = {"grade", "Not built yet", "Not built yet\n", run};
