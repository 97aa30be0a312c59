#include "base/resource.h"

#include <string.h>

const struct resource *resource_find(const struct resource_set *set, const char *name)
{
    for (size_t i = 0; i < set->count; i++)
        if (strcmp(set->items[i].name, name) == 0)
            return &set->items[i];
    return NULL;
}
