#include "cli/judge_options.h"

#include "base/array.h"
#include "cli/input.h"
#include "generate/generate.h"
#include "os/clock.h"

#include <stdlib.h>

struct judge_options judge_options_usual(void)
{
    return (struct judge_options){
        .request = {.seed = clock_fresh_seed(), .seconds = JUDGE_USUAL_SECONDS, .rounds = 1}};
}

static bool parse_seconds(const char *text, double *seconds)
{
    char *end;
    *seconds = strtod(text, &end);
    if (*end == '\0' && *seconds > 0 && *seconds <= INT32_MAX)
        return true;
    cli_refuse("--timeout is '%s'; expected a number of seconds above 0", text);
    return false;
}

bool judge_options_take(struct judge_options *options, int option, const char *value)
{
    struct judge_request *request = &options->request;
    struct error error;
    switch (option) {
    case 'm':
        return cli_parse_int("--memory", value, 1, 1 << 20, &request->memory_mib);
    case 'O':
        request->output_file = value;
        return true;
    case 'd':
        request->ignores_debugging = true;
        return true;
    case 's':
        if (generate_parse_seed(value, &request->seed, &error))
            return true;
        cli_fail(NULL, &error);
        return false;
    case 't':
        return parse_seconds(value, &request->seconds);
    case 'r':
        return cli_parse_int("--rounds", value, 1, 1000, &request->rounds);
    case 'i':
        request->input_file = value;
        return true;
    case 'j':
        options->json = true;
        return true;
    default:
        return option != OPTION_BAD && cli_take_rules_option(option, value, &options->chosen);
    }
}

static bool take_case(void *context, const struct level *level, size_t number, struct error *error)
{
    struct judge_options *options = context;
    struct case_list *given = &options->request.given;
    if (!options->kind)
        options->kind = level->puzzle;
    if (level->puzzle != options->kind)
        return error_set(error, "found a %s; expected only %ss, as in the file before",
                         level->puzzle->noun, options->kind->noun);
    if (!case_is_legal(level_rules(level), &level->grid)) {
        error_format(error, 0, 0, "case %zu is not legal contest input, so it is left out", number);
        cli_warn(options->reading, error);
        return true;
    }
    struct case_origin *origins =
        array_grow(options->origins, &options->origin_capacity, given->count + 1, sizeof *origins);
    if (!origins)
        return error_no_memory(error);
    options->origins = origins;
    origins[given->count] = (struct case_origin){options->reading, number};
    return cases_add_from(given, &options->written, number - 1, 1, error);
}

bool judge_options_read_files(struct judge_options *options, char **paths, int count)
{
    const struct rules *rules = options->chosen.rules;
    options->kind = rules ? rules->puzzle : options->chosen.kind;
    for (int i = 0; i < count; i++) {
        options->reading = paths[i];
        const bool ok =
            input_each_written(paths[i], &options->chosen, &options->written, take_case, options);
        cases_free(&options->written);
        if (!ok)
            return false;
    }
    if (options->kind && !options->kind->examiner) {
        cli_refuse("programs for %s cannot be judged", options->kind->title);
        return false;
    }
    options->request.rules = rules || !options->kind ? rules : options->kind->contest_rules();
    return true;
}

void judge_options_free(struct judge_options *options)
{
    cases_free(&options->request.given);
    free(options->origins);
    rules_free(options->chosen.rules);
}
