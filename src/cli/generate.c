#include "cli/cli.h"

#include "cli/choice.h"
#include "generate/designer.h"
#include "generate/suite.h"
#include "hedgehop/writer.h"
#include "os/clock.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ANSWER_OPTIONS = PUZZLE_LIST_MOST * GENERATE_MOST_OPTIONS };

/* One of some designer's options, and what the command line gives for it. */
struct given_option {
    const struct designer *designer;
    const struct answer_option *option;
    const char *text; /* NULL when not given */
    int number;
};

struct generate_options {
    struct reader_options chosen; /* the kind and the rules */
    const char *size, *seed;
    int count; /* 0 when not given */
    bool suite, varied;
    struct given_option answers[MOST_ANSWER_OPTIONS]; /* each name once */
    int answer_count;
};

static struct given_option *find_answer_option(struct generate_options *options, const char *name)
{
    for (int i = 0; i < options->answer_count; i++)
        if (strcmp(options->answers[i].option->name, name) == 0)
            return &options->answers[i];
    return NULL;
}

/* The kind may come last on the command line, so every puzzle's options are read. */
static void list_answer_options(struct generate_options *options)
{
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++) {
        const struct designer *designer = (*puzzle)->designer;
        for (int i = 0; designer && i < designer->option_count; i++)
            if (!find_answer_option(options, designer->options[i].name))
                options->answers[options->answer_count++] =
                    (struct given_option){designer, &designer->options[i], NULL, GENERATE_ANY};
    }
}

static void write_help(struct buffer *out)
{
    struct generate_options options = {0};
    list_answer_options(&options);
    buffer_puts(out,
                "Usage: hedgehop generate {kinds:|} [OPTIONS]\n\n"
                "Prints legal contest input. The same options and seed give the same bytes.\n\n"
                "Options:\n"
                "  --size WxH       Width and height (");
    const char *separator = "";
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++) {
        const struct designer *designer = (*puzzle)->designer;
        if (!designer)
            continue;
        buffer_printf(out, "%s%dx%d for a %s", separator, designer->width, designer->height,
                      (*puzzle)->noun);
        separator = ", ";
    }
    buffer_puts(
        out, ")\n"
             "  --count N        How many cases (1)\n"
             "  --rules RULES    A name that 'hedgehop rules' lists, or a file; it gives the kind\n"
             "  --seed S         A whole number; without it one is chosen and reported\n");
    for (int i = 0; i < options.answer_count; i++) {
        const struct answer_option *option = options.answers[i].option;
        buffer_printf(out, "  --%-14s %s\n",
                      label_format("%s %s", option->name, option->placeholder).text, option->help);
    }
    buffer_puts(out,
                "  --varied         Answers spread over those possible, as a class needs\n"
                "  --suite          Ten small cases that together catch every known mistake\n\n"
                "Examples:\n");
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++)
        if ((*puzzle)->designer && (*puzzle)->designer->examples)
            buffer_puts(out, (*puzzle)->designer->examples);
}

static enum status print_help(void)
{
    struct buffer text = {0};
    struct error error;
    write_help(&text);
    const bool ok = buffer_check(&text, &error);
    if (ok)
        cli_print_help(text.data);
    buffer_free(&text);
    return ok ? STATUS_DONE : cli_fail(NULL, &error);
}

static bool read_answer_option(struct given_option *given)
{
    const struct answer_option *option = given->option;
    given->text = optarg;
    return option->is_goals || cli_parse_int(label_format("--%s", option->name).text, optarg,
                                             option->least, INT_MAX, &given->number);
}

static bool read_option(struct generate_options *options, int option)
{
    switch (option) {
    case OPTION_KIND:
    case OPTION_RULES:
        return cli_take_rules_option(option, optarg, &options->chosen);
    case 'z':
        options->size = optarg;
        return true;
    case 's':
        options->seed = optarg;
        return true;
    case 'u':
        options->suite = true;
        return true;
    case 'v':
        options->varied = true;
        return true;
    case 'c':
        return cli_parse_int("--count", optarg, 1, INT_MAX, &options->count);
    default:
        return option >= OPTION_OF_PUZZLE && option - OPTION_OF_PUZZLE < options->answer_count &&
               read_answer_option(&options->answers[option - OPTION_OF_PUZZLE]);
    }
}

static bool read_options(int argc, char **argv, struct generate_options *options)
{
    static const struct option table[] = {
        CLI_RULES_OPTIONS,
        {"size", required_argument, NULL, 'z'},
        {"seed", required_argument, NULL, 's'},
        {"count", required_argument, NULL, 'c'},
        {"suite", no_argument, NULL, 'u'},
        {"varied", no_argument, NULL, 'v'},
        {0},
    };
    const char *names[MOST_ANSWER_OPTIONS];
    list_answer_options(options);
    for (int i = 0; i < options->answer_count; i++)
        names[i] = options->answers[i].option->name;
    bool has_kind = false;
    for (int option; (option = cli_next_option_with(argc, argv, ":", table, names,
                                                    options->answer_count)) != OPTION_END;) {
        has_kind |= option == OPTION_KIND;
        if (!read_option(options, option))
            return false;
    }
    if (!has_kind && optind < argc &&
        !cli_take_rules_option(OPTION_KIND, argv[optind++], &options->chosen))
        return false;
    if (!options->chosen.kind)
        cli_refuse("generate needs a kind: %s", puzzle_list_names(" or ").text);
    else if (optind < argc)
        cli_refuse("unexpected '%s'; see 'hedgehop generate --help'", argv[optind]);
    return options->chosen.kind && optind == argc;
}

/* "--width and --height" */
static struct label name_options(const struct designer *designer)
{
    struct label names = label_format("%s", designer->option_count > 0 ? "" : "no such option");
    for (int i = 0; i < designer->option_count; i++)
        names =
            label_format("%s%s--%s", names.text, i > 0 ? " and " : "", designer->options[i].name);
    return names;
}

static bool has_option(const struct designer *designer, const char *name)
{
    for (int i = 0; i < designer->option_count; i++)
        if (strcmp(designer->options[i].name, name) == 0)
            return true;
    return false;
}

static bool check_options(const struct generate_options *options, const struct puzzle *puzzle,
                          struct error *error)
{
    if (options->suite ? !suite_is_offered(puzzle) : !puzzle->designer)
        return error_set(error, "there is no generator of %s for %s",
                         options->suite ? "test suites" : "cases", puzzle->title);
    bool asks_more =
        options->size || options->varied || (options->count != 0 && options->count != SUITE_CASES);
    for (int i = 0; i < options->answer_count; i++)
        asks_more |= options->answers[i].text != NULL;
    if (options->suite && asks_more)
        return error_set(error, "--suite chooses its own ten cases; expected only --seed with it");
    for (int i = 0; !options->suite && i < options->answer_count; i++) {
        const struct given_option *given = &options->answers[i];
        if (given->text && !has_option(puzzle->designer, given->option->name))
            return error_set(error, "%s %s for %s; expected %s", name_options(given->designer).text,
                             given->designer->option_count > 1 ? "are" : "is",
                             given->designer->makes, name_options(puzzle->designer).text);
    }
    return true;
}

static bool make_request(struct generate_options *options, const struct rules *rules,
                         struct generate_request *request, struct error *error)
{
    const struct designer *designer = rules->puzzle->designer;
    *request = generate_defaults(rules);
    if (options->size && !generate_parse_size(request, options->size, error))
        return false;
    request->is_varied = options->varied;
    int given_count = 0;
    for (int i = 0; i < designer->option_count; i++) {
        const struct given_option *given = find_answer_option(options, designer->options[i].name);
        request->numbers[i] = given->number;
        given_count += given->text != NULL;
        if (!given->text || !designer->options[i].is_goals)
            continue;
        request->has_goals = true;
        if (!designer->parse_goals(rules, given->text, request->goals, error))
            return false;
    }
    if (options->varied && given_count > 0 && given_count == designer->option_count)
        return error_set(error, "with %s, --varied has nothing left to choose",
                         name_options(designer).text);
    return generate_check(request, error);
}

static bool write_suite(const struct rules *rules, struct rng *rng, struct buffer *out,
                        struct error *error)
{
    struct case_list cases = {0};
    const bool ok = suite_make(rules, rng, &cases, error);
    cases_write_part(out, rules, &cases, 0, cases.count);
    cases_free(&cases);
    return ok;
}

/* Holds the text back, so that a request that fails prints nothing, unless there is a lot. */
static bool write_cases(const struct generate_request *request, int count, struct rng *rng,
                        struct buffer *out, struct error *error)
{
    enum { HELD_BYTES = 1 << 20 };
    for (int i = 0; i < count && !out->failed; i++) {
        struct grid grid;
        if (!generate_case(request, rng, &grid, NULL, error))
            return false;
        writer_append_case(out, &grid);
        grid_free(&grid);
        if (out->size > HELD_BYTES && !out->failed) {
            if (!cli_print(out))
                break;
            buffer_clear(out);
        }
    }
    writer_append_end(out, request->rules->puzzle);
    return true;
}

static enum status generate(struct generate_options *options)
{
    const struct puzzle *puzzle = options->chosen.kind;
    const struct rules *rules =
        options->chosen.rules ? options->chosen.rules : puzzle->contest_rules();
    struct generate_request request = {0};
    struct rng rng = {clock_fresh_seed()};
    struct error error;
    if (!check_options(options, puzzle, &error) ||
        (!options->suite && !make_request(options, rules, &request, &error)) ||
        (options->seed && !generate_parse_seed(options->seed, &rng.state, &error)))
        return cli_fail(NULL, &error);
    if (!options->seed)
        fprintf(stderr, "hedgehop: seed %" PRIu64 "\n", rng.state);

    struct buffer out = {0};
    const int count = options->count > 0 ? options->count : 1;
    const bool ok = (options->suite ? write_suite(rules, &rng, &out, &error)
                                    : write_cases(&request, count, &rng, &out, &error)) &&
                    buffer_check(&out, &error);
    if (ok)
        cli_print(&out);
    buffer_free(&out);
    return ok ? STATUS_DONE : cli_fail(NULL, &error);
}

static enum status run(int argc, char **argv)
{
    if (cli_asks_for_help(argc, argv))
        return print_help();
    struct generate_options options = {0};
    const enum status status =
        read_options(argc, argv, &options) ? generate(&options) : STATUS_FAILED;
    rules_free(options.chosen.rules);
    return status;
}

const struct subcommand generate_command = {
    "generate", "Make {nouns:s and }s with the answer you ask for", NULL, run};
