#include "cli/export.h"

#include "cli/choice.h"
#include "cli/input.h"
#include "cli/meter.h"
#include "config.h"
#include "export/diagram.h"
#include "os/file.h"
#include "os/program.h"

#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: hedgehop export FILE -o OUT [OPTIONS]\n\n"
    "Writes answers, pictures or an animation, by OUT's ending. It needs no display.\n\n"
    "  .txt .json  The contest output, or JSON with the routes; every case\n"
    "  .png .svg   The level with its routes, a legend and the answer; case 1\n"
    "  .gif        The routes being run; case 1\n\n"
    "Options:\n"
    "  -o, --output OUT        The file to write\n"
    "  --case N                Only this case, counted from 1\n"
    "{export-options}"
    "  --blank                 No routes; a picture is the bare puzzle, with no answer\n"
    "  --trace                 In text, add each route in words\n"
    "  --theme screen|print    A picture's colours; print is dark on white\n"
    "  --cell PIXELS           The size of a picture's cells, from 1 to 512\n"
    "  --kind {kinds:|}    The puzzle, when it is not to be recognised\n"
    "  --rules NAME|FILE       Follow these rules; 'hedgehop rules' lists the names\n\n"
    "Examples:\n"
    "{export-examples}"
    "  hedgehop export levels.txt -o answers.txt --trace\n";

struct export_request {
    const char *input, *output;
    struct export_options options;
    struct reader_options reading;
    const char *picture_option; /* the last one given that only pictures take */
    struct meter meter;
};

enum { OPTION_BLANK = 256, OPTION_TRACE, OPTION_THEME, OPTION_CELL };

static bool parse_theme(const char *text, enum theme *theme)
{
    *theme = strcmp(text, "print") == 0 ? THEME_PRINT : THEME_SCREEN;
    if (*theme == THEME_PRINT || strcmp(text, "screen") == 0)
        return true;
    cli_refuse("--theme is '%s'; expected screen or print", text);
    return false;
}

static bool parse_option(struct export_request *request, int option)
{
    struct export_options *options = &request->options;
    switch (option) {
    case 'o':
        request->output = optarg;
        return true;
    case OPTION_BLANK:
        options->blank = true;
        return true;
    case OPTION_TRACE:
        options->trace = true;
        return true;
    case OPTION_THEME:
        request->picture_option = "--theme";
        return parse_theme(optarg, &options->theme);
    case OPTION_CELL:
        request->picture_option = "--cell";
        return cli_parse_int("--cell", optarg, 1, DIAGRAM_MOST_CELL, &options->cell);
    default:
        return false;
    }
}

static enum status check_options(const struct export_request *request)
{
    const struct export_options *options = &request->options;
    if (request->picture_option && !export_kinds[options->format].is_picture)
        return cli_refuse("%s is for pictures: .png, .svg and .gif", request->picture_option);
    if (options->trace && options->format != EXPORT_TEXT)
        return cli_refuse("--trace is for text; the other formats show the routes anyway");
    if (options->blank && (options->trace || choice_narrows_runs(&options->choice)))
        return cli_refuse("--blank leaves the routes out, so it cannot go with options for them");
    return STATUS_DONE;
}

static enum status parse(struct export_request *request, int argc, char **argv)
{
    static const struct option known[] = {
        {"output", required_argument, NULL, 'o'},
        {"blank", no_argument, NULL, OPTION_BLANK},
        {"trace", no_argument, NULL, OPTION_TRACE},
        {"theme", required_argument, NULL, OPTION_THEME},
        {"cell", required_argument, NULL, OPTION_CELL},
        CLI_RULES_OPTIONS,
        {0},
    };
    for (int option;
         (option = cli_next_case_option(argc, argv, ":o:", known, &request->options.choice,
                                        &request->reading)) != OPTION_END;)
        if (!parse_option(request, option))
            return STATUS_FAILED;
    if (argc - optind != 1 || !request->output) {
        cli_refuse("export takes one FILE and -o OUT; see 'hedgehop export --help'");
        return STATUS_FAILED;
    }
    request->input = argv[optind];
    request->options.format = export_format_of(request->output);
    if (request->options.format != EXPORT_FORMAT_COUNT)
        return check_options(request);
    cli_refuse("cannot tell a format from '%s'; expected a name that ends in " EXPORT_ENDINGS,
               request->output);
    return STATUS_FAILED;
}

/* Asked before the work, so that none is wasted. */
static bool check_output(const struct export_request *request, struct error *error)
{
    struct path absolute;
    if (file_is_input(request->input, request->output))
        return error_set(error, "this is the input file; choose another name for the export");
    return path_absolute(request->output, &absolute, error);
}

/* Writes `bytes`, after adding the diagram's to them if there is one. Ctrl+C waits until the meter
 * is wiped. */
static enum status write_output(struct export_request *request, diagram_encoder *encode,
                                struct diagram *diagram, struct buffer *bytes)
{
    struct error error;
    struct meter *meter = &request->meter;
    interrupt_defer();
    const bool ok = (!diagram || encode(diagram, bytes, &meter->progress, &error)) &&
                    file_write(request->output, buffer_text(bytes), bytes->size, &error);
    meter_wipe(meter);
    const enum status status = ok ? STATUS_DONE : cli_fail(request->output, &error);
    interrupt_allow();
    return status;
}

struct lister {
    struct listing *listing;
    struct meter *meter;
};

static bool list_case(void *context, const struct level *level, size_t number, struct error *error)
{
    const struct lister *lister = context;
    meter_count(lister->meter, number);
    return listing_add(lister->listing, level, error);
}

static bool list_cases(struct export_request *request, struct listing *listing)
{
    const size_t number = (size_t)request->options.choice.case_number;
    if (number == 0)
        return input_each(request->input, &request->reading, list_case,
                          &(struct lister){listing, &request->meter});
    struct level level;
    struct error error;
    if (!input_load_one(request->input, &request->reading, number, &level))
        return false;
    const bool ok = listing_add(listing, &level, &error);
    if (!ok)
        cli_fail(request->input, &error);
    grid_free(&level.grid);
    return ok;
}

static enum status export_listing(struct export_request *request)
{
    struct listing listing = {.options = &request->options};
    struct error error;
    enum status status = STATUS_FAILED;
    if (list_cases(request, &listing))
        status = listing_finish(&listing, &error)
                     ? write_output(request, NULL, NULL, &listing.bytes)
                     : cli_fail(request->input, &error);
    buffer_free(&listing.bytes);
    return status;
}

static enum status export_picture(struct export_request *request, diagram_encoder *encode)
{
    const int number = request->options.choice.case_number;
    const char *name =
        file_is_standard_stream(request->input) ? NULL : file_base_name(request->input);
    struct level level;
    request->reading.max_side = export_kinds[request->options.format].max_side;
    if (!input_load_one(request->input, &request->reading, number > 0 ? (size_t)number : 1, &level))
        return STATUS_FAILED;
    struct solved_diagram picture;
    struct buffer bytes = {0};
    struct error error;
    const enum status status =
        solved_diagram_create(&picture, &level, name, &request->options, &error)
            ? write_output(request, encode, picture.diagram, &bytes)
            : cli_fail(request->input, &error);
    buffer_free(&bytes);
    solved_diagram_free(&picture);
    grid_free(&level.grid);
    return status;
}

static enum status hand_over(char **argv, enum export_format format)
{
    if (HEDGEHOP_HAS_GUI)
        return cli_launch_gui(argv);
    return cli_refuse(
        "this build has no SDL, which %s needs; export .svg, or build with -Dgui=true",
        export_kinds[format].name);
}

static enum status carry_out(struct export_request *request, char **argv,
                             diagram_encoder *const encoders[EXPORT_FORMAT_COUNT])
{
    struct error error;
    if (!check_output(request, &error))
        return cli_fail(request->output, &error);
    const enum export_format format = request->options.format;
    const bool is_picture = export_kinds[format].is_picture;
    if (is_picture && !encoders[format])
        return hand_over(argv, format);
    meter_start(&request->meter, "Exporting");
    const enum status status =
        is_picture ? export_picture(request, encoders[format]) : export_listing(request);
    meter_wipe(&request->meter);
    return status;
}

enum status export_run(int argc, char **argv, diagram_encoder *const encoders[EXPORT_FORMAT_COUNT])
{
    struct export_request request = {0};
    const enum status status = parse(&request, argc, argv) == STATUS_DONE
                                   ? carry_out(&request, argv, encoders)
                                   : STATUS_FAILED;
    rules_free(request.reading.rules);
    return status;
}

static enum status run(int argc, char **argv)
{
    static diagram_encoder *const encoders[EXPORT_FORMAT_COUNT] = {[EXPORT_SVG] = svg_encode};
    return export_run(argc, argv, encoders);
}

const struct subcommand export_command = {
    "export", "Write answers as text or JSON, or a case as PNG, SVG or GIF", help, run};
