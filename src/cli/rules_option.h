/* --kind and --rules, which every command that deals in cases takes. */
#pragma once

#include "cli/cli.h"
#include "hedgehop/reader.h"
#include "hedgehop/rules_file.h"

enum { OPTION_KIND = 1024, OPTION_RULES };

/* For a command's table of options. */
/* clang-format off */
#define CLI_RULES_OPTIONS \
    {"kind", required_argument, NULL, OPTION_KIND}, {"rules", required_argument, NULL, OPTION_RULES}
/* clang-format on */

/* Takes the value of OPTION_KIND or OPTION_RULES, and passes over any other option. False, once
 * reported, for a bad value or two that disagree. Rules set the kind too. Whatever it gives, the
 * command ends with rules_free(reading->rules). */
bool cli_take_rules_option(int option, const char *value, struct reader_options *reading);

/* Whether --rules was read from there, so that no output may take its place. */
bool cli_is_rules_file(const char *path);
