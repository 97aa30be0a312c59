#include "cli/cli.h"

#include "generate/generate.h"
#include "generate/suite.h"
#include "hedgehop/writer.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

static const char help[] =
    "Usage: hedgehop generate platform|maze [OPTIONS]\n\n"
    "Prints legal contest input. The same options and seed give the same bytes.\n\n"
    "Options:\n"
    "  --size WxH       Width and height (28x16 for a level, 31x21 for a maze)\n"
    "  --count N        How many cases (1)\n"
    "  --seed S         A whole number; without it one is chosen and reported\n"
    "  --answer TEXT    Levels: the answer to have, such as 'HOP T/SKIP F/JUMP CFT'\n"
    "  --entrances N    Mazes: how many entrances\n"
    "  --found K        Mazes: from how many of them the goal is found\n"
    "  --suite          Ten small cases that together catch every known mistake\n\n"
    "Examples:\n"
    "  hedgehop generate platform --count 10 --seed 7 > DATA41.txt\n"
    "  hedgehop generate platform --size 40x20 --answer 'HOP/SKIP C/JUMP CFT'\n"
    "  hedgehop generate maze --entrances 6 --found 2\n"
    "  hedgehop generate maze --suite > suite.in\n";

struct order {
    const char *kind, *size, *answer, *seed;
    int count; /* 0 when not given */
    struct maze_answer walks;
    bool suite;
};

static bool read_option(struct order *order, int option)
{
    switch (option) {
    case 'k':
        order->kind = optarg;
        return true;
    case 'z':
        order->size = optarg;
        return true;
    case 'a':
        order->answer = optarg;
        return true;
    case 's':
        order->seed = optarg;
        return true;
    case 'u':
        order->suite = true;
        return true;
    case 'c':
        return cli_parse_int("--count", optarg, 1, INT_MAX, &order->count);
    case 'e':
        return cli_parse_int("--entrances", optarg, 1, INT_MAX, &order->walks.entrances);
    case 'f':
        return cli_parse_int("--found", optarg, 0, INT_MAX, &order->walks.found);
    default:
        return false;
    }
}

static bool read_order(int argc, char **argv, struct order *order)
{
    static const struct option options[] = {
        {"kind", required_argument, NULL, 'k'},
        {"size", required_argument, NULL, 'z'},
        {"answer", required_argument, NULL, 'a'},
        {"seed", required_argument, NULL, 's'},
        {"count", required_argument, NULL, 'c'},
        {"entrances", required_argument, NULL, 'e'},
        {"found", required_argument, NULL, 'f'},
        {"suite", no_argument, NULL, 'u'},
        {0},
    };
    for (int option; (option = cli_next_option(argc, argv, ":", options)) != OPTION_END;)
        if (!read_option(order, option))
            return false;
    if (!order->kind && optind < argc)
        order->kind = argv[optind++];
    if (!order->kind)
        cli_refuse("generate needs a kind: platform or maze");
    else if (optind < argc)
        cli_refuse("unexpected '%s'; see 'hedgehop generate --help'", argv[optind]);
    return order->kind && optind == argc;
}

static bool make_request(const struct order *order, struct generate_request *request,
                         struct error *error)
{
    const bool has_walks =
        order->walks.entrances != GENERATE_ANY || order->walks.found != GENERATE_ANY;
    if (order->suite && (order->size || order->answer || has_walks ||
                         (order->count != 0 && order->count != SUITE_CASES)))
        return error_set(error, "--suite chooses its own ten cases; expected only --seed with it");
    if (request->puzzle->id == PUZZLE_MAZE && order->answer)
        return error_set(error,
                         "--answer is for platform levels; expected --entrances and --found");
    if (request->puzzle->id == PUZZLE_PLATFORM && has_walks)
        return error_set(error, "--entrances and --found are for mazes; expected --answer");
    request->walks = order->walks;
    return (!order->size || generate_parse_size(request, order->size, error)) &&
           (!order->answer || generate_parse_answer(request, order->answer, error)) &&
           generate_check(request, error);
}

static bool write_suite(const struct puzzle *puzzle, struct rng *rng, struct buffer *out,
                        struct error *error)
{
    struct case_list cases = {0};
    const bool ok = suite_make(puzzle, rng, &cases, error);
    cases_write(out, puzzle, cases.items, cases.count);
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
    writer_append_end(out, request->puzzle);
    return true;
}

static enum status run(int argc, char **argv)
{
    struct order order = {.walks = {GENERATE_ANY, GENERATE_ANY}};
    const struct puzzle *puzzle;
    if (!read_order(argc, argv, &order) || !cli_parse_kind(order.kind, &puzzle))
        return STATUS_FAILED;
    struct generate_request request = generate_defaults(puzzle);
    struct rng rng = {rng_fresh_seed()};
    struct error error;
    if (!make_request(&order, &request, &error) ||
        (order.seed && !generate_parse_seed(order.seed, &rng.state, &error)))
        return cli_fail(NULL, &error);
    if (!order.seed)
        fprintf(stderr, "hedgehop: seed %" PRIu64 "\n", rng.state);

    struct buffer out = {0};
    const int count = order.count > 0 ? order.count : 1;
    const bool ok = (order.suite ? write_suite(puzzle, &rng, &out, &error)
                                 : write_cases(&request, count, &rng, &out, &error)) &&
                    buffer_check(&out, &error);
    if (ok)
        cli_print(&out);
    buffer_free(&out);
    return ok ? STATUS_DONE : cli_fail(NULL, &error);
}

const struct subcommand generate_command = {
    "generate", "Make levels and mazes with the answer you ask for", help, run};
