#include "cli/choice.h"
#include "cli/input.h"
#include "explain/search/show.h"
#include "explain/words.h"

#include <string.h>

static const char help[] =
    "Usage: hedgehop search [OPTION...] FILE\n"
    "\n"
    "Lists each cell that can be reached, as a search takes them, with the moves to it\n"
    "and the cell that it is reached from. Positions are (x,y), from 0 at the top left.\n"
    "\n"
    "  --case N               this case; by default the first\n"
    "{search-options}"
    "  --order breadth|depth  breadth first by default, which gives the fewest moves\n"
    "  --json                 an object whose \"visits\" have \"at\", \"from\" and \"moves\"\n"
    "  --kind KIND            {kinds: or }; by default recognised from the content\n"
    "  --rules NAME|FILE      follow these rules; 'hedgehop rules' lists the names\n"
    "\n"
    "Examples:\n"
    "  hedgehop search level.txt\n"
    "  hedgehop search levels.txt --case 2 --order depth --json\n";

enum { BYTES_A_WRITE = 1 << 16 };

struct search_request {
    struct choice choice;
    struct reader_options reading;
    enum search_order order;
    bool json;
};

static void write_json_visit(const struct search_log *log, size_t index, struct buffer *out)
{
    const struct visit *visit = &log->visits[index];
    struct label from = {"null"};
    if (visit->from != SEARCH_NONE)
        from =
            label_format("[%d,%d]", log->visits[visit->from].at.x, log->visits[visit->from].at.y);
    buffer_printf(out, "%s\n{\"at\":[%d,%d],\"from\":%s,\"moves\":%d}", index > 0 ? "," : "",
                  visit->at.x, visit->at.y, from.text, visit->moves);
}

static void write_visit(const struct search_log *log, size_t index, struct buffer *out)
{
    const struct rules *rules = level_rules(log->level);
    const struct visit *visit = &log->visits[index];
    buffer_printf(out, "%-9s %-9s ", words_cell(visit->at).text,
                  words_count((size_t)visit->moves, rules->puzzle->unit).text);
    if (visit->from == SEARCH_NONE)
        buffer_puts(out, "Start");
    else
        buffer_printf(out, "%s from %s", rules->moves[visit->move].name,
                      words_cell(log->visits[visit->from].at).text);
    for (int goal = 0; goal < rules->goal_count; goal++) {
        const struct run *run = &log->routes[goal].run;
        if (run->outcome == OUTCOME_REACHED &&
            point_equal(run_position(run, run->step_count), visit->at))
            buffer_printf(out, ", and finds the %s", rules->goals[goal].name);
    }
    buffer_putc(out, '\n');
}

/* A failed write is left for cli_run() to report. */
static bool print_log(const struct search_log *log, bool json, struct error *error)
{
    struct buffer out = {0};
    if (json)
        buffer_puts(&out, "{\"visits\":[");
    else
        buffer_printf(&out, "%s, %s:\n", rules_name_actor(level_rules(log->level), log->actor).text,
                      log->order == SEARCH_BREADTH ? "breadth first" : "depth first");
    for (size_t i = 0; i < log->visit_count && !out.failed; i++) {
        (json ? write_json_visit : write_visit)(log, i, &out);
        if (out.size < BYTES_A_WRITE || out.failed)
            continue;
        if (!cli_print(&out))
            break;
        buffer_clear(&out);
    }
    if (json)
        buffer_puts(&out, "\n]}");
    else
        search_narrate(log, log->last_turn + 1, &out);
    buffer_putc(&out, '\n');
    const bool ok = buffer_check(&out, error);
    if (ok)
        cli_print(&out);
    buffer_free(&out);
    return ok;
}

static enum status search_file(struct search_request *request, const char *path)
{
    struct level level;
    size_t number = (size_t)request->choice.case_number;
    if (!input_load_chosen(path, &request->reading, &number, &level))
        return STATUS_FAILED;
    struct search_log log = {0};
    struct error error;
    int actor;
    const bool ok = search_choose_actor(&level, &request->choice, &actor, &error) &&
                    search_log_record(&log, &level, actor, request->order, NULL, &error) &&
                    print_log(&log, request->json, &error);
    search_log_free(&log);
    grid_free(&level.grid);
    return ok ? STATUS_DONE : cli_fail(path, &error);
}

static enum status parse(int argc, char **argv, struct search_request *request)
{
    enum { JSON = 256, ORDER };
    static const struct option options[] = {
        {"json", no_argument, NULL, JSON},
        {"order", required_argument, NULL, ORDER},
        CLI_RULES_OPTIONS,
        {0},
    };
    struct typed_rules typed = {0};
    for (int option; (option = cli_next_case_option(argc, argv, ":", options, &request->choice,
                                                    &typed)) != OPTION_END;) {
        if (option == JSON)
            request->json = true;
        else if (option != ORDER)
            return STATUS_FAILED;
        else if (strcmp(optarg, "breadth") == 0 || strcmp(optarg, "depth") == 0)
            request->order = strcmp(optarg, "depth") == 0 ? SEARCH_DEPTH : SEARCH_BREADTH;
        else
            return cli_refuse("--order is '%s'; expected breadth or depth", optarg);
    }
    if (!cli_settle_choice(&request->choice, typed, &request->reading))
        return STATUS_FAILED;
    if (argc - optind != 1)
        return cli_refuse("search was given %d files; expected one, or - for standard input",
                          argc - optind);
    return STATUS_DONE;
}

static enum status run(int argc, char **argv)
{
    struct search_request request = {0};
    enum status status = parse(argc, argv, &request);
    if (status == STATUS_DONE)
        status = search_file(&request, argv[optind]);
    rules_free(request.reading.rules);
    return status;
}

const struct subcommand search_command = {"search", "List the cells as a search takes them", help,
                                          run};
