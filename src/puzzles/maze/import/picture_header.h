/* What a picture file says of itself, read without decoding it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Whether the bytes begin as a PNG, JPEG, GIF or BMP file does. */
bool picture_has_signature(const char *bytes, size_t size);
