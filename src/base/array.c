#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>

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
