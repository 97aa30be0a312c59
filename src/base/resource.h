/* Files built into the program by res/embed.c, so that it runs wherever it is installed. */
#pragma once

#include <stddef.h>
#include <string.h>

struct resource {
    const char *name; /* the file's name, without its folder */
    const char *data; /* followed by a NUL */
    size_t size;
};

struct resource_set {
    const struct resource *items; /* in the order that the build lists them */
    size_t count;
};

/* NULL when there is none of that name. */
static inline const struct resource *resource_find(const struct resource_set *set, const char *name)
{
    for (size_t i = 0; i < set->count; i++)
        if (strcmp(set->items[i].name, name) == 0)
            return &set->items[i];
    return NULL;
}
