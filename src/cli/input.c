#include "cli/input.h"

#include "cli/cli.h"
#include "core/choice.h"
#include "core/importer.h"
#include "generate/oddity.h"
#include "os/file.h"

struct input {
    const char *path;
    struct reader *reader;
    struct error error;
};

static bool open_input(struct input *input, const char *path, const struct reader_options *options)
{
    *input = (struct input){.path = path};
    input->reader = reader_open(path, options, &input->error);
    if (!input->reader)
        cli_fail(path, &input->error);
    return input->reader != NULL;
}

/* Whether the file is a case in someone else's format. Standard input cannot be read twice. */
static bool can_be_imported(const char *path)
{
    enum { MOST_BYTES = 1 << 22 };
    struct buffer bytes = {0};
    struct error ignored;
    const bool can = import_puzzle() && !file_is_standard_stream(path) && file_is_regular(path) &&
                     file_read(path, MOST_BYTES, &bytes, &ignored) &&
                     import_detect(buffer_text(&bytes), bytes.size) != IMPORT_NONE;
    buffer_free(&bytes);
    return can;
}

/* Says what was assumed, then what went wrong. Gives `ok`. */
static bool close_input(struct input *input, bool ok)
{
    struct error warning, *error = &input->error;
    if (!ok && error->line > 0 && can_be_imported(input->path))
        error_format(error, error->line, error->column,
                     "%s (if this is a %s in another format, 'hedgehop import' converts it)",
                     error->message, import_puzzle()->noun);
    else if (reader_warning(input->reader, &warning))
        cli_warn(input->path, &warning);
    if (!ok && error->message[0])
        cli_fail(input->path, error);
    reader_close(input->reader);
    return ok;
}

/* Warns of the current case's problems, or fails with the first that leaves it no answer. */
static bool admit_case(struct input *input)
{
    const struct level *level = reader_level(input->reader);
    struct problem_list problems;
    level_find_problems(level, &problems);
    if (problems_worst(&problems) == SEVERITY_ERROR) {
        input->error = reader_describe(input->reader, &problems.items[0]);
        return false;
    }
    for (size_t i = 0; i < problems.count && problems.items[i].severity == SEVERITY_WARNING; i++) {
        const struct error warning = reader_describe(input->reader, &problems.items[i]);
        cli_warn(input->path, &warning);
    }
    return true;
}

static bool visit_each(struct input *input, input_visitor *visit, void *context)
{
    enum read_result result;
    for (size_t number = 1; (result = reader_next(input->reader, &input->error)) == READ_CASE;
         number++)
        if (!admit_case(input) ||
            !visit(context, reader_level(input->reader), number, &input->error))
            break;
    return close_input(input, result == READ_END);
}

bool input_each(const char *path, const struct reader_options *options, input_visitor *visit,
                void *context)
{
    struct input input;
    return open_input(&input, path, options) && visit_each(&input, visit, context);
}

bool input_each_written(const char *path, const struct reader_options *options,
                        struct case_list *written, input_visitor *visit, void *context)
{
    enum { MOST_BYTES = 1 << 30 };
    struct input input = {.path = path};
    struct buffer bytes = {0};
    if (file_read(path, MOST_BYTES, &bytes, &input.error) &&
        cases_read(written, &bytes, options, &input.error))
        input.reader = reader_from_memory(buffer_text(&bytes), bytes.size, options, &input.error);
    if (!input.reader)
        cli_fail(path, &input.error);
    const bool ok = input.reader && visit_each(&input, visit, context);
    buffer_free(&bytes);
    return ok;
}

static bool go_to_case(struct input *input, size_t number)
{
    for (size_t count = 0; count < number; count++) {
        const enum read_result result = reader_next(input->reader, &input->error);
        if (result == READ_END)
            choice_check_case(&(struct choice){.case_number = (int)number}, count, &input->error);
        if (result != READ_CASE)
            return false;
    }
    return true;
}

bool input_load_one(const char *path, const struct reader_options *options, size_t number,
                    struct level *level)
{
    struct input input;
    *level = (struct level){0};
    return open_input(&input, path, options) &&
           close_input(&input, go_to_case(&input, number) && admit_case(&input) &&
                                   level_copy(level, reader_level(input.reader), &input.error));
}

/* Of the cases that follow, those that can be read. */
static size_t count_rest(struct reader *reader)
{
    struct error ignored;
    size_t count = 0;
    for (enum read_result result;
         (result = reader_next(reader, &ignored)) == READ_CASE || result == READ_BROKEN;)
        count += result == READ_CASE;
    return count;
}

bool input_load_chosen(const char *path, const struct reader_options *options, size_t *number,
                       struct level *level)
{
    struct input input;
    *level = (struct level){0};
    if (*number > 0)
        return input_load_one(path, options, *number, level);
    if (!open_input(&input, path, options))
        return false;
    if (!go_to_case(&input, 1) || !admit_case(&input) ||
        !level_copy(level, reader_level(input.reader), &input.error))
        return close_input(&input, false);
    struct error message;
    if (reader_warning(input.reader, &message))
        cli_warn(path, &message);
    const size_t count = 1 + count_rest(input.reader);
    reader_close(input.reader);
    if (count > 1) {
        *number = 1;
        error_format(&message, 0, 0, "this is case 1 of %zu; --case N chooses another", count);
        cli_note(path, &message);
    }
    return true;
}
