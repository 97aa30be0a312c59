/* Stepping through UTF-8. A malformed byte counts as one character. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { SPRIG_REPLACEMENT_CHARACTER = 0xfffd };

/* Returns the character at `*at`, which is not the final NUL, and moves `*at` past it. */
uint32_t sprig_utf8_decode(const char *text, size_t *at);
/* These two stop at the ends of the text. */
size_t sprig_utf8_next(const char *text, size_t at);
size_t sprig_utf8_previous(const char *text, size_t at);
/* The length of the longest start of `text`, in whole characters, that is at most `limit` bytes. */
size_t sprig_utf8_prefix(const char *text, size_t limit);
/* Copies as many whole characters as fit, and a NUL. NULL counts as empty. */
void sprig_utf8_copy(char *to, size_t capacity, const char *from);
