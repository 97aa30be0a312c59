/* A document and its rules. */
#include "editor/document_internal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool document_note_is_of_letter(const struct document_note *note)
{
    return note->error.line > 1 && isalpha((unsigned char)note->line[note->caret]);
}

bool document_rules_are_dirty(const struct document *document)
{
    const struct rules *rules = document_rules(document);
    const struct rules_origin *origin = &document->rules_origin;
    return rules != origin->rules &&
           (origin->path.text[0] || !rules_store_bundled_name(rules).text[0]);
}

const struct rules_origin *document_rules_origin(const struct document *document)
{
    return &document->rules_origin;
}

void document_set_rules_origin(struct document *document, const struct rules_origin *origin)
{
    document->rules_origin = *origin;
}

static bool has_tile(const struct grid *grid, char tile)
{
    return memchr(grid->cells, tile, grid_area(grid)) != NULL;
}

size_t document_count_cases_with(const struct document *document, char tile)
{
    size_t count = 0;
    for (size_t i = 0; i < document_case_count(document); i++)
        count += has_tile(&document_case(document, i)->grid, tile);
    return count;
}

static bool changes_cells(const struct document *document, const struct rules *new)
{
    const struct rules *old = document_rules(document);
    for (int i = 0; i < old->tile_count; i++)
        if (!rules_tile(new, old->tiles[i].symbol) &&
            document_count_cases_with(document, old->tiles[i].symbol) > 0)
            return true;
    return false;
}

static bool convert_case(struct entry *entry, const struct rules_change *change,
                         struct error *error)
{
    struct grid *grid = &entry->level.grid;
    const struct rules *old = entry->level.rules;
    for (int i = 0; i < old->tile_count; i++) {
        const char tile = old->tiles[i].symbol;
        if (rules_tile(change->rules, tile) || !has_tile(grid, tile))
            continue;
        if (!entry_own_cells(entry, error))
            return false;
        char heir = old->puzzle->clear;
        if (tile == change->relettered.from)
            heir = change->relettered.to;
        for (struct point at = grid_find(grid, tile); at.x >= 0;
             at = grid_find_next(grid, tile, at))
            grid_set(grid, at, heir);
    }
    entry->level.rules = change->rules;
    return true;
}

static struct contents *convert(const struct contents *old, const struct rules_change *change,
                                struct error *error)
{
    struct contents *contents = contents_copy(old, error);
    for (size_t i = 0; contents && i < contents->count; i++) {
        if (!convert_case(&contents->entries[i], change, error)) {
            contents_free(contents);
            return NULL;
        }
    }
    return contents;
}

/* NULL unless these rules get further through the text. */
static struct contents *read_further(const struct contents *old, const struct rules *rules)
{
    struct buffer text = {0};
    struct document_note ignored;
    struct contents *contents = NULL;
    if (contents_write(old, &text, &ignored.error))
        contents = contents_read(buffer_text(&text), text.size, rules, &ignored);
    buffer_free(&text);
    if (contents && contents->count > old->count)
        return contents;
    contents_free(contents);
    return NULL;
}

static bool can_amend(const struct history *history)
{
    return history->done > 0 && history->done == history->count &&
           history->changes[history->done - 1].kind == CHANGE_RULES;
}

bool document_change_rules(struct document *document, const struct rules_change *change,
                           struct error *error)
{
    document_commit_edit(document);
    struct history_step step = {CHANGE_RULES, .rules = change->rules,
                                .keeps_text = !changes_cells(document, change->rules)};
    if (!step.keeps_text) {
        step.contents = convert(document->contents, change, error);
        if (!step.contents)
            return false;
    } else if (document_fault(document)) {
        step.contents = read_further(document->contents, change->rules);
    }
    if (change->origin) {
        step.origin = malloc(sizeof *step.origin);
        if (!step.origin) {
            change_free(&step);
            return error_no_memory(error);
        }
        *step.origin = *change->origin;
    }
    if (!change->amends || step.contents || step.origin || !can_amend(&document->history))
        return document_perform(document, step, error);
    /* The last step holds the rules to go back to. */
    contents_set_rules(document->contents, change->rules);
    document_revise_all(document);
    return true;
}
