/* Growing bytes or text; {0} is an empty buffer.
 *
 * Running out of memory is sticky: later appends do nothing, so a writer appends freely and asks
 * buffer_check() once at the end. */
#pragma once

#include "hedgehop/error.h"

struct buffer {
    char *data; /* NULL, or `size` bytes and a NUL */
    size_t size, capacity;
    bool failed;
};

void buffer_append(struct buffer *buffer, const void *bytes, size_t size);
void buffer_puts(struct buffer *buffer, const char *text);
void buffer_putc(struct buffer *buffer, char byte);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Adds `size` bytes for the caller to fill, and returns the first of them, or NULL. */
char *buffer_extend(struct buffer *buffer, size_t size);
void buffer_truncate(struct buffer *buffer, size_t size);

/* The contents as a string, never NULL. */
const char *buffer_text(const struct buffer *buffer);
bool buffer_equal(const struct buffer *a, const struct buffer *b);
bool buffer_check(const struct buffer *buffer, struct error *error);

/* Empties the buffer and forgets a failure, keeping the memory. */
void buffer_clear(struct buffer *buffer);
void buffer_free(struct buffer *buffer);
