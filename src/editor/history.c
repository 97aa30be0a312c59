#include "editor/document_internal.h"

#include "base/array.h"

#include <assert.h>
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

static void patch_apply(const struct patch *patch, struct grid *grid)
{
    for (size_t i = 0; i < patch->count; i++) {
        const struct patch_run run = patch->runs[i];
        char *cells = grid->cells + run.start;
        for (size_t j = 0; j < run.length; j++)
            cells[j] = (char)(cells[j] ^ run.flipped_bits);
    }
}

static void exchange_case(struct history_step *change, struct contents *contents)
{
    const struct entry old = contents->entries[change->index];
    contents->entries[change->index] = change->entry;
    change->entry = old;
}

static void move_case(struct history_step *change, struct contents *contents)
{
    const size_t from = change->index, to = change->destination;
    contents_insert(contents, to, contents_remove(contents, from));
    change->index = to;
    change->destination = from;
}

static void exchange_contents(struct history_step *change, struct contents **contents)
{
    struct contents *old = *contents;
    *contents = change->contents;
    change->contents = old;
}

static void exchange_rules(struct history_step *change, struct contents *contents)
{
    const struct rules *old = contents->entries[0].level.rules;
    contents_set_rules(contents, change->rules);
    change->rules = old;
}

void change_apply(struct history_step *change, struct contents **contents, size_t *shown)
{
    switch (change->kind) {
    case CHANGE_CELLS:
        patch_apply(&change->patch, &(*contents)->entries[change->index].level.grid);
        break;
    case CHANGE_CASE:
        exchange_case(change, *contents);
        break;
    case CHANGE_INSERT:
        contents_insert(*contents, change->index, change->entry);
        *change = (struct history_step){CHANGE_REMOVE, .index = change->index};
        break;
    case CHANGE_REMOVE:
        change->entry = contents_remove(*contents, change->index);
        change->kind = CHANGE_INSERT;
        break;
    case CHANGE_ORDER:
        move_case(change, *contents);
        break;
    case CHANGE_CONTENTS:
    case CHANGE_RULES:
        if (change->contents)
            exchange_contents(change, contents);
        else
            exchange_rules(change, *contents);
        change->index = *shown;
        break;
    }
    *shown = change->index < (*contents)->count ? change->index : (*contents)->count - 1;
}

void change_free(struct history_step *change)
{
    free(change->patch.runs);
    entry_free(&change->entry);
    contents_free(change->contents);
    free(change->origin);
}

bool history_reserve(struct history *history, struct error *error)
{
    struct history_step *changes =
        array_grow(history->changes, &history->capacity, history->done + 1, sizeof *changes);
    if (!changes)
        return error_no_memory(error);
    history->changes = changes;
    return true;
}

static void truncate_to(struct history *history, size_t count)
{
    while (history->count > count)
        change_free(&history->changes[--history->count]);
    if (history->saved > count)
        history->saved = HISTORY_UNSAVED;
}

bool history_is_saved(const struct history *history)
{
    if (history->saved == HISTORY_UNSAVED)
        return false;
    const bool is_ahead = history->done > history->saved;
    const size_t end = is_ahead ? history->done : history->saved;
    for (size_t i = is_ahead ? history->saved : history->done; i < end; i++)
        if (!history->changes[i].keeps_text)
            return false;
    return true;
}

void history_record(struct history *history, struct history_step change)
{
    if (history_is_saved(history))
        history->saved = history->done;
    truncate_to(history, history->done);
    assert(history->count < history->capacity);
    history->changes[history->count++] = change;
    history->done++;
}

void history_free(struct history *history)
{
    truncate_to(history, 0);
    free(history->changes);
    *history = (struct history){0};
}
