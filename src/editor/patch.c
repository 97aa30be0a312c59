#include "editor/patch.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Cells in a row that all differ alike. */
struct patch_run {
    uint32_t start;
    uint16_t length;
    char flipped_bits;
};

static size_t skip_equal(const char *a, const char *b, size_t at, size_t end)
{
    enum { STRIDE = 64 };
    while (at + STRIDE <= end && memcmp(a + at, b + at, STRIDE) == 0)
        at += STRIDE;
    while (at < end && a[at] == b[at])
        at++;
    return at;
}

/* Returns their number. With `runs` NULL it only counts. */
static size_t find_runs(const char *a, const char *b, size_t at, size_t end, struct patch_run *runs)
{
    size_t count = 0;
    for (; (at = skip_equal(a, b, at, end)) < end; count++) {
        struct patch_run run = {.start = (uint32_t)at, .flipped_bits = (char)(a[at] ^ b[at])};
        for (; at < end && (a[at] ^ b[at]) == run.flipped_bits && run.length < UINT16_MAX; at++)
            run.length++;
        if (runs)
            runs[count] = run;
    }
    return count;
}

bool patch_create(struct patch *patch, const struct grid *a, const struct grid *b, size_t first,
                  size_t end)
{
    *patch = (struct patch){0};
    const size_t count = find_runs(a->cells, b->cells, first, end, NULL);
    if (count == 0)
        return true;
    if (count * sizeof *patch->runs > grid_area(a))
        return false;
    patch->runs = malloc(count * sizeof *patch->runs);
    if (!patch->runs)
        return false;
    patch->count = find_runs(a->cells, b->cells, first, end, patch->runs);
    return true;
}

void patch_apply(const struct patch *patch, struct grid *grid)
{
    for (size_t i = 0; i < patch->count; i++) {
        const struct patch_run run = patch->runs[i];
        char *cells = grid->cells + run.start;
        for (size_t j = 0; j < run.length; j++)
            cells[j] = (char)(cells[j] ^ run.flipped_bits);
    }
}

void patch_free(struct patch *patch)
{
    free(patch->runs);
    *patch = (struct patch){0};
}
