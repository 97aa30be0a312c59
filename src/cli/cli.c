#include "cli/cli.h"

#include "base/text.h"
#include "config.h"
#include "core/text/dialect.h"
#include "os/file.h"
#include "os/program.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *cli_input_name(const char *path)
{
    return file_is_standard_stream(path) ? "<stdin>" : path;
}

/* Allocates nothing, so that no message is lost for want of memory. */
static void report(const char *path, const char *severity, const struct error *error)
{
    const char *name = path ? cli_input_name(path) : "hedgehop";
    char source[TEXT_VISIBLE_ROOM(PATH_SIZE)], message[TEXT_VISIBLE_ROOM(ERROR_MESSAGE_SIZE)];
    text_write_visible(source, name, strnlen(name, PATH_SIZE));
    text_write_visible(message, error->message, strlen(error->message));
    struct label place = {""};
    if (error->line > 0)
        place = label_format(":%zu:%zu", error->line, error->column > 0 ? error->column : 1);
    fflush(stdout); /* keeps a message after the answers that came before it */
    fprintf(stderr, "%s%s: %s: %s\n", source, place.text, severity, message);
}

enum status cli_fail(const char *path, const struct error *error)
{
    report(path, "error", error);
    return STATUS_FAILED;
}

void cli_warn(const char *path, const struct error *warning)
{
    report(path, "warning", warning);
}

void cli_note(const char *path, const struct error *note)
{
    report(path, "note", note);
}

enum status cli_refuse(const char *format, ...)
{
    struct error error = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    return cli_fail(NULL, &error);
}

bool cli_print(const struct buffer *text)
{
    fwrite(buffer_text(text), 1, text->size, stdout);
    return !ferror(stdout);
}

enum status cli_finish_output(enum status status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    return cli_refuse("cannot write to standard output: %s", strerror(errno));
}

static const char *find_help_text(const struct puzzle *puzzle, const char *name)
{
    if (strcmp(name, "kinds") == 0)
        return puzzle->name;
    if (strcmp(name, "nouns") == 0)
        return puzzle->noun;
    if (strcmp(name, "titles") == 0)
        return puzzle->title;
    for (const struct help_text *help = puzzle->dialect->help; help && help->name; help++)
        if (strcmp(name, help->name) == 0)
            return help->text;
    return NULL;
}

/* Takes what stands between the braces. */
static void print_help_slot(const char *slot, int size)
{
    const int name_size = (int)strcspn(slot, ":}");
    const struct label name = label_format("%.*s", name_size, slot);
    const int separator_size = name_size < size ? size - name_size - 1 : 0;
    bool is_first = true;
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++) {
        const char *text = find_help_text(*puzzle, name.text);
        if (text)
            printf("%.*s%s", is_first ? 0 : separator_size, slot + name_size + 1, text);
        is_first &= !text;
    }
}

void cli_print_help(const char *text)
{
    for (const char *open, *close; (open = strchr(text, '{')) && (close = strchr(open, '}'));
         text = close + 1) {
        fwrite(text, 1, (size_t)(open - text), stdout);
        print_help_slot(open + 1, (int)(close - open - 1));
    }
    fputs(text, stdout);
}

bool cli_asks_for_help(int argc, char **argv)
{
    for (int i = 2; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
            return true;
    return false;
}

enum status cli_run(const struct subcommand *command, int argc, char **argv)
{
    program_survive_failed_writes();
    if (command->help && cli_asks_for_help(argc, argv)) {
        cli_print_help(command->help);
        return cli_finish_output(STATUS_DONE);
    }
    optind = 2;
    return cli_finish_output(command->run(argc, argv));
}

int cli_next_option(int argc, char **argv, const char *letters, const struct option *options)
{
    const int start = optind;
    const int option = getopt_long(argc, argv, letters, options, NULL);
    if (option != ':' && option != OPTION_BAD)
        return option;
    const char letter[] = {'-', (char)optopt, '\0'}, *word = argv[optind - 1];
    /* In the middle of a word such as -trace, optind has not moved on. */
    const bool is_long = optind > start && strncmp(word, "--", 2) == 0;
    cli_refuse(option == ':' ? "%s needs a value; see 'hedgehop %s --help'"
                             : "unknown option '%s'; see 'hedgehop %s --help'",
               is_long ? word : letter, argv[1]);
    return OPTION_BAD;
}

bool cli_parse_int(const char *option, const char *text, int low, int high, int *value)
{
    char *end;
    const long long number = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || number < low || number > high) {
        cli_refuse("%s is '%s'; expected a whole number from %d to %d", option, text, low, high);
        return false;
    }
    *value = (int)number;
    return true;
}

bool cli_parse_kind(const char *text, const struct puzzle **puzzle)
{
    *puzzle = puzzle_named(text);
    if (!*puzzle)
        cli_refuse("the kind is '%s'; expected %s", text, puzzle_list_names(" or ").text);
    return *puzzle != NULL;
}

enum status cli_launch_gui(char **argv)
{
    if (!HEDGEHOP_HAS_GUI)
        return cli_refuse("this build has no window and no pictures; build with -Dgui=true");
    struct error error;
    program_replace("hedgehop-gui", HEDGEHOP_LIBEXEC_FROM_BIN, argv, &error);
    return cli_fail(NULL, &error);
}
