#include "cli/import.h"

#include "hedgehop/writer.h"
#include "os/file.h"
#include "os/program.h"

#include <stdlib.h>

const char import_summary[] = "Convert a picture or another text maze to contest format";

const char import_help[] =
    "Usage: hedgehop import FILE -o OUT [--goal X,Y] [--entrance X,Y]...\n\n"
    "Converts a maze to contest format, and says what had to change. Gaps in the rim become\n"
    "entrances. '-' is standard input, or standard output.\n\n"
    "Formats:\n"
    "  A picture of a grid maze, dark walls on light: PNG, JPEG, GIF or BMP\n"
    "  Text with '#' or blocks for walls, S or A for the start, and G or B for the goal\n"
    "  A +--+ or micromouse drawing\n"
    "  A Moving AI .map file\n\n"
    "Options:\n"
    "  -o, --output OUT  Where to write the maze\n"
    "  --goal X,Y        Put the goal here, in cells of the result, from 0,0 at the top left\n"
    "  --entrance X,Y    Add an entrance here on the rim; may be repeated\n\n"
    "Examples:\n"
    "  hedgehop import maze.png -o maze.in --goal 19,21\n"
    "  hedgehop import micromouse.txt -o - | hedgehop solve\n";

struct import_request {
    const struct importer *importer;
    char **path; /* its place in argv */
    const char *output;
    struct point goal, *entrances;
    struct import_options options;
};

static bool parse_coordinate(const char **text, char ending, int *value)
{
    char *end;
    const long number = strtol(*text, &end, 10);
    if (end == *text || *end != ending || number < 0 || number >= GRID_MAX_SIDE)
        return false;
    *value = (int)number;
    *text = end + 1;
    return true;
}

static bool parse_point(const char *option, const char *text, struct point *at)
{
    const char *rest = text;
    if (parse_coordinate(&rest, ',', &at->x) && parse_coordinate(&rest, '\0', &at->y))
        return true;
    cli_refuse("--%s is '%s'; expected X,Y, each from 0 to %d", option, text, GRID_MAX_SIDE - 1);
    return false;
}

static bool parse_option(int option, struct import_request *request)
{
    switch (option) {
    case 'o':
        request->output = optarg;
        return true;
    case 'g':
        request->options.goal = &request->goal;
        return parse_point(request->importer->goal_option, optarg, &request->goal);
    case 'e':
        return parse_point(request->importer->entrance_option, optarg,
                           &request->entrances[request->options.entrance_count++]);
    default:
        return false;
    }
}

static bool parse(int argc, char **argv, struct import_request *request)
{
    const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {request->importer->goal_option, required_argument, NULL, 'g'},
        {request->importer->entrance_option, required_argument, NULL, 'e'},
        {0}};
    for (int option; (option = cli_next_option(argc, argv, ":o:", options)) != OPTION_END;)
        if (!parse_option(option, request))
            return false;
    request->path = &argv[optind];
    if (argc - optind != 1 || !request->output)
        cli_refuse("expected one FILE and -o OUT; see 'hedgehop import --help'");
    else if (!file_is_standard_stream(request->output) &&
             file_is_same(*request->path, request->output))
        cli_refuse("'%s' is the input file; choose another name for OUT", request->output);
    else
        return true;
    return false;
}

/* A pipe cannot be read twice, so what came from one is passed on as a new standard input. */
static enum status hand_over(char **argv, const struct import_request *request,
                             const struct buffer *bytes)
{
    static char standard_input[] = "-";
    if (!file_is_standard_stream(*request->path) && file_is_regular(*request->path))
        return cli_launch_gui(argv);
    const bool ok = program_set_stdin(bytes->data, bytes->size);
    *request->path = standard_input;
    return ok ? cli_launch_gui(argv) : cli_refuse("cannot make a temporary copy of the picture");
}

static enum status write_level(const struct level *level, const char *path)
{
    struct buffer text = {0};
    struct error error;
    writer_append_case(&text, &level->grid);
    writer_append_end(&text, level->puzzle);
    bool ok = buffer_check(&text, &error);
    if (ok && file_is_standard_stream(path))
        cli_print(&text);
    else if (ok)
        ok = file_write(path, text.data, text.size, &error);
    buffer_free(&text);
    return ok ? STATUS_DONE : cli_fail(path, &error);
}

static enum status convert(const struct import_request *request, const struct buffer *bytes,
                           import_function *read_level)
{
    struct import import;
    struct error error;
    if (!read_level(buffer_text(bytes), bytes->size, &request->options, &import, &error))
        return cli_fail(*request->path, &error);
    for (size_t i = 0; i < import.note_count; i++)
        cli_warn(*request->path, &import.notes[i]);
    const enum status status = write_level(&import.level, request->output);
    import_free(&import);
    return status;
}

static enum status serve(char **argv, const struct import_request *request,
                         import_function *read_picture)
{
    struct buffer bytes = {0};
    struct error error;
    enum status status;
    if (!file_read(*request->path, IMPORT_MOST_BYTES, &bytes, &error))
        status = cli_fail(*request->path, &error);
    else if (import_detect(buffer_text(&bytes), bytes.size) != IMPORT_PICTURE)
        status = convert(request, &bytes, import_text);
    else if (read_picture)
        status = convert(request, &bytes, read_picture);
    else
        status = hand_over(argv, request, &bytes);
    buffer_free(&bytes);
    return status;
}

enum status import_run(int argc, char **argv, import_function *read_picture)
{
    if (!import_puzzle())
        return cli_refuse("no kind of puzzle can be imported");
    struct point *entrances = calloc((size_t)argc, sizeof *entrances);
    if (!entrances)
        return cli_refuse("out of memory");
    struct import_request request = {.importer = import_puzzle()->importer,
                                     .entrances = entrances,
                                     .options.entrances = entrances};
    const enum status status =
        parse(argc, argv, &request) ? serve(argv, &request, read_picture) : STATUS_FAILED;
    free(entrances);
    return status;
}

static enum status run(int argc, char **argv)
{
    return import_run(argc, argv, NULL);
}

const struct subcommand import_command = {"import", import_summary, import_help, run};
