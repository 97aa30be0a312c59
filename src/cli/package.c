#include "judge/package.h"
#include "cli/input.h"
#include "cli/meter.h"
#include "cli/rules_option.h"
#include "generate/generate.h"
#include "os/clock.h"

#include <inttypes.h>
#include <stdio.h>

static const char help[] =
    "Usage: hedgehop package [FILE...] -o DIR [OPTIONS]\n\n"
    "Writes a problem for Kattis, DOMjudge and DMOJ: a statement, a solution, an input\n"
    "validator, and test data made of the files' cases and generated ones.\n\n"
    "Options:\n"
    "  -o, --output DIR      A new or empty folder\n"
    "  --kind {kinds:|}  The puzzle; with a FILE or --rules it may be left out\n"
    "  --rules NAME|FILE     Rules other than the contest's\n"
    "  --seed S              A whole number; without it one is chosen and reported\n\n"
    "Example:\n"
    "  hedgehop package my-cases.txt --seed 1 -o week3\n";

struct packaging {
    struct reader_options chosen;
    struct package_request request;
    struct case_list given;
};

/* The statement makes promises about the input, so a case that breaks them cannot go in. */
static bool take_case(void *context, const struct level *level, size_t number, struct error *error)
{
    struct packaging *packaging = context;
    packaging->chosen.kind = level->puzzle;
    if (!case_is_legal(level_rules(level), &level->grid))
        return error_set(error, "case %zu is not legal input; 'hedgehop check' says why", number);
    return cases_add_copies(&packaging->given, &level->grid, 1, error);
}

static bool read_options(int argc, char **argv, struct packaging *packaging)
{
    static const struct option options[] = {CLI_RULES_OPTIONS,
                                            {"output", required_argument, NULL, 'o'},
                                            {"seed", required_argument, NULL, 's'},
                                            {0}};
    struct package_request *request = &packaging->request;
    struct error error;
    for (int option; (option = cli_next_option(argc, argv, ":o:", options)) != OPTION_END;) {
        if (option == OPTION_BAD || !cli_take_rules_option(option, optarg, &packaging->chosen))
            return false;
        if (option == 'o')
            request->folder = optarg;
        if (option == 's' && !generate_parse_seed(optarg, &request->seed, &error)) {
            cli_fail(NULL, &error);
            return false;
        }
    }
    return true;
}

static enum status package(int argc, char **argv, struct packaging *packaging)
{
    struct package_request *request = &packaging->request;
    if (!read_options(argc, argv, packaging))
        return STATUS_FAILED;
    if (!request->folder || !request->folder[0])
        return cli_refuse("package needs a folder; expected -o DIR");
    for (int i = optind; i < argc; i++)
        if (!input_each(argv[i], &packaging->chosen, take_case, packaging))
            return STATUS_FAILED;
    const struct puzzle *puzzle = packaging->chosen.kind;
    if (!puzzle)
        return cli_refuse("package needs a FILE, --rules or --kind %s",
                          puzzle_list_names(" or ").text);
    if (!package_is_offered(puzzle))
        return cli_refuse("%s cannot be packaged", puzzle->title);
    request->rules = packaging->chosen.rules ? packaging->chosen.rules : puzzle->contest_rules();

    struct meter meter;
    struct package_summary summary;
    struct error error;
    meter_start(&meter, "Making the data");
    const bool ok = package_write(request, &summary, &meter.progress, &error);
    meter_wipe(&meter);
    if (!ok)
        return cli_fail(request->folder, &error);
    printf("Wrote a problem with %zu cases in %zu inputs; --seed %" PRIu64 " repeats them.\n",
           summary.cases, summary.inputs, request->seed);
    const char *advice = package_naming_advice(request->folder);
    if (advice) {
        error_format(&error, 0, 0, "%s", advice);
        cli_warn(request->folder, &error);
    }
    return STATUS_DONE;
}

static enum status run(int argc, char **argv)
{
    struct packaging packaging = {
        .request = {.given = &packaging.given, .seed = clock_fresh_seed()}};
    const enum status status = package(argc, argv, &packaging);
    cases_free(&packaging.given);
    rules_free(packaging.chosen.rules);
    return status;
}

const struct subcommand package_command = {"package", "Write a problem for an online judge", help,
                                           run};
