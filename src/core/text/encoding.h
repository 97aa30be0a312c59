/* The Unicode encodings that editors save in. All other code sees UTF-8. */
#pragma once

#include "hedgehop/buffer.h"

struct encoding {
    const char *name; /* as iconv knows it */
    size_t unit;      /* bytes: 1 for UTF-8, 2 for UTF-16, 4 for UTF-32 */
    size_t mark_size; /* of the byte order mark; 0 without one */
};

enum { ENCODING_TELLTALE_SIZE = 4 };

/* Tells by the first ENCODING_TELLTALE_SIZE bytes, or by all of a shorter file. */
struct encoding encoding_detect(const char *bytes, size_t size);

/* Appends the bytes as UTF-8 and returns how many it took. That is all of them if `is_last`;
 * otherwise it leaves a character that is cut short. A wide unit that is no character becomes
 * U+FFFD; UTF-8 is passed on as it is, so that a message can name a bad byte. */
size_t encoding_decode(const struct encoding *encoding, const char *bytes, size_t size,
                       bool is_last, struct buffer *out);
/* Appends the text of a whole file as UTF-8, without its byte order mark. */
void encoding_decode_file(const char *bytes, size_t size, struct buffer *out);
/* Appends a whole file that holds this UTF-8 text, with the mark if there is one. */
void encoding_encode(const struct encoding *encoding, const char *text, size_t size,
                     struct buffer *out);
