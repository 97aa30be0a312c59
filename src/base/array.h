/* Helpers for plain C arrays. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Returns `items`, perhaps moved, with room for `needed` (at least 1) of them, and updates
 * *capacity. Returns NULL when memory runs out; `items` is then still valid. */
void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);
