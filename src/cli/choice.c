#include "cli/choice.h"

#include <assert.h>
#include <limits.h>

int cli_next_option_with(int argc, char **argv, const char *letters, const struct option *options,
                         const char *const *names, int count)
{
    struct option all[MOST_OPTIONS + 1] = {0};
    int total = 0;
    while (options[total].name)
        total++;
    assert(total + count <= MOST_OPTIONS);
    for (int i = 0; i < total; i++)
        all[i] = options[i];
    for (int i = 0; i < count; i++)
        if (names[i])
            all[total++] = (struct option){names[i], required_argument, NULL, OPTION_OF_PUZZLE + i};
    return cli_next_option(argc, argv, letters, all);
}

int cli_next_case_option(int argc, char **argv, const char *letters, const struct option *options,
                         struct choice *choice, struct typed_rules *typed)
{
    const char *names[] = {[CHOICE_MOST_OPTIONS] = "case"};
    for (int i = 0; i < CHOICE_MOST_OPTIONS; i++)
        names[i] = choice_option_name(i);
    for (bool ok = true; ok;) {
        const int option =
            cli_next_option_with(argc, argv, letters, options, names, CHOICE_MOST_OPTIONS + 1);
        if (option == OPTION_KIND)
            typed->kind = optarg;
        else if (option == OPTION_RULES)
            typed->rules = optarg;
        else if (option == OPTION_OF_PUZZLE + CHOICE_MOST_OPTIONS)
            ok = cli_parse_int("--case", optarg, 1, INT_MAX, &choice->case_number);
        else if (option >= OPTION_OF_PUZZLE)
            choice->values[option - OPTION_OF_PUZZLE] = optarg;
        else
            return option;
    }
    return OPTION_BAD;
}

bool cli_settle_choice(struct choice *choice, struct typed_rules typed,
                       struct reader_options *reading)
{
    if ((typed.kind && !cli_take_rules_option(OPTION_KIND, typed.kind, reading)) ||
        (typed.rules && !cli_take_rules_option(OPTION_RULES, typed.rules, reading)))
        return false;
    struct error error;
    for (int option = 0; option < CHOICE_MOST_OPTIONS; option++) {
        const char *value = choice->values[option];
        if (value && !choice_set(choice, option, value, reading->rules, &error)) {
            cli_fail(NULL, &error);
            return false;
        }
    }
    return true;
}
