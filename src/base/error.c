#include "hedgehop/error.h"

#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

void error_format(struct error *error, size_t line, size_t column, const char *format, ...)
{
    /* Built aside, so that the old message may be one of the arguments. */
    struct error fresh = {.line = line, .column = column};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
}

void error_format_errno(struct error *error, const char *format, ...)
{
    const char *cause = strerror(errno);
    char action[ERROR_MESSAGE_SIZE * 3 / 4];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(action, sizeof action, format, arguments);
    va_end(arguments);
    error_format(error, 0, 0, "%s: %s", action, cause);
}
