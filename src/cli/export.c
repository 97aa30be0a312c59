#include "cli/export.h"

#include "cli/choice.h"
#include "cli/input.h"
#include "cli/meter.h"
#include "config.h"
#include "core/case_ranges.h"
#include "export/exhibit.h"
#include "export/worksheet.h"
#include "os/file.h"
#include "os/program.h"

#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: hedgehop export FILE -o OUT [OPTIONS]\n\n"
    "Writes answers, pictures or a worksheet, by OUT's ending. It needs no display.\n\n"
    "  .txt .json  The contest output, or JSON with the routes; every case\n"
    "  .png .svg   The level with its routes, a legend and the answer; case 1\n"
    "  .gif        The routes being run; case 1\n"
    "  .html       A worksheet to print with --blank, and without it the key; every case\n\n"
    "Options:\n"
    "  -o, --output OUT        The file to write\n"
    "  --case N                Only this case, counted from 1\n"
    "  --cases LIST            A worksheet's cases, such as 2-7 or 1,3,8-\n"
    "  --title TEXT            A worksheet's title\n"
    "{export-options}"
    "  --blank                 No routes; a picture is the bare puzzle, with no answer\n"
    "  --trace                 In text, add each route in words\n"
    "  --theme screen|print    A picture's colours; print is dark on white\n"
    "  --cell PIXELS           The size of a picture's cells, from 1 to 512\n"
    "  --fit WxH               A picture of exactly this size, such as 1920x1080, or\n"
    "                          of a shape such as 16:9, with the board filling it\n"
    "  --bare                  The board alone, with no words\n"
    "  --speed TIMES           A GIF's speed, from 0.1; by default 1, or what fits 20 s\n"
    "  --search ORDER          The search in place of the routes: breadth, depth, both,\n"
    "                          or rule for the walk by rule beside breadth first\n"
    "  --kind {kinds:|}    The puzzle, when it is not to be recognised\n"
    "  --rules NAME|FILE       Follow these rules; 'hedgehop rules' lists the names\n\n"
    "Examples:\n"
    "{export-examples}"
    "  hedgehop export levels.txt -o search.gif --search breadth --fit 1280x720\n"
    "  hedgehop export levels.txt -o week3.html --blank --cases 2-7 --title 'Week 3'\n"
    "  hedgehop export levels.txt -o answers.txt --trace\n";

struct export_request {
    const char *input, *output;
    struct export_options options;
    struct typed_rules typed;
    struct reader_options reading;
    const char *picture_option;   /* the last one given that only pictures take */
    enum search_layout search;    /* with options.of_exhibit */
    const char *worksheet_option; /* likewise */
    struct case_ranges ranges;
    struct meter meter;
};

enum {
    OPTION_BLANK = 256,
    OPTION_TRACE,
    OPTION_THEME,
    OPTION_CELL,
    OPTION_FIT,
    OPTION_BARE,
    OPTION_SPEED,
    OPTION_SEARCH,
    OPTION_CASES,
    OPTION_TITLE,
};
enum { SLIDE_SIDE = 1920, SMALLEST_FIT = 16 };

static bool parse_theme(const char *text, enum theme *theme)
{
    *theme = strcmp(text, "print") == 0 ? THEME_PRINT : THEME_SCREEN;
    if (*theme == THEME_PRINT || strcmp(text, "screen") == 0)
        return true;
    cli_refuse("--theme is '%s'; expected screen or print", text);
    return false;
}

/* "1280x720", or a shape such as "16:9", whose longer side is then a slide's. */
static bool parse_fit(const char *text, struct point *fit)
{
    char *middle, *end;
    double width = (double)strtol(text, &middle, 10);
    const bool is_joined = *middle == 'x' || *middle == 'X' || *middle == ':';
    double height = (double)strtol(middle + is_joined, &end, 10);
    if (*middle == ':' && width > 0 && height > 0) {
        const double unit = SLIDE_SIDE / fmax(width, height);
        width = round(width * unit);
        height = round(height * unit);
    }
    if (is_joined && *end == '\0' && fmin(width, height) >= SMALLEST_FIT &&
        fmax(width, height) <= DIAGRAM_MOST_SIDE) {
        *fit = (struct point){(int)width, (int)height};
        return true;
    }
    cli_refuse("--fit is '%s'; expected a size such as 1920x1080, with sides from %d to %d, or a "
               "shape such as 16:9",
               text, SMALLEST_FIT, DIAGRAM_MOST_SIDE);
    return false;
}

static bool parse_speed(const char *text, double *speed)
{
    char *end;
    *speed = strtod(text, &end);
    if (*end == '\0' && *speed >= 0.1 && *speed <= 100000)
        return true;
    cli_refuse("--speed is '%s'; expected a number from 0.1 to 100000, such as 0.5 or 2", text);
    return false;
}

static bool parse_search(const char *text, enum search_layout *layout)
{
    static const char *const names[SEARCH_LAYOUT_COUNT] = {"breadth", "depth", "both", "rule"};
    for (*layout = 0; *layout < SEARCH_LAYOUT_COUNT; (*layout)++)
        if (strcmp(text, names[*layout]) == 0)
            return true;
    cli_refuse("--search is '%s'; expected breadth, depth, both or rule", text);
    return false;
}

static bool parse_cases(const char *text, struct case_ranges *ranges)
{
    struct error error;
    if (!case_ranges_parse(ranges, text, &error))
        cli_refuse("%s", error.message);
    else if (ranges->count == 0)
        cli_refuse("--cases is empty; expected numbers from 1, as in 2-7 or 1,3");
    else
        return true;
    return false;
}

static bool parse_title(const char *text, char title[EXPORT_TEXT_SIZE])
{
    const size_t length = strlen(text);
    if (length < EXPORT_TEXT_SIZE)
        memcpy(title, text, length + 1);
    else
        cli_refuse("--title has %zu bytes; expected at most %d", length, EXPORT_TEXT_SIZE - 1);
    return length < EXPORT_TEXT_SIZE;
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
    case OPTION_FIT:
        request->picture_option = "--fit";
        return parse_fit(optarg, &options->fit);
    case OPTION_BARE:
        request->picture_option = "--bare";
        options->bare = true;
        return true;
    case OPTION_SPEED:
        return parse_speed(optarg, &options->speed);
    case OPTION_SEARCH:
        request->picture_option = "--search";
        options->of_exhibit = true;
        return parse_search(optarg, &request->search);
    case OPTION_CASES:
        request->worksheet_option = "--cases";
        return parse_cases(optarg, &request->ranges);
    case OPTION_TITLE:
        request->worksheet_option = "--title";
        return parse_title(optarg, options->title);
    default:
        return false;
    }
}

static enum status check_options(const struct export_request *request)
{
    const struct export_options *options = &request->options;
    if (request->picture_option && !export_kinds[options->format].is_picture)
        return cli_refuse("%s is for pictures: .png, .svg and .gif", request->picture_option);
    if (request->worksheet_option && options->format != EXPORT_HTML)
        return cli_refuse("%s is for a worksheet: .html", request->worksheet_option);
    if (request->ranges.count > 0 && options->choice.case_number > 0)
        return cli_refuse("--cases cannot go with --case");
    if (options->format == EXPORT_HTML && choice_narrows_runs(&options->choice))
        return cli_refuse("a worksheet has every route or none, so they cannot be chosen");
    if (options->speed > 0 && options->format != EXPORT_GIF)
        return cli_refuse("--speed is for .gif");
    if (options->fit.x > 0 && options->cell > 0)
        return cli_refuse("--fit decides the size of the cells, so it cannot go with --cell");
    if (options->blank && options->of_exhibit)
        return cli_refuse("--blank is the bare puzzle, so it cannot go with --search");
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
        {"fit", required_argument, NULL, OPTION_FIT},
        {"bare", no_argument, NULL, OPTION_BARE},
        {"speed", required_argument, NULL, OPTION_SPEED},
        {"search", required_argument, NULL, OPTION_SEARCH},
        {"cases", required_argument, NULL, OPTION_CASES},
        {"title", required_argument, NULL, OPTION_TITLE},
        CLI_RULES_OPTIONS,
        {0},
    };
    for (int option;
         (option = cli_next_case_option(argc, argv, ":o:", known, &request->options.choice,
                                        &request->typed)) != OPTION_END;)
        if (!parse_option(request, option))
            return STATUS_FAILED;
    if (argc - optind != 1 || !request->output) {
        cli_refuse("export takes one FILE and -o OUT; see 'hedgehop export --help'");
        return STATUS_FAILED;
    }
    request->input = argv[optind];
    request->options.format = export_format_of(request->output);
    if (request->options.format != EXPORT_FORMAT_COUNT)
        return STATUS_DONE;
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
    if (cli_is_rules_file(request->output))
        return error_set(error, "this is the rules file; choose another name for the export");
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

/* Every case, or the one that --case chooses. */
static bool visit_cases(struct export_request *request, input_visitor *visit, void *context)
{
    const size_t number = (size_t)request->options.choice.case_number;
    if (number == 0)
        return input_each(request->input, &request->reading, visit, context);
    struct level level;
    struct error error;
    if (!input_load_one(request->input, &request->reading, number, &level))
        return false;
    const bool ok = visit(context, &level, number, &error);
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
    if (visit_cases(request, list_case, &(struct lister){&listing, &request->meter}))
        status = listing_finish(&listing, &error)
                     ? write_output(request, NULL, NULL, &listing.bytes)
                     : cli_fail(request->input, &error);
    buffer_free(&listing.bytes);
    return status;
}

struct sheet_maker {
    struct export_request *request;
    struct worksheet sheet;
    size_t cases_read;
};

static bool add_to_sheet(void *context, const struct level *level, size_t number,
                         struct error *error)
{
    struct sheet_maker *maker = context;
    maker->cases_read = number;
    meter_count(&maker->request->meter, number);
    return !case_ranges_include(&maker->request->ranges, number) ||
           worksheet_add(&maker->sheet, level, number, error);
}

static enum status export_worksheet(struct export_request *request)
{
    struct sheet_maker maker = {request, {.options = &request->options}, 0};
    struct error error;
    enum status status = STATUS_FAILED;
    if (visit_cases(request, add_to_sheet, &maker))
        status = case_ranges_check(&request->ranges, maker.cases_read, &error) &&
                         worksheet_finish(&maker.sheet, &error)
                     ? write_output(request, NULL, NULL, &maker.sheet.bytes)
                     : cli_fail(request->input, &error);
    buffer_free(&maker.sheet.bytes);
    return status;
}

static bool record_search(const struct export_request *request, const struct level *level,
                          struct exhibit *exhibit, struct error *error)
{
    int actor;
    if (level->puzzle->searcher && !search_offers(level->puzzle, request->search))
        return error_set(error,
                         "a %s has no rule to set beside a search; expected breadth, depth "
                         "or both",
                         level->puzzle->noun);
    if (!search_choose_actor(level, &request->options.choice, &actor, error))
        return false;
    struct search_show *show = search_show_create(level, actor, error);
    const bool ok =
        show && search_show_record(show, NULL, error) &&
        exhibit_search(exhibit, show, request->search, search_end(show, request->search), error);
    search_show_release(show);
    return ok;
}

static enum status export_picture(struct export_request *request, diagram_encoder *encode)
{
    struct export_options *options = &request->options;
    const char *name =
        file_is_standard_stream(request->input) ? NULL : file_base_name(request->input);
    struct level level;
    size_t number = (size_t)options->choice.case_number;
    request->reading.max_side = export_kinds[options->format].max_side;
    if (!input_load_chosen(request->input, &request->reading, &number, &level))
        return STATUS_FAILED;
    options->choice.case_number = (int)number;
    struct exhibit search = {0};
    struct solved_diagram picture = {0};
    struct buffer bytes = {0};
    struct error error;
    const bool ok = (!options->of_exhibit || record_search(request, &level, &search, &error)) &&
                    solved_diagram_exhibit(&picture, &level, name, options,
                                           options->of_exhibit ? &search : NULL, &error);
    const enum status status = ok ? write_output(request, encode, picture.diagram, &bytes)
                                  : cli_fail(request->input, &error);
    buffer_free(&bytes);
    solved_diagram_free(&picture);
    exhibit_free(&search);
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
    const enum export_format format = request->options.format;
    const bool is_picture = export_kinds[format].is_picture;
    /* Before the rules are read, which from a pipe can be done only once. */
    if (is_picture && !encoders[format])
        return hand_over(argv, format);
    if (!cli_settle_choice(&request->options.choice, request->typed, &request->reading) ||
        check_options(request) != STATUS_DONE)
        return STATUS_FAILED;
    struct error error;
    if (!check_output(request, &error))
        return cli_fail(request->output, &error);
    meter_start(&request->meter, "Exporting");
    const enum status status = is_picture              ? export_picture(request, encoders[format])
                               : format == EXPORT_HTML ? export_worksheet(request)
                                                       : export_listing(request);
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
    "export", "Write answers, a picture, an animation or a worksheet", help, run};
