/* Typed commands. command_append_word() is in win32.c, which needs it too. */
#include "os/process.h"
#include "os/windows/win32.h"

#include <shellapi.h>
#include <stdlib.h>
#include <string.h>

static bool check_line(const char *line, struct error *error)
{
    bool is_quoted = false, is_escaped = false;
    for (const char *at = line; *at; at++) {
        is_quoted ^= *at == '"' && !is_escaped;
        is_escaped = *at == '\\' && !is_escaped;
        if (!is_quoted && strchr("<>|&", *at))
            return error_set(error, "the command runs without a shell, so it cannot use < > | or "
                                    "&; its input and output are connected for it");
    }
    if (is_quoted)
        return error_set(error, "the command has a quote that is not closed");
    return line[strspn(line, " \t")] || error_set(error, "there is no command to run");
}

char **command_split(const char *line, struct error *error)
{
    if (!check_line(line, error))
        return NULL;
    int count = 0;
    wchar_t *wide = wide_copy(line + strspn(line, " \t"));
    wchar_t **words = wide ? CommandLineToArgvW(wide, &count) : NULL;
    char **copy = words ? narrow_words(words, count) : NULL;
    LocalFree(words);
    free(wide);
    if (!copy)
        (void)error_no_memory(error);
    return copy;
}

void command_append_program(struct buffer *line, const char *name)
{
    command_append_word(line, name, strlen(name));
}
