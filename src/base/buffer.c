/* Memory that grows: arrays and buffers. */
#include "hedgehop/buffer.h"

#include "base/array.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 2 / item_size)
        return NULL;
    const size_t roomy = *capacity + *capacity / 2 + FIRST_CAPACITY;
    const size_t count = needed > roomy ? needed : roomy;
    void *grown = realloc(items, count * item_size);
    if (grown)
        *capacity = count;
    return grown;
}

char *buffer_extend(struct buffer *buffer, size_t size)
{
    char *data = NULL;
    if (!buffer->failed && size < SIZE_MAX - buffer->size)
        data = array_grow(buffer->data, &buffer->capacity, buffer->size + size + 1, 1);
    if (!data) {
        buffer->failed = true;
        return NULL;
    }
    buffer->data = data;
    buffer->size += size;
    data[buffer->size] = '\0';
    return data + buffer->size - size;
}

void buffer_append(struct buffer *buffer, const void *bytes, size_t size)
{
    char *room = buffer_extend(buffer, size);
    if (room && size > 0)
        memcpy(room, bytes, size);
}

void buffer_puts(struct buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_putc(struct buffer *buffer, char byte)
{
    buffer_append(buffer, &byte, 1);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list measuring, writing;
    va_start(measuring, format);
    va_copy(writing, measuring);
    const int length = vsnprintf(NULL, 0, format, measuring);
    char *room = buffer_extend(buffer, length < 0 ? SIZE_MAX : (size_t)length);
    if (room)
        vsnprintf(room, (size_t)length + 1, format, writing);
    va_end(writing);
    va_end(measuring);
}

void buffer_truncate(struct buffer *buffer, size_t size)
{
    if (size < buffer->size) {
        buffer->size = size;
        buffer->data[size] = '\0';
    }
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

bool buffer_equal(const struct buffer *a, const struct buffer *b)
{
    return a->size == b->size && memcmp(buffer_text(a), buffer_text(b), a->size) == 0;
}

bool buffer_check(const struct buffer *buffer, struct error *error)
{
    return !buffer->failed || error_no_memory(error);
}

void buffer_clear(struct buffer *buffer)
{
    buffer_truncate(buffer, 0);
    buffer->failed = false;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
