#include "os/folder.h"

#include "base/array.h"
#include "os/folder_listing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

/* Compares the numbers that both texts start with, however long, and moves past them. */
static int compare_numbers(const char **a, const char **b)
{
    const char *first = *a + strspn(*a, "0"), *second = *b + strspn(*b, "0");
    const size_t length = strspn(first, digits), other_length = strspn(second, digits);
    *a = first + length;
    *b = second + other_length;
    if (length != other_length)
        return length < other_length ? -1 : 1;
    return strncmp(first, second, length);
}

static int compare_names(const char *a, const char *b)
{
    int order = 0;
    while (order == 0 && (*a || *b)) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b))
            order = compare_numbers(&a, &b);
        else
            order = tolower((unsigned char)*a++) - tolower((unsigned char)*b++);
    }
    return order;
}

int folder_compare_names(const char *a, const char *b)
{
    const int order = compare_names(a, b);
    return order != 0 ? order : strcmp(a, b);
}

static int compare_entries(const void *first, const void *second)
{
    const struct folder_entry *a = first, *b = second;
    if (a->is_folder != b->is_folder)
        return a->is_folder ? -1 : 1;
    return folder_compare_names(a->name, b->name);
}

bool folder_add_entry(struct folder *folder, const char *name, bool is_folder)
{
    struct folder_entry *entries =
        array_grow(folder->entries, &folder->capacity, folder->count + 1, sizeof *entries);
    if (!entries)
        return false;
    folder->entries = entries;
    char *copy = strdup(name);
    if (copy)
        entries[folder->count++] = (struct folder_entry){copy, is_folder};
    return copy != NULL;
}

bool folder_read(struct folder *folder, const char *path, struct error *error)
{
    struct folder fresh = {.path = path_real(path)};
    if (!folder_list(&fresh, error)) {
        folder_free(&fresh);
        return false;
    }
    if (fresh.count > 0)
        qsort(fresh.entries, fresh.count, sizeof *fresh.entries, compare_entries);
    folder_free(folder);
    *folder = fresh;
    return true;
}

void folder_free(struct folder *folder)
{
    for (size_t i = 0; i < folder->count; i++)
        free(folder->entries[i].name);
    free(folder->entries);
    *folder = (struct folder){0};
}
