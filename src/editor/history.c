#include "editor/history.h"

#include "base/array.h"

#include <stdlib.h>

static void exchange_case(struct change *change, struct contents *contents)
{
    const struct entry old = contents->entries[change->index];
    contents->entries[change->index] = change->entry;
    change->entry = old;
}

static void move_case(struct change *change, struct contents *contents)
{
    const size_t from = change->index, to = change->destination;
    contents_insert(contents, to, contents_remove(contents, from));
    change->index = to;
    change->destination = from;
}

static void exchange_contents(struct change *change, struct contents **contents)
{
    struct contents *old = *contents;
    *contents = change->contents;
    change->contents = old;
}

void change_apply(struct change *change, struct contents **contents, size_t *shown)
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
        *change = (struct change){CHANGE_REMOVE, .index = change->index};
        break;
    case CHANGE_REMOVE:
        change->entry = contents_remove(*contents, change->index);
        change->kind = CHANGE_INSERT;
        break;
    case CHANGE_ORDER:
        move_case(change, *contents);
        break;
    case CHANGE_CONTENTS:
        exchange_contents(change, contents);
        change->index = *shown;
        break;
    }
    *shown = change->index < (*contents)->count ? change->index : (*contents)->count - 1;
}

void change_free(struct change *change)
{
    patch_free(&change->patch);
    entry_free(&change->entry);
    contents_free(change->contents);
}

bool history_reserve(struct history *history, struct error *error)
{
    struct change *changes =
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

void history_record(struct history *history, struct change change)
{
    truncate_to(history, history->done);
    history->changes[history->count++] = change;
    history->done++;
}

void history_free(struct history *history)
{
    truncate_to(history, 0);
    free(history->changes);
    *history = (struct history){0};
}
