/* `hedgehop import`, in the parts that hedgehop-gui shares to run it with pictures. */
#pragma once

#include "cli/cli.h"
#include "core/importer.h"

typedef bool import_function(const char *bytes, size_t size, const struct import_options *options,
                             struct import *import, struct error *error);

#define IMPORT_SUMMARY "{import-summary:; }"
#define IMPORT_HELP "{import-help:\n}"

/* Without `read_picture`, a picture is handed to hedgehop-gui. */
enum status import_run(int argc, char **argv, import_function *read_picture);
