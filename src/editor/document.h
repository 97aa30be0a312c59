/* The file that a window shows: its cases, the history of their changes, and its place on disk.
 *
 * A document has at least one case, and all its cases have the same rules, which must outlast it.
 * Indexes count from 0. A function that fails, for want of memory too, leaves the document as it
 * was. */
#pragma once

#include "core/layout.h"
#include "core/rules_form.h"
#include "editor/rules_store.h"

/* The window's limits. Files and changes past them are refused before the memory is taken. */
enum {
    DOCUMENT_MAX_SIDE = LAYOUT_MAX_SIDE,
    DOCUMENT_MAX_CASES = 20000,
    DOCUMENT_MAX_CELLS = 32 << 20, /* in all cases together */
    DOCUMENT_MAX_BYTES = 128 << 20,
};

struct document;

/* Something that the reader said about the text, with the line that it is about. */
struct document_note {
    struct error error;
    char line[256]; /* safe to show; a long line is cut to the part around the column */
    size_t caret;   /* the offset in `line` of the offending column */
};

/* Whether it points at a letter inside a case, which other rules might have. */
bool document_note_is_of_letter(const struct document_note *note);

/* Opening. With `rules` NULL the puzzle is recognised from the text, and has its contest's rules.
 * These fail when not even one case can be read; a fault further on is kept as document_fault(). */

/* A bundled example opens untitled, so that it is never overwritten. */
struct document *document_open(const char *path, const struct rules *rules,
                               struct document_note *failure);
/* The same, for a file that the caller has read. */
struct document *document_from_file(const char *path, const char *bytes, size_t size,
                                    const struct rules *rules, struct document_note *failure);
/* Untitled, and shown as `name`. */
struct document *document_from_bytes(const char *name, const char *bytes, size_t size,
                                     const struct rules *rules, struct document_note *failure);
/* Under the level's rules. */
struct document *document_from_level(const char *name, const struct level *level,
                                     struct error *error);
/* NULL is allowed. */
void document_free(struct document *document);

/* Looking. Pointers last until the next change. */

const char *document_name(const struct document *document);
/* Absolute; NULL while untitled. */
const char *document_path(const struct document *document);
const struct puzzle *document_puzzle(const struct document *document);
/* Never NULL. Every case carries them. */
const struct rules *document_rules(const struct document *document);
size_t document_case_count(const struct document *document);
const struct level *document_case(const struct document *document, size_t index);
/* Stands for one case as it is now: never 0, new after each change to the case (during an edit
 * too), the same when the case only moves, and not shared with another case or document. */
uint64_t document_case_revision(const struct document *document, size_t index);
/* Likewise for the whole: new after any change to any case or to their order. */
uint64_t document_revision(const struct document *document);
/* Whether there is anything to save, of the cases or of the rules. */
bool document_is_dirty(const struct document *document);
/* They have changes, or their file was last found missing or unreadable. */
bool document_cases_are_dirty(const struct document *document);
/* They are neither bundled nor as their file has them. */
bool document_rules_are_dirty(const struct document *document);
/* The rules as they were last chosen or saved. */
const struct rules_origin *document_rules_origin(const struct document *document);
/* For a new document, whose rules come from there. It is no step of history. */
void document_set_rules_origin(struct document *document, const struct rules_origin *origin);
/* For work that exists nowhere else, such as an import: dirty until it is saved. */
void document_mark_unsaved(struct document *document);

/* What the reader had to assume. */
size_t document_warning_count(const struct document *document);
const struct document_note *document_warning(const struct document *document, size_t index);
/* Why the text after the last case could not be read, or NULL. Saving keeps that text. */
const struct document_note *document_fault(const struct document *document);

/* Changing cells. All from begin to commit is one step of history, or none if nothing changed.
 * Any other change, undo or save first commits an open edit. */

bool document_begin_edit(struct document *document, size_t index, struct error *error);
bool document_is_editing(const struct document *document);
/* Takes any tile of the rules at any cell of the grid; paint.h keeps to the layout. */
void document_set_cell(struct document *document, struct point at, char tile);
/* The edited grid, for the caller to write to at once, from cell `first` to cell `last`. */
struct grid *document_touch(struct document *document, struct point first, struct point last);
/* Puts back the cells that the edit has changed, and leaves it open. */
void document_rewind_edit(struct document *document);
/* These two do nothing without an open edit. */
void document_commit_edit(struct document *document);
void document_cancel_edit(struct document *document);

/* Changing cases, each one step of history. Grids are copied. */

bool document_replace_case(struct document *document, size_t index, const struct grid *grid,
                           struct error *error);
/* The new case gets `index`, which may be the count of cases. */
bool document_add_case(struct document *document, size_t index, const struct grid *grid,
                       struct error *error);
/* The copy follows the original. */
bool document_duplicate_case(struct document *document, size_t index, struct error *error);
/* Refuses to delete the only case. */
bool document_delete_case(struct document *document, size_t index, struct error *error);
bool document_move_case(struct document *document, size_t from, size_t to, struct error *error);

/* Changing the rules, for others of the same puzzle. */

struct rules_change {
    const struct rules *rules;
    const struct rules_origin *origin; /* of rules that are chosen; NULL for an edit */
    struct relettering relettered;
    bool amends; /* it goes on from the last step, as typing does, and is undone with it */
};

/* One step of history. Tiles that the new rules lack become clear cells. Text that could not be
 * read is tried again. */
bool document_change_rules(struct document *document, const struct rules_change *change,
                           struct error *error);
/* The cases in which a tile stands. */
size_t document_count_cases_with(const struct document *document, char tile);

/* History. It has no fixed depth, survives saving, and needs no memory to go back and forth. */

bool document_can_undo(const struct document *document);
bool document_can_redo(const struct document *document);
/* False when there is no step to take. `*shown` is the case on show, and becomes the case that the
 * step touched. */
bool document_undo(struct document *document, size_t *shown);
bool document_redo(struct document *document, size_t *shown);

/* Saving. */

/* Appends the file as saving would write it: what was not changed keeps its bytes. */
bool document_write(const struct document *document, struct buffer *out, struct error *error);
/* Appends the cases in strict contest format. */
bool document_write_clean(const struct document *document, struct buffer *out, struct error *error);
/* Writes to `path`, which becomes the document's own. Whatever is there is replaced, unless it is
 * a bundled example: look at document_check_disk() or ask the user first. */
bool document_save(struct document *document, const char *path, struct error *error);
/* Writes strict contest format to a file other than the document's own. */
bool document_save_clean_copy(const struct document *document, const char *path,
                              struct error *error);

/* Writes the rules to `path`, which becomes their origin. */
bool document_save_rules(struct document *document, const char *path, struct error *error);

/* Whether the file is one of the bundled examples, which nothing may overwrite. */
bool document_is_example(const char *path);

/* Other programs' changes to the file. */

enum disk_state {
    DISK_SAME, /* as last opened, saved or reloaded; or the document is untitled */
    DISK_CHANGED,
    DISK_UNREADABLE, /* changed into something that would not open */
    DISK_MISSING,
};

/* Cheap enough to poll: it reads the file only when the system says that it was touched. */
enum disk_state document_check_disk(struct document *document);
/* The same, but always reads the file: for the moment before it is overwritten. */
enum disk_state document_verify_disk(struct document *document);
/* Differs for each version of the file that document_check_disk() has seen. */
uint64_t document_disk_version(const struct document *document);
/* Why the file was found DISK_UNREADABLE. */
const struct error *document_disk_fault(const struct document *document);
/* Takes the file's present contents, as one step of history. */
bool document_reload(struct document *document, struct document_note *failure);
