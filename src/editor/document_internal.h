/* The inside of a document, for the files that make it up. */
#pragma once

#include "core/text/source.h"
#include "editor/document.h"
#include "os/path.h"

/* contents.c: a file's cases, and the source that they were read from. */

struct entry {
    struct level level;
    bool borrowed; /* the cells are still the source's, and must not be written to */
    size_t origin; /* as in struct source_case */
    uint64_t revision;
};

struct contents {
    struct source *source; /* NULL for cases that were never text */
    struct entry *entries;
    size_t count, capacity;
    struct document_note warning, fault; /* each with an empty message when there is none */
};

bool entry_create(struct entry *entry, const struct level *level, size_t origin,
                  struct error *error);
/* Makes the cells safe to change. */
bool entry_own_cells(struct entry *entry, struct error *error);
void entry_free(struct entry *entry);

/* These three give contents with at least one case, or NULL. */
struct contents *contents_read(const char *bytes, size_t size, const struct rules *rules,
                               struct document_note *failure);
struct contents *contents_of_level(const struct level *level, struct error *error);
/* The copy may be handed to another thread. */
struct contents *contents_copy(const struct contents *contents, struct error *error);
/* NULL is allowed. */
void contents_free(struct contents *contents);

/* Whether the window's limits allow `grid` in place of `replaced`, or with NULL as a further case.
 * If so there is room for it from then on. */
bool contents_admit(struct contents *contents, const struct grid *grid, const struct grid *replaced,
                    struct error *error);
/* Needs room, which a case that was once there always has. */
void contents_insert(struct contents *contents, size_t index, struct entry entry);
struct entry contents_remove(struct contents *contents, size_t index);

void contents_set_rules(struct contents *contents, const struct rules *rules);

bool contents_write(const struct contents *contents, struct buffer *out, struct error *error);

/* history.c: the changes made to the contents. Each is an exchange between what it holds and what
 * the contents hold, and so is its own inverse: doing, undoing and redoing are one operation, which
 * never needs memory. */

/* The difference between two grids of one size. Applied to either, it gives the other. */
struct patch {
    struct patch_run *runs;
    size_t count;
};

/* Compares the cells with indexes from `first` up to `end`. False when the patch would be larger
 * than a whole grid, or memory runs out; there is then nothing to free. */
bool patch_create(struct patch *patch, const struct grid *a, const struct grid *b, size_t first,
                  size_t end);

enum change_kind {
    CHANGE_CELLS,    /* applies `patch` to the case at `index` */
    CHANGE_CASE,     /* exchanges `entry` with the case at `index` */
    CHANGE_INSERT,   /* puts `entry` in at `index`, and becomes a CHANGE_REMOVE */
    CHANGE_REMOVE,   /* takes the case at `index` out into `entry`, and becomes a CHANGE_INSERT */
    CHANGE_ORDER,    /* moves the case at `index` to `destination`, and exchanges the two */
    CHANGE_CONTENTS, /* exchanges `contents` with the whole */
    CHANGE_RULES,    /* exchanges `contents` if it has any, else `rules`; and `origin` if any */
};

/* Owns what it holds. */
struct history_step {
    enum change_kind kind;
    size_t index, destination;
    struct patch patch;
    struct entry entry;
    struct contents *contents;
    const struct rules *rules;
    struct rules_origin *origin;
    bool keeps_text; /* the cases' file would be the same before and after */
};

/* `*shown` is the case on show, and becomes the one in which the change can be seen. */
void change_apply(struct history_step *change, struct contents **contents, size_t *shown);
void change_free(struct history_step *change);

#define HISTORY_UNSAVED SIZE_MAX

/* {0} is an empty history of saved contents. */
struct history {
    struct history_step *changes;
    size_t count, capacity;
    size_t done;  /* the changes before this one are in effect, and the rest can be redone */
    size_t saved; /* `done` at the last save, or HISTORY_UNSAVED when no undo leads there */
};

/* Makes sure that the next history_record() has room. */
bool history_reserve(struct history *history, struct error *error);
/* Takes a change that has been applied, in place of all that could be redone. */
void history_record(struct history *history, struct history_step change);
/* Whether the cases are as they were saved. */
bool history_is_saved(const struct history *history);
void history_free(struct history *history);

/* document.c */

struct open_edit {
    size_t index;
    struct grid before; /* without cells while no edit is open */
    size_t first, end;  /* the indexes between which cells were set */
};

/* The fingerprints of a file's bytes are never 0, which stands for no file. */
struct disk_record {
    uint64_t agreed; /* as last opened, saved or reloaded */
    uint64_t seen;   /* as last read, when its file_stamp() was `stamp` */
    uint64_t stamp;
    struct error fault; /* why what was seen could not be opened, if so */
    bool lost;          /* missing or unreadable at the last check */
};

struct document {
    struct contents *contents;
    struct history history;
    struct open_edit edit;
    uint64_t revision;
    bool knows_puzzle; /* it was given, so reloading does not recognise it afresh */
    struct rules_origin rules_origin;
    struct path name;
    struct path path; /* empty while untitled */
    struct disk_record disk;
};

/* Takes the contents, and gives NULL for NULL. */
struct document *document_create(const char *name, struct contents *contents, struct error *error);
/* Takes the change, whether it can be made or not. */
bool document_perform(struct document *document, struct history_step change, struct error *error);
/* After a change to every case. */
void document_revise_all(struct document *document);
/* Takes the contents, and puts them in place of the document's as one step of history. */
bool document_replace_contents(struct document *document, struct contents *contents,
                               struct error *error);
