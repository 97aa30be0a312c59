#include "cli/rules_option.h"

#include "os/file.h"

static const char *rules_path; /* of --rules, unless it named bundled ones */

static bool load_rules(const char *value, struct reader_options *reading)
{
    struct error error;
    rules_free(reading->rules);
    reading->rules = rules_load(value, &error);
    rules_path = rules_bundled_text(value) ? NULL : value;
    if (!reading->rules)
        cli_fail(value, &error);
    return reading->rules != NULL;
}

bool cli_take_rules_option(int option, const char *value, struct reader_options *reading)
{
    if ((option == OPTION_KIND && !cli_parse_kind(value, &reading->kind)) ||
        (option == OPTION_RULES && !load_rules(value, reading)))
        return false;
    if (!reading->rules)
        return true;
    const struct puzzle *puzzle = reading->rules->puzzle;
    if (reading->kind && reading->kind != puzzle) {
        cli_refuse("the kind is %s, but the rules \"%s\" are for %ss; expected them to agree",
                   reading->kind->name, reading->rules->name, puzzle_full_noun(puzzle).text);
        return false;
    }
    reading->kind = puzzle;
    return true;
}

bool cli_is_rules_file(const char *path)
{
    return rules_path && file_is_input(rules_path, path);
}
