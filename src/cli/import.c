#include "cli/import.h"

#include "hedgehop/writer.h"
#include "os/file.h"
#include "os/program.h"

#include <stdlib.h>

struct import_request {
    const struct importer *importer;
    char **path; /* its place in argv */
    const char *output;
    struct point goal, *starts;
    struct import_options options;
};

static bool parse_coordinate(const char **text, char ending, int limit, int *value)
{
    char *end;
    const long number = strtol(*text, &end, 10);
    if (end == *text || *end != ending || number < 0 || number >= limit)
        return false;
    *value = (int)number;
    *text = end + 1;
    return true;
}

static bool parse_point(const char *option, const char *text, struct point *at)
{
    const char *rest = text;
    if (parse_coordinate(&rest, ',', GRID_MAX_SIDE, &at->x) &&
        parse_coordinate(&rest, '\0', GRID_MAX_SIDE, &at->y))
        return true;
    cli_refuse("--%s is '%s'; expected X,Y, each from 0 to %d", option, text, GRID_MAX_SIDE - 1);
    return false;
}

static bool parse_box(const char *text, struct pixel_box *box)
{
    enum { LIMIT = PICTURE_MAX_SIDE + 1 };
    const char *rest = text;
    if (parse_coordinate(&rest, ',', LIMIT, &box->x) &&
        parse_coordinate(&rest, ',', LIMIT, &box->y) &&
        parse_coordinate(&rest, ',', LIMIT, &box->width) &&
        parse_coordinate(&rest, '\0', LIMIT, &box->height) && box->width > 0 && box->height > 0)
        return true;
    cli_refuse("--crop is '%s'; expected X,Y,WIDTH,HEIGHT in pixels, such as 0,30,400,400", text);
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
        return parse_point(request->importer->start_option, optarg,
                           &request->starts[request->options.start_count++]);
    case 'w':
        request->options.wall = optarg;
        return true;
    case 'i':
        request->options.invert = true;
        return true;
    case 'c':
        return parse_box(optarg, &request->options.crop);
    case 'p':
        request->options.by_pixel = true;
        return true;
    default:
        return false;
    }
}

static bool parse(int argc, char **argv, struct import_request *request)
{
    const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {request->importer->goal_option, required_argument, NULL, 'g'},
        {request->importer->start_option, required_argument, NULL, 'e'},
        {"wall", required_argument, NULL, 'w'},
        {"invert", no_argument, NULL, 'i'},
        {"crop", required_argument, NULL, 'c'},
        {"pixels", no_argument, NULL, 'p'},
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
    struct point *starts = calloc((size_t)argc, sizeof *starts);
    if (!starts)
        return cli_refuse("out of memory");
    struct import_request request = {
        .importer = import_puzzle()->importer, .starts = starts, .options.starts = starts};
    const enum status status =
        parse(argc, argv, &request) ? serve(argv, &request, read_picture) : STATUS_FAILED;
    free(starts);
    return status;
}

static enum status run(int argc, char **argv)
{
    return import_run(argc, argv, NULL);
}

const struct subcommand import_command = {"import", IMPORT_SUMMARY, IMPORT_HELP, run};
