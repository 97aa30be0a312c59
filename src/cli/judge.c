#include "cli/cli.h"

#include "base/text.h"
#include "cli/judge_options.h"
#include "judge/report.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/program.h"

#include <stdio.h>
#include <string.h>

static const char help[] =
    "Usage: hedgehop judge [OPTIONS] [FILE...] --source FILE\n"
    "       hedgehop judge [OPTIONS] [FILE...] -- COMMAND...\n\n"
    "Runs a program, with no shell, on the files and then on generated cases. A failure is shrunk\n"
    "to a small case, and its cause is worked out. Exits with 0 when the program is accepted,\n"
    "and 1 when it is not. Ctrl+C reports the failure found so far.\n\n"
    "Options:\n"
    "  --source FILE         Build and run a .c, .cpp, .java or .py file, or a folder of them\n"
    "  --kind {kinds:|}  The puzzle; by default that of the files, or of the "
    "answers\n" CLI_JUDGE_HELP
    "  --trace-order xy|rc   Read the positions that it prints as x, y or as row, column\n"
    "  --trace-origin N      And as counted from N; by default both are those that fit\n"
    "  -o DIR                Save the report, the case, the input and both outputs\n"
    "  --json                Print the report as JSON\n\n"
    "Examples:\n"
    "  hedgehop judge --source solution.cpp\n"
    "{judge-examples}{judge-file-example}";

enum { AS_FITS = -1 };

struct judge_command_line {
    struct judge_options options;
    const char *folder;            /* to save the report in */
    int trace_order, trace_origin; /* or AS_FITS */
};

/* The command line */

static bool parse_order(const char *text, int *order)
{
    for (*order = 0; *order < TRACE_ORDER_COUNT; ++*order)
        if (strcmp(text, trace_order_keys[*order]) == 0)
            return true;
    cli_refuse("--trace-order is '%s'; expected xy or rc", text);
    return false;
}

static bool read_options(int argc, char **argv, struct judge_command_line *line)
{
    static const struct option table[] = {
        CLI_JUDGE_OPTIONS,
        {"source", required_argument, NULL, 'S'},
        {"trace-order", required_argument, NULL, 'X'},
        {"trace-origin", required_argument, NULL, 'Z'},
        {0},
    };
    for (int option; (option = cli_next_option(argc, argv, ":o:", table)) != OPTION_END;) {
        if (!judge_options_take(&line->options, option, optarg) ||
            (option == 'X' && !parse_order(optarg, &line->trace_order)) ||
            (option == 'Z' && !cli_parse_int("--trace-origin", optarg, 0, TRACE_LARGEST_ORIGIN,
                                             &line->trace_origin)))
            return false;
        if (option == 'S')
            line->options.request.source = optarg;
        if (option == 'o')
            line->folder = optarg;
        if (option == 'o' && !*optarg) {
            cli_refuse("-o is empty; expected the name of a folder");
            return false;
        }
    }
    return true;
}

static bool spares_inputs(const char *folder, char **paths, int count)
{
    for (const char *const *name = report_file_names; folder && *name; name++) {
        struct path saved;
        if (!path_join(folder, *name, &saved, &(struct error){0}))
            continue;
        bool is_input = cli_is_rules_file(saved.text);
        for (int i = 0; i < count; i++)
            is_input |= file_is_same(paths[i], saved.text);
        if (is_input) {
            cli_refuse("-o %s would overwrite %s, which is an input; name another folder", folder,
                       saved.text);
            return false;
        }
    }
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

static void reread_trace(struct trace *trace, const struct judge_command_line *line)
{
    struct trace_reading reading = trace->fitted;
    if (line->trace_order != AS_FITS)
        reading.order = (enum trace_order)line->trace_order;
    if (line->trace_origin != AS_FITS)
        reading.origin = (struct point){line->trace_origin, line->trace_origin};
    trace_reread(trace, reading);
}

static enum status judge_and_report(const struct judge_command_line *line)
{
    const struct judge_options *options = &line->options;
    const char *folder = line->folder;
    struct finding finding;
    struct report report;
    struct error error;
    if (folder && !report_may_save(folder, &error))
        return cli_fail(folder, &error);
    if (!judge(options->request, &finding, &error))
        return interrupt_is_waiting() ? STATUS_FAILED : cli_fail(NULL, &error);
    enum status status = finding_is_accepted(&finding) ? STATUS_DONE : STATUS_FOUND;
    const bool created = report_create(&report, &finding, &error);
    reread_trace(&report.trace, line);
    if (finding.given < options->request.given.count)
        note_origin(&report, options->origins[finding.given]);
    if (!created || !print_report(&report, options->json, &error))
        status = cli_fail(NULL, &error);
    else if (folder && !report_save(&report, folder, &error))
        status = cli_fail(folder, &error);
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
    struct judge_command_line line = {judge_options_usual(), NULL, AS_FITS, AS_FITS};
    line.options.request.command = dashes + 1 < argc ? &argv[dashes + 1] : NULL;
    enum status status = STATUS_FAILED;
    if (read_options(dashes, argv, &line) && names_one_program(&line.options.request) &&
        spares_inputs(line.folder, &argv[optind], dashes - optind) &&
        judge_options_read_files(&line.options, &argv[optind], dashes - optind)) {
        /* Ctrl+C takes effect once the program is stopped and the report is out. */
        interrupt_defer();
        status = judge_and_report(&line);
        fflush(stdout);
        interrupt_allow();
    }
    judge_options_free(&line.options);
    return status;
}

const struct subcommand judge_command = {
    "judge", "Test a program, and shrink its failure to a small case", help, run};
