/* Errors as values. A function that can fail returns false or NULL and fills in an error. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* To MinGW's GCC plain "printf" means Microsoft's, which is not the one in use. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#else
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#endif

enum { ERROR_MESSAGE_SIZE = 512 };

struct error {
    size_t line, column; /* counted from 1; 0 when the fault has no place in a file */
    char message[ERROR_MESSAGE_SIZE];
};

void error_format(struct error *error, size_t line, size_t column, const char *format, ...)
    PRINTF_LIKE(4);

/* Appends the system's words for errno: "cannot open it: Permission denied". */
void error_format_errno(struct error *error, const char *format, ...) PRINTF_LIKE(2);

static inline bool error_false(void)
{
    return false;
}

/* These all give false, for `return error_set(...)`. As macros they let the analyser see that. */
#define error_at(error, line, column, ...) \
    (error_format(error, line, column, __VA_ARGS__), error_false())
#define error_set(error, ...) error_at(error, 0, 0, __VA_ARGS__)
#define error_from_errno(error, ...) (error_format_errno(error, __VA_ARGS__), error_false())
#define error_no_memory(error) error_set(error, "out of memory")
