#include "cli/cli.h"

#include "base/array.h"
#include "base/text.h"
#include "cli/input.h"
#include "cli/rules_option.h"
#include "generate/generate.h"
#include "judge/report.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: hedgehop judge [OPTIONS] [FILE...] --source FILE\n"
    "       hedgehop judge [OPTIONS] [FILE...] -- COMMAND...\n\n"
    "Runs a program, with no shell, on the files and then on generated cases. A failure is shrunk\n"
    "to a small case, and its cause is worked out. Exits with 0 when the program is accepted,\n"
    "and 1 when it is not. Ctrl+C reports the failure found so far.\n\n"
    "Options:\n"
    "  --source FILE         Build and run a .c, .cpp, .java or .py file, or a folder of them\n"
    "  --kind {kinds:|}  The puzzle; by default that of the files, or of the answers\n"
    "  --rules NAME|FILE     Rules other than the contest's\n"
    "  --seed S              A whole number; without it one is chosen and reported\n"
    "  --timeout SECONDS     For each run of the program (10)\n"
    "  --memory MIB          The most memory that a run may have in use\n"
    "  --rounds N            Try N times as many generated cases (1)\n"
    "  --input-file NAME     For a program that opens a file of this name\n"
    "  --output-file NAME    For a program that writes its answers to a file of this name\n"
    "  --ignore-debug        Pass over lines of output that are not of the contest's form\n"
    "  -o DIR                Save the report, the case, the input and both outputs\n"
    "  --json                Print the report as JSON\n\n"
    "Examples:\n"
    "  hedgehop judge --source solution.cpp\n"
    "{judge-examples}{judge-file-example}";

/* Where a given case came from. */
struct case_origin {
    const char *path;
    size_t number;
};

struct judge_options {
    struct judge_request request; /* owns its given cases here */
    struct reader_options chosen; /* by --kind and --rules */
    const struct puzzle *kind;    /* the same, or else that of the files */
    const char *folder;
    bool json;
    const char *reading;
    struct case_list written; /* all the cases of the file being read */
    struct case_origin *origins;
    size_t origin_capacity;
};

/* The command line */

static bool parse_seconds(const char *text, double *seconds)
{
    char *end;
    *seconds = strtod(text, &end);
    if (*end == '\0' && *seconds > 0 && *seconds <= INT32_MAX)
        return true;
    cli_refuse("--timeout is '%s'; expected a number of seconds above 0", text);
    return false;
}

static bool read_option(struct judge_options *options, int option)
{
    struct judge_request *request = &options->request;
    struct error error;
    switch (option) {
    case 'S':
        request->source = optarg;
        return true;
    case 'm':
        return cli_parse_int("--memory", optarg, 1, 1 << 20, &request->memory_mib);
    case 'O':
        request->output_file = optarg;
        return true;
    case 'd':
        request->ignores_debugging = true;
        return true;
    case 's':
        if (generate_parse_seed(optarg, &request->seed, &error))
            return true;
        cli_fail(NULL, &error);
        return false;
    case 't':
        return parse_seconds(optarg, &request->seconds);
    case 'r':
        return cli_parse_int("--rounds", optarg, 1, 1000, &request->rounds);
    case 'i':
        request->input_file = optarg;
        return true;
    case 'o':
        options->folder = optarg;
        if (!*optarg)
            cli_refuse("-o is empty; expected the name of a folder");
        return *optarg != '\0';
    case 'j':
        options->json = true;
        return true;
    default:
        return option != OPTION_BAD;
    }
}

static bool read_options(int argc, char **argv, struct judge_options *options)
{
    static const struct option table[] = {
        CLI_RULES_OPTIONS,
        {"source", required_argument, NULL, 'S'},
        {"memory", required_argument, NULL, 'm'},
        {"output-file", required_argument, NULL, 'O'},
        {"ignore-debug", no_argument, NULL, 'd'},
        {"seed", required_argument, NULL, 's'},
        {"timeout", required_argument, NULL, 't'},
        {"rounds", required_argument, NULL, 'r'},
        {"input-file", required_argument, NULL, 'i'},
        {"output", required_argument, NULL, 'o'},
        {"json", no_argument, NULL, 'j'},
        {0},
    };
    for (int option; (option = cli_next_option(argc, argv, ":o:", table)) != OPTION_END;)
        if (!cli_take_rules_option(option, optarg, &options->chosen) ||
            !read_option(options, option))
            return false;
    return true;
}

/* The given files */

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

static bool is_safe_from_saving(const char *path, const char *folder)
{
    for (const char *const *name = report_file_names; folder && *name; name++) {
        struct path saved;
        if (path_join(folder, *name, &saved, &(struct error){0}) &&
            file_is_same(path, saved.text)) {
            cli_refuse("-o %s would overwrite %s, which is an input; name another folder", folder,
                       path);
            return false;
        }
    }
    return true;
}

static bool read_files(char **paths, int count, struct judge_options *options)
{
    const struct rules *rules = options->chosen.rules;
    options->kind = rules ? rules->puzzle : options->chosen.kind;
    for (int i = 0; i < count; i++) {
        options->reading = paths[i];
        const bool ok =
            is_safe_from_saving(paths[i], options->folder) &&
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

/* Progress: one line that changes on a terminal, else a line for each activity. */

struct status_line {
    bool is_terminal;
    const char *activity;
    double shown_at;
};

static bool show_status(void *context, const struct judge_status *status)
{
    struct status_line *line = context;
    const bool is_new = status->activity != line->activity;
    line->activity = status->activity;
    if (line->is_terminal && (is_new || clock_seconds() > line->shown_at + 0.1)) {
        fprintf(stderr, "\r%s... %zu cases in %zu runs\033[K", status->activity, status->cases,
                status->runs);
        line->shown_at = clock_seconds();
    } else if (is_new) {
        fprintf(stderr, "hedgehop: %s\n", status->activity);
    }
    return !interrupt_is_waiting();
}

static bool judge(struct judge_request request, struct finding *finding, struct error *error)
{
    struct status_line line = {.is_terminal = program_stderr_is_terminal()};
    request.report = show_status;
    request.context = &line;
    const bool ok = judge_program(&request, finding, error);
    if (line.is_terminal)
        fputs("\r\033[K", stderr);
    return ok;
}

/* The report */

static void note_origin(struct report *report, struct case_origin origin)
{
    struct buffer *notes = &report->notes;
    buffer_printf(
        notes, "It first failed %s case %zu of ",
        report->finding->run.symptom == SYMPTOM_WRONG_ANSWER ? "on" : "in the run that starts with",
        origin.number);
    text_append_visible(notes, origin.path, strlen(origin.path));
    buffer_puts(notes, ".\n");
}

static bool print_report(const struct report *report, bool json, struct error *error)
{
    struct buffer out = {0};
    if (!json)
        report_write_text(report, &out);
    const bool ok = buffer_check(&report->notes, error) &&
                    (!json || report_write_json(report, &out, error)) && buffer_check(&out, error);
    if (ok)
        cli_print(&out);
    buffer_free(&out);
    return ok;
}

static enum status judge_and_report(const struct judge_options *options)
{
    struct finding finding;
    struct report report;
    struct error error;
    if (options->folder && !report_may_save(options->folder, &error))
        return cli_fail(options->folder, &error);
    if (!judge(options->request, &finding, &error))
        return interrupt_is_waiting() ? STATUS_FAILED : cli_fail(NULL, &error);
    enum status status = finding_is_accepted(&finding) ? STATUS_DONE : STATUS_FOUND;
    const bool created = report_create(&report, &finding, &error);
    if (finding.given < options->request.given.count)
        note_origin(&report, options->origins[finding.given]);
    if (!created || !print_report(&report, options->json, &error))
        status = cli_fail(NULL, &error);
    else if (options->folder && !report_save(&report, options->folder, &error))
        status = cli_fail(options->folder, &error);
    report_free(&report);
    finding_free(&finding);
    return status;
}

static bool names_one_program(const struct judge_request *request)
{
    if (request->source && request->command)
        cli_refuse("judge takes --source or a command after --, not both");
    else if (!request->source && !request->command)
        cli_refuse("judge needs a command after --, or a source file, as in "
                   "'hedgehop judge --source solution.py'");
    return !request->source != !request->command;
}

static enum status run(int argc, char **argv)
{
    int dashes = 2;
    while (dashes < argc && strcmp(argv[dashes], "--") != 0)
        dashes++;
    struct judge_options options = {
        .request = {.command = dashes + 1 < argc ? &argv[dashes + 1] : NULL,
                    .seed = clock_fresh_seed(),
                    .seconds = JUDGE_USUAL_SECONDS,
                    .rounds = 1}};
    enum status status = STATUS_FAILED;
    if (read_options(dashes, argv, &options) && names_one_program(&options.request) &&
        read_files(&argv[optind], dashes - optind, &options)) {
        /* Ctrl+C takes effect once the program is stopped and the report is out. */
        interrupt_defer();
        status = judge_and_report(&options);
        fflush(stdout);
        interrupt_allow();
    }
    cases_free(&options.request.given);
    free(options.origins);
    rules_free(options.chosen.rules);
    return status;
}

const struct subcommand judge_command = {
    "judge", "Test a program, and shrink its failure to a small case", help, run};
