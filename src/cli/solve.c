#include "cli/cli.h"
#include "cli/input.h"
#include "cli/rules_option.h"
#include "hedgehop/json.h"
#include "hedgehop/trace.h"

struct solving {
    struct reader_options reading;
    bool spaced, trace, json;
    size_t printed; /* cases, of all the files */
    struct buffer out;
};

/* Prints all but the last of the routes as it goes, since each may run to many megabytes. */
static bool append_traces(struct buffer *out, const struct level *level,
                          const struct solution *solution, struct error *error)
{
    buffer_puts(out, buffer_text(&solution->answer));
    for (size_t i = 0; i < solution->run_count; i++) {
        if (!buffer_check(out, error) || !cli_print(out))
            return false;
        buffer_clear(out);
        trace_solution(out, level_rules(level),
                       &(struct solution){.runs = &solution->runs[i], .run_count = 1});
    }
    return true;
}

static bool append_in_full(struct solving *solving, const struct level *level, struct error *error)
{
    struct solution solution;
    if (!level_solve(level, &solution, error))
        return false;
    const bool ok = solving->json ? json_stream_case(&solving->out, cli_print, solving->printed,
                                                     level, &solution, error)
                                  : append_traces(&solving->out, level, &solution, error);
    solution_free(&solution);
    return ok && buffer_check(&solving->out, error);
}

static bool print_case(void *context, const struct level *level, size_t number, struct error *error)
{
    (void)number;
    struct solving *solving = context;
    buffer_clear(&solving->out);
    if (solving->json && solving->printed == 0)
        json_begin(&solving->out);
    if (solving->spaced && solving->printed > 0 && !solving->json)
        buffer_putc(&solving->out, '\n');
    if (solving->json || solving->trace ? !append_in_full(solving, level, error)
                                        : !level_answer(level, &solving->out, error))
        return false;
    solving->printed++;
    return cli_print(&solving->out);
}

/* The cases before a broken one still make a whole document. */
static bool finish_json(struct solving *solving, bool ok)
{
    buffer_clear(&solving->out);
    if (solving->printed == 0 && !ok)
        return false;
    if (solving->printed == 0)
        json_begin(&solving->out);
    json_end(&solving->out);
    struct error error;
    if (buffer_check(&solving->out, &error))
        return cli_print(&solving->out) && ok;
    cli_fail(NULL, &error);
    return false;
}

static bool parse_options(int argc, char **argv, struct solving *solving)
{
    enum { SPACED = 256, TRACE, JSON };
    static const struct option options[] = {
        CLI_RULES_OPTIONS,
        {"spaced", no_argument, NULL, SPACED},
        {"trace", no_argument, NULL, TRACE},
        {"json", no_argument, NULL, JSON},
        {0},
    };
    for (int option; (option = cli_next_option(argc, argv, ":", options)) != OPTION_END;) {
        if (option == OPTION_BAD || !cli_take_rules_option(option, optarg, &solving->reading))
            return false;
        solving->spaced |= option == SPACED;
        solving->trace |= option == TRACE;
        solving->json |= option == JSON;
    }
    return true;
}

static enum status run(int argc, char **argv)
{
    struct solving solving = {0};
    bool ok = parse_options(argc, argv, &solving) &&
              (optind < argc || input_each("-", &solving.reading, print_case, &solving));
    for (int i = optind; ok && i < argc; i++)
        ok = input_each(argv[i], &solving.reading, print_case, &solving);
    if (solving.json)
        ok = finish_json(&solving, ok);
    buffer_free(&solving.out);
    rules_free(solving.reading.rules);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const struct subcommand solve_command = {
    "solve",
    "Print the contest's output for each case",
    "Usage: hedgehop solve [OPTIONS] [FILE...]\n\n"
    "Prints the contest's output for each case. With no FILE, or with -, it reads\n"
    "standard input. It stops at a broken case, after the answers before it.\n\n"
    "Options:\n"
    "  --spaced              Put an empty line between cases\n"
    "  --trace               Add each {run: or } in words\n"
    "  --json                Print grids, answers and routes as JSON instead\n"
    "  --kind {kinds:|}  Read this puzzle, whatever the content looks like\n"
    "  --rules NAME|FILE     Follow these rules; 'hedgehop rules' lists the names\n\n"
    "Examples:\n"
    "  hedgehop solve levels.txt\n"
    "{solve-examples}"
    "  hedgehop solve < levels.txt | diff - my-output.txt\n",
    run,
};
