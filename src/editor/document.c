#include "editor/document_internal.h"

#include "os/clock.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void revise_case(struct document *document, size_t index)
{
    document->contents->entries[index].revision = ++document->revision;
}

void document_revise_all(struct document *document)
{
    for (size_t i = 0; i < document->contents->count; i++)
        revise_case(document, i);
}

struct document *document_create(const char *name, struct contents *contents, struct error *error)
{
    if (!contents)
        return NULL;
    struct document *document = calloc(1, sizeof *document);
    if (!document) {
        contents_free(contents);
        (void)error_no_memory(error);
        return NULL;
    }
    document->contents = contents;
    /* Counting from a random start keeps the revisions of different documents apart. */
    document->revision = clock_fresh_seed() / 2;
    document_revise_all(document);
    document->name = path_from(name);
    document->rules_origin.rules = document_rules(document);
    return document;
}

struct document *document_from_bytes(const char *name, const char *bytes, size_t size,
                                     const struct rules *rules, struct document_note *failure)
{
    struct document *document =
        document_create(name, contents_read(bytes, size, rules, failure), &failure->error);
    if (document)
        document->knows_puzzle = rules != NULL;
    return document;
}

struct document *document_from_level(const char *name, const struct level *level,
                                     struct error *error)
{
    return document_create(name, contents_of_level(level, error), error);
}

void document_free(struct document *document)
{
    if (!document)
        return;
    grid_free(&document->edit.before);
    history_free(&document->history);
    contents_free(document->contents);
    free(document);
}

const char *document_name(const struct document *document)
{
    return document->name.text;
}

const char *document_path(const struct document *document)
{
    return document->path.text[0] ? document->path.text : NULL;
}

const struct puzzle *document_puzzle(const struct document *document)
{
    return document_case(document, 0)->puzzle;
}

const struct rules *document_rules(const struct document *document)
{
    return document_case(document, 0)->rules;
}

size_t document_case_count(const struct document *document)
{
    return document->contents->count;
}

const struct level *document_case(const struct document *document, size_t index)
{
    assert(index < document_case_count(document));
    return &document->contents->entries[index].level;
}

uint64_t document_case_revision(const struct document *document, size_t index)
{
    return document->contents->entries[index].revision;
}

uint64_t document_revision(const struct document *document)
{
    return document->revision;
}

static struct grid *edited_grid(const struct document *document)
{
    return &document->contents->entries[document->edit.index].level.grid;
}

static bool edit_has_changes(const struct document *document)
{
    const struct open_edit *edit = &document->edit;
    return edit->first < edit->end &&
           memcmp(edit->before.cells + edit->first, edited_grid(document)->cells + edit->first,
                  edit->end - edit->first) != 0;
}

bool document_cases_are_dirty(const struct document *document)
{
    return !history_is_saved(&document->history) || edit_has_changes(document) ||
           document->disk.lost;
}

bool document_is_dirty(const struct document *document)
{
    return document_cases_are_dirty(document) || document_rules_are_dirty(document);
}

void document_mark_unsaved(struct document *document)
{
    document->history.saved = HISTORY_UNSAVED;
}

size_t document_warning_count(const struct document *document)
{
    return document->contents->warning.error.message[0] != '\0';
}

const struct document_note *document_warning(const struct document *document, size_t index)
{
    return index < document_warning_count(document) ? &document->contents->warning : NULL;
}

const struct document_note *document_fault(const struct document *document)
{
    return document->contents->fault.error.message[0] ? &document->contents->fault : NULL;
}

/* Makes room in the history, so that recording the change cannot fail. */
static bool prepare_change(struct document *document, struct error *error)
{
    document_commit_edit(document);
    return history_reserve(&document->history, error);
}

bool document_begin_edit(struct document *document, size_t index, struct error *error)
{
    struct entry *entry = &document->contents->entries[index];
    struct grid before;
    if (!prepare_change(document, error) || !entry_own_cells(entry, error) ||
        !grid_copy(&before, &entry->level.grid, error))
        return false;
    document->edit = (struct open_edit){index, before, .first = SIZE_MAX};
    return true;
}

bool document_is_editing(const struct document *document)
{
    return document->edit.before.cells != NULL;
}

struct grid *document_touch(struct document *document, struct point first, struct point last)
{
    assert(document_is_editing(document));
    struct open_edit *edit = &document->edit;
    const size_t from = grid_index(&edit->before, first), end = grid_index(&edit->before, last) + 1;
    edit->first = from < edit->first ? from : edit->first;
    edit->end = end > edit->end ? end : edit->end;
    revise_case(document, edit->index);
    return edited_grid(document);
}

void document_set_cell(struct document *document, struct point at, char tile)
{
    if (document_is_editing(document) && grid_get(edited_grid(document), at) != tile)
        grid_set(document_touch(document, at, at), at, tile);
}

void document_rewind_edit(struct document *document)
{
    struct open_edit *edit = &document->edit;
    if (edit->first >= edit->end)
        return;
    memcpy(edited_grid(document)->cells + edit->first, edit->before.cells + edit->first,
           edit->end - edit->first);
    *edit = (struct open_edit){edit->index, edit->before, .first = SIZE_MAX};
    revise_case(document, edit->index);
}

/* Where a patch will not do, the history takes the old grid itself. */
static void record_edit(struct document *document)
{
    struct open_edit *edit = &document->edit;
    struct history_step change = {.kind = CHANGE_CELLS, .index = edit->index};
    if (!patch_create(&change.patch, &edit->before, edited_grid(document), edit->first,
                      edit->end)) {
        change.kind = CHANGE_CASE;
        change.entry = document->contents->entries[edit->index];
        change.entry.level.grid = edit->before;
        edit->before = (struct grid){0};
    }
    history_record(&document->history, change);
}

void document_commit_edit(struct document *document)
{
    if (edit_has_changes(document))
        record_edit(document);
    grid_free(&document->edit.before);
    document->edit = (struct open_edit){0};
}

void document_cancel_edit(struct document *document)
{
    document_rewind_edit(document);
    document_commit_edit(document);
}

static void apply(struct document *document, struct history_step *change, size_t *shown)
{
    const enum change_kind kind = change->kind;
    change_apply(change, &document->contents, shown);
    if (change->origin) {
        const struct rules_origin old = document->rules_origin;
        document->rules_origin = *change->origin;
        *change->origin = old;
    }
    if (kind == CHANGE_CONTENTS || kind == CHANGE_RULES)
        document_revise_all(document);
    else if (kind == CHANGE_REMOVE || kind == CHANGE_ORDER)
        document->revision++;
    else
        revise_case(document, change->index);
}

bool document_perform(struct document *document, struct history_step change, struct error *error)
{
    size_t shown = 0;
    if (!prepare_change(document, error)) {
        change_free(&change);
        return false;
    }
    apply(document, &change, &shown);
    history_record(&document->history, change);
    return true;
}

static bool put_case(struct document *document, enum change_kind kind, size_t index,
                     const struct grid *grid, size_t origin, struct error *error)
{
    const struct level level = level_under(document_rules(document), *grid);
    const struct grid *replaced =
        kind == CHANGE_CASE ? &document_case(document, index)->grid : NULL;
    struct history_step change = {.kind = kind, .index = index};
    /* Admitting may move the cases, so nothing that can fail comes after it. */
    if (prepare_change(document, error) && entry_create(&change.entry, &level, origin, error) &&
        contents_admit(document->contents, &level.grid, replaced, error))
        return document_perform(document, change, error);
    change_free(&change);
    return false;
}

bool document_replace_case(struct document *document, size_t index, const struct grid *grid,
                           struct error *error)
{
    const struct entry *old = &document->contents->entries[index];
    return grid_equal(grid, &old->level.grid) ||
           put_case(document, CHANGE_CASE, index, grid, old->origin, error);
}

bool document_add_case(struct document *document, size_t index, const struct grid *grid,
                       struct error *error)
{
    return put_case(document, CHANGE_INSERT, index, grid, SOURCE_NEW, error);
}

bool document_duplicate_case(struct document *document, size_t index, struct error *error)
{
    const struct entry *original = &document->contents->entries[index];
    return put_case(document, CHANGE_INSERT, index + 1, &original->level.grid, original->origin,
                    error);
}

bool document_delete_case(struct document *document, size_t index, struct error *error)
{
    if (document_case_count(document) == 1)
        return error_set(error, "a file needs at least one case");
    return document_perform(document, (struct history_step){CHANGE_REMOVE, .index = index}, error);
}

bool document_move_case(struct document *document, size_t from, size_t to, struct error *error)
{
    const struct history_step change = {.kind = CHANGE_ORDER, .index = from, .destination = to};
    return from == to || document_perform(document, change, error);
}

bool document_replace_contents(struct document *document, struct contents *contents,
                               struct error *error)
{
    return document_perform(document, (struct history_step){CHANGE_CONTENTS, .contents = contents},
                            error);
}

bool document_can_undo(const struct document *document)
{
    return document->history.done > 0 || edit_has_changes(document);
}

bool document_can_redo(const struct document *document)
{
    return document->history.done < document->history.count && !edit_has_changes(document);
}

bool document_undo(struct document *document, size_t *shown)
{
    document_commit_edit(document);
    if (!document_can_undo(document))
        return false;
    apply(document, &document->history.changes[--document->history.done], shown);
    return true;
}

bool document_redo(struct document *document, size_t *shown)
{
    document_commit_edit(document);
    if (!document_can_redo(document))
        return false;
    apply(document, &document->history.changes[document->history.done++], shown);
    return true;
}
