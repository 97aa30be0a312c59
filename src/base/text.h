/* UTF-8 text that may have come from anywhere. */
#pragma once

#include "hedgehop/buffer.h"
#include "hedgehop/error.h"

#include <stdarg.h>
#include <stdint.h>

enum { TEXT_REPLACEMENT = 0xFFFD };

/* Decodes the first character of `size` (at least 1) bytes and returns its length. A byte that
 * starts no valid character has length 1 and decodes as TEXT_REPLACEMENT. */
size_t text_decode(const char *bytes, size_t size, uint32_t *character);
void text_encode(struct buffer *out, uint32_t character);

bool text_is_control(uint32_t character);

/* Whether the byte is a later one of a character. */
static inline bool text_continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* snprintf() that never cuts inside a character. */
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3);
void text_format_list(char *out, size_t size, const char *format, va_list arguments);

/* These append the text in capitals or in small letters, of any alphabet. */
void text_append_upper(struct buffer *out, const char *bytes, size_t size);
void text_append_lower(struct buffer *out, const char *bytes, size_t size);

/* As much text as an error holds, returned by value. */
struct phrase {
    char text[ERROR_MESSAGE_SIZE];
};

/* These change the first letter only. Errors and nouns are kept as they stand inside a sentence,
 * and the names of moves and tiles as they stand alone. */
struct phrase text_capitalize(const char *words);
struct phrase text_uncapitalize(const char *words);

/* Appends text that is safe to show: controls and invalid bytes become \xNN. */
void text_append_visible(struct buffer *out, const char *bytes, size_t size);
/* The same as a string, in TEXT_VISIBLE_ROOM(size) bytes at `out`. Returns its length. */
size_t text_write_visible(char *out, const char *bytes, size_t size);
#define TEXT_VISIBLE_ROOM(size) (4 * (size_t)(size) + 1)

/* These four compare without regard to ASCII case. */
bool text_matches(const char *text, const char *other);
bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *ending);
bool text_contains(const char *text, const char *part);

/* Whether two names differ only in case, in any alphabet. */
bool text_is_same_name(const char *name, const char *other);

/* How many columns of a terminal the bytes take. */
int text_columns(const char *bytes, size_t size);

/* The last `byte` among the first `size`, or NULL. */
const char *text_find_last(const char *bytes, size_t size, char byte);

/* "s", unless `count` is 1. */
const char *text_plural(size_t count);

/* What follows the first newline, or "" if there is none. */
const char *text_next_line(const char *text);
