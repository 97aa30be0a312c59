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

static bool parse_choice(struct choice *choice, int option, const char *value)
{
    struct error error;
    if (option == CHOICE_MOST_OPTIONS)
        return cli_parse_int("--case", value, 1, INT_MAX, &choice->case_number);
    if (choice_set(choice, option, value, NULL, &error))
        return true;
    cli_fail(NULL, &error);
    return false;
}

int cli_next_option_or_choice(int argc, char **argv, const char *letters,
                              const struct option *options, struct choice *choice)
{
    const char *names[] = {[CHOICE_MOST_OPTIONS] = "case"};
    for (int i = 0; i < CHOICE_MOST_OPTIONS; i++)
        names[i] = choice_option_name(i);
    for (;;) {
        const int option =
            cli_next_option_with(argc, argv, letters, options, names, CHOICE_MOST_OPTIONS + 1);
        if (option < OPTION_OF_PUZZLE)
            return option;
        if (!parse_choice(choice, option - OPTION_OF_PUZZLE, optarg))
            return OPTION_BAD;
    }
}
