#include "editor/document_internal.h"

#include "base/array.h"
#include "base/text.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool entry_create(struct entry *entry, const struct level *level, size_t origin,
                  struct error *error)
{
    *entry = (struct entry){level_under(level_rules(level), (struct grid){0}), .origin = origin};
    return grid_copy(&entry->level.grid, &level->grid, error);
}

bool entry_own_cells(struct entry *entry, struct error *error)
{
    struct grid own;
    if (!entry->borrowed)
        return true;
    if (!grid_copy(&own, &entry->level.grid, error))
        return false;
    entry->level.grid = own;
    entry->borrowed = false;
    return true;
}

void entry_free(struct entry *entry)
{
    if (!entry->borrowed)
        grid_free(&entry->level.grid);
    *entry = (struct entry){0};
}

static struct contents *create(size_t capacity, struct error *error)
{
    struct contents *contents = calloc(1, sizeof *contents);
    struct entry *entries = calloc(capacity, sizeof *entries);
    if (!contents || !entries) {
        free(contents);
        free(entries);
        (void)error_no_memory(error);
        return NULL;
    }
    contents->entries = entries;
    contents->capacity = capacity;
    return contents;
}

void contents_free(struct contents *contents)
{
    if (!contents)
        return;
    for (size_t i = 0; i < contents->count; i++)
        entry_free(&contents->entries[i]);
    free(contents->entries);
    source_release(contents->source);
    free(contents);
}

static bool check_totals(size_t cases, size_t cells, struct error *error)
{
    if (cases > DOCUMENT_MAX_CASES)
        return error_set(error, "the window holds at most %d cases", DOCUMENT_MAX_CASES);
    if (cells > DOCUMENT_MAX_CELLS)
        return error_set(error, "the window holds at most %d cells in all cases together",
                         DOCUMENT_MAX_CELLS);
    return true;
}

static size_t count_cells(const struct contents *contents)
{
    size_t cells = 0;
    for (size_t i = 0; i < contents->count; i++)
        cells += grid_area(&contents->entries[i].level.grid);
    return cells;
}

/* The offset at which `count` characters of the text have gone by, or its end. */
static size_t skip_characters(const char *text, size_t count)
{
    const size_t size = strlen(text);
    size_t offset = 0;
    for (uint32_t character; count > 0 && offset < size; count--)
        offset += text_decode(text + offset, size - offset, &character);
    return offset;
}

static void note_fault(struct document_note *note, const struct source *source)
{
    enum { SHOWN = sizeof note->line / 4 - 1, BEFORE_CARET = SHOWN * 2 / 3 };
    *note = (struct document_note){.error = *source_fault(source)};
    const size_t before = note->error.column > 0 ? note->error.column - 1 : 0;
    const size_t dropped = before >= SHOWN ? before - BEFORE_CARET : 0;
    const char *line = source_fault_line(source);
    line += skip_characters(line, dropped);
    snprintf(note->line, sizeof note->line, "%.*s", (int)skip_characters(line, SHOWN), line);
    note->caret = skip_characters(note->line, before - dropped);
}

static struct contents *borrow_cases(struct source *source, struct error *error)
{
    struct contents *contents = create(source_case_count(source), error);
    if (!contents)
        return NULL;
    const struct rules *rules = source_rules(source);
    contents->source = source_share(source);
    for (size_t i = 0; i < contents->capacity; i++)
        contents->entries[contents->count++] = (struct entry){
            level_under(rules, *source_grid(source, i)), .borrowed = true, .origin = i};
    if (source_warning(source))
        contents->warning.error = *source_warning(source);
    if (source_fault(source))
        note_fault(&contents->fault, source);
    if (check_totals(contents->count, count_cells(contents), error))
        return contents;
    contents_free(contents);
    return NULL;
}

struct contents *contents_read(const char *bytes, size_t size, const struct rules *rules,
                               struct document_note *failure)
{
    *failure = (struct document_note){0};
    const struct reader_options options = {.max_side = DOCUMENT_MAX_SIDE, .rules = rules};
    struct source *source = source_load(bytes, size, &options, &failure->error);
    if (!source)
        return NULL;
    struct contents *contents = NULL;
    if (source_case_count(source) > 0)
        contents = borrow_cases(source, &failure->error);
    else if (source_fault(source))
        note_fault(failure, source);
    else
        error_format(&failure->error, 0, 0, "the file has an end marker, but no case before it");
    source_release(source);
    return contents;
}

struct contents *contents_of_level(const struct level *level, struct error *error)
{
    struct contents *contents = create(1, error);
    if (contents && contents_admit(contents, &level->grid, NULL, error) &&
        entry_create(&contents->entries[contents->count++], level, SOURCE_NEW, error))
        return contents;
    contents_free(contents);
    return NULL;
}

struct contents *contents_copy(const struct contents *contents, struct error *error)
{
    struct contents *copy = create(contents->count, error);
    if (!copy)
        return NULL;
    copy->source = source_share(contents->source);
    copy->warning = contents->warning;
    copy->fault = contents->fault;
    while (copy->count < contents->count) {
        const struct entry *from = &contents->entries[copy->count];
        struct entry *to = &copy->entries[copy->count++];
        *to = *from;
        if (!from->borrowed && !entry_create(to, &from->level, from->origin, error)) {
            contents_free(copy);
            return NULL;
        }
    }
    return copy;
}

bool contents_admit(struct contents *contents, const struct grid *grid, const struct grid *replaced,
                    struct error *error)
{
    if (grid->width > DOCUMENT_MAX_SIDE || grid->height > DOCUMENT_MAX_SIDE)
        return error_set(error, "the size is %d x %d; the window takes at most %d cells a side",
                         grid->width, grid->height, DOCUMENT_MAX_SIDE);
    const size_t cases = contents->count + !replaced;
    const size_t kept = count_cells(contents) - (replaced ? grid_area(replaced) : 0);
    if (!check_totals(cases, kept + grid_area(grid), error))
        return false;
    struct entry *entries =
        array_grow(contents->entries, &contents->capacity, cases, sizeof *entries);
    if (!entries)
        return error_no_memory(error);
    contents->entries = entries;
    return true;
}

void contents_insert(struct contents *contents, size_t index, struct entry entry)
{
    assert(index <= contents->count && contents->count < contents->capacity);
    struct entry *place = contents->entries + index;
    memmove(place + 1, place, (contents->count++ - index) * sizeof *place);
    *place = entry;
}

struct entry contents_remove(struct contents *contents, size_t index)
{
    struct entry *place = contents->entries + index;
    const struct entry entry = *place;
    memmove(place, place + 1, (--contents->count - index) * sizeof *place);
    return entry;
}

void contents_set_rules(struct contents *contents, const struct rules *rules)
{
    for (size_t i = 0; i < contents->count; i++)
        contents->entries[i].level.rules = rules;
}

bool contents_write(const struct contents *contents, struct buffer *out, struct error *error)
{
    struct source_case *cases = calloc(contents->count, sizeof *cases);
    if (!cases)
        return error_no_memory(error);
    for (size_t i = 0; i < contents->count; i++)
        cases[i] =
            (struct source_case){&contents->entries[i].level.grid, contents->entries[i].origin};
    const bool ok = source_write(contents->source, contents->entries[0].level.rules, cases,
                                 contents->count, out, error);
    free(cases);
    return ok;
}
