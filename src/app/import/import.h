/* Imports with SDL at hand, so that pictures can be decoded. */
#pragma once

#include "cli/cli.h"
#include "core/importer.h"

/* import_text(), and pictures too: for any file that import_detect() knows. Needs no SDL_Init(). */
bool import_bytes(const char *bytes, size_t size, const struct import_options *options,
                  struct import *import, struct error *error);

/* `hedgehop import` as hedgehop-gui runs it. */
extern const struct subcommand picture_import_command;
