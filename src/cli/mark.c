#include "base/text.h"
#include "cli/judge_options.h"
#include "cli/meter.h"
#include "export/marks.h"
#include "os/file.h"
#include "os/program.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: hedgehop mark FOLDER [FILE...] -o OUT [OPTIONS]\n\n"
    "Judges each source file or subfolder of FOLDER on the same cases: those of the files, and\n"
    "generated ones. A score is the share of them right. Exits with 0 once all are marked, and 1\n"
    "if some cannot be. Ctrl+C keeps the marks so far. The programs run with no sandbox.\n\n"
    "Options:\n"
    "  -o, --output OUT      A .csv spreadsheet, or an .html page by mistake; give both at once\n"
    "  --jobs N              How many to mark at a time (one for each processor)\n"
    "  --kind {kinds:|}  The puzzle; by default that of the files, or of most "
    "answers\n" CLI_JUDGE_HELP "  --json                Print each mark with its report as JSON\n\n"
    "Example:\n"
    "  hedgehop mark week3 --seed 1 -o marks.csv -o marks.html\n";

enum { MOST_OUTPUTS = 4 };

struct mark_command_line {
    struct judge_options options;
    const char *folder;
    const char *outputs[MOST_OUTPUTS];
    int output_count;
    int jobs;
};

/* The command line */

static bool read_options(int argc, char **argv, struct mark_command_line *line)
{
    static const struct option table[] = {
        CLI_JUDGE_OPTIONS, {"jobs", required_argument, NULL, 'J'}, {0}};
    for (int option; (option = cli_next_option(argc, argv, ":o:", table)) != OPTION_END;) {
        if (!judge_options_take(&line->options, option, optarg) ||
            (option == 'J' && !cli_parse_int("--jobs", optarg, 1, MARKING_MOST_JOBS, &line->jobs)))
            return false;
        if (option == 'o' && line->output_count == MOST_OUTPUTS) {
            cli_refuse("mark takes -o at most %d times", MOST_OUTPUTS);
            return false;
        }
        if (option == 'o')
            line->outputs[line->output_count++] = optarg;
    }
    if (optind == argc)
        cli_refuse("mark needs a folder of submissions");
    else if (line->output_count == 0 && !line->options.json)
        cli_refuse("mark needs somewhere to write; expected -o OUT.csv or -o OUT.html");
    else
        line->folder = argv[optind];
    return line->folder != NULL;
}

/* Before the long wait, and not after it. */
static bool may_save(const char *path, char **inputs, int count)
{
    struct error error;
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = !file_is_input(inputs[i], path) ||
             error_set(&error, "this is an input; name another file");
    if (ok && marks_may_save(path, &error))
        return true;
    cli_fail(path, &error);
    return false;
}

/* Progress: a line for each mark as it comes, and on a terminal a meter under them. */

struct mark_log {
    const struct marking *marking;
    struct meter meter;
    bool *is_told; /* for each mark */
    size_t told;
};

static void tell_mark(struct mark_log *log, const struct mark *mark)
{
    meter_wipe(&log->meter);
    fprintf(stderr, "[%zu/%zu] %s: ", ++log->told, log->marking->count, mark->name);
    if (mark->outcome == MARK_JUDGED)
        fprintf(stderr, "%s, %d\n", mark_verdict(mark), mark->score);
    else
        fprintf(stderr, "%s\n", buffer_text(&mark->summary));
    for (const char *line = buffer_text(&mark->remarks); *line; line = text_next_line(line))
        fprintf(stderr, "  %.*s\n", (int)strcspn(line, "\n"), line);
}

static void tell_new_marks(struct mark_log *log)
{
    for (size_t i = 0; i < log->marking->count; i++) {
        if (log->is_told[i] || !log->marking->marks[i].is_done)
            continue;
        log->is_told[i] = true;
        tell_mark(log, &log->marking->marks[i]);
    }
}

static bool show_progress(void *context, double fraction)
{
    struct mark_log *log = context;
    tell_new_marks(log);
    log->meter.activity = log->marking->rules ? "Marking" : "Finding the puzzle";
    return progress_report(&log->meter.progress, fraction);
}

static bool mark_with_progress(struct marking *marking, const struct mark_command_line *line,
                               struct error *error)
{
    struct mark_log log = {marking, .is_told = calloc(marking->count, sizeof *log.is_told)};
    if (!log.is_told)
        return error_no_memory(error);
    meter_start(&log.meter, "Marking");
    const bool ok = marking_run(marking, &line->options.request, line->jobs,
                                &(struct progress){show_progress, &log}, error);
    if (ok && !marking->is_stopped)
        tell_new_marks(&log);
    meter_wipe(&log.meter);
    free(log.is_told);
    return ok;
}

/* Marking */

static void give_notice(const struct marking *marking, const char *folder)
{
    struct error note;
    const struct buffer *passed_over = &marking->roster.passed_over;
    for (const char *line = buffer_text(passed_over); *line; line = text_next_line(line)) {
        error_format(&note, 0, 0, "passed over %.*s", (int)strcspn(line, "\n"), line);
        cli_note(folder, &note);
    }
    if (marking->count == 1 && marking->roster.students->parts->entry->is_folder) {
        error_format(&note, 0, 0, "%s is taken as one student's; if it is the class's, mark that",
                     marking->marks->name);
        cli_note(folder, &note);
    }
    error_format(&note, 0, 0, MARKING_WARNING);
    cli_warn(NULL, &note);
}

static bool print_outcome(const struct marking *marking, bool json, struct error *error)
{
    const struct rules *rules = marking->rules;
    struct buffer out = {0};
    if (!json) {
        buffer_printf(&out, "Marked %zu of %zu on %zu cases of ", marking_count_marked(marking),
                      marking->count, marking->case_count);
        text_append_visible(&out, rules->name, strlen(rules->name));
        buffer_printf(&out, "; --seed %" PRIu64 " repeats them.\n", marking->seed);
    }
    const bool ok = json ? marks_write_json(marking, &out, error) : buffer_check(&out, error);
    if (ok)
        cli_print(&out);
    buffer_free(&out);
    return ok;
}

static enum status mark_and_save(struct marking *marking, const struct mark_command_line *line)
{
    struct error error;
    if (!mark_with_progress(marking, line, &error) || !marking_is_worth_saving(marking, &error))
        return cli_fail(NULL, &error);
    enum status status =
        marking_count_marked(marking) == marking->count ? STATUS_DONE : STATUS_FOUND;
    for (int i = 0; i < line->output_count; i++)
        if (!marks_save(marking, line->outputs[i], &error))
            status = cli_fail(line->outputs[i], &error);
    return print_outcome(marking, line->options.json, &error) ? status : cli_fail(NULL, &error);
}

static enum status mark_folder(struct mark_command_line *line, char **files, int count)
{
    for (int i = 0; i < line->output_count; i++)
        if (!may_save(line->outputs[i], files, count))
            return STATUS_FAILED;
    if (!judge_options_read_files(&line->options, files, count))
        return STATUS_FAILED;
    struct marking marking;
    struct error error;
    enum status status;
    if (marking_open(&marking, line->folder, &error)) {
        give_notice(&marking, line->folder);
        /* Ctrl+C takes effect once the programs are stopped and the marks are saved. */
        interrupt_defer();
        status = mark_and_save(&marking, line);
        fflush(stdout);
        interrupt_allow();
    } else {
        status = cli_fail(line->folder, &error);
    }
    marking_free(&marking);
    return status;
}

static enum status run(int argc, char **argv)
{
    struct mark_command_line line = {.options = judge_options_usual()};
    const enum status status = read_options(argc, argv, &line)
                                   ? mark_folder(&line, &argv[optind + 1], argc - optind - 1)
                                   : STATUS_FAILED;
    judge_options_free(&line.options);
    return status;
}

const struct subcommand mark_command = {"mark", "Mark a folder of students' programs", help, run};
