/* `hedgehop export` as hedgehop-gui runs it, with pictures. */
#pragma once

#include "cli/cli.h"

extern const struct subcommand picture_export_command;
