/* The changes made to a document's contents.
 *
 * Each change is an exchange between what it holds and what the contents hold, and so is its own
 * inverse: doing, undoing and redoing are one operation, which never needs memory. */
#pragma once

#include "editor/contents.h"
#include "editor/patch.h"

enum change_kind {
    CHANGE_CELLS,    /* applies `patch` to the case at `index` */
    CHANGE_CASE,     /* exchanges `entry` with the case at `index` */
    CHANGE_INSERT,   /* puts `entry` in at `index`, and becomes a CHANGE_REMOVE */
    CHANGE_REMOVE,   /* takes the case at `index` out into `entry`, and becomes a CHANGE_INSERT */
    CHANGE_ORDER,    /* moves the case at `index` to `destination`, and exchanges the two */
    CHANGE_CONTENTS, /* exchanges `contents` with the whole */
};

/* Owns what it holds. */
struct change {
    enum change_kind kind;
    size_t index, destination;
    struct patch patch;
    struct entry entry;
    struct contents *contents;
};

/* `*shown` is the case on show, and becomes the one in which the change can be seen. */
void change_apply(struct change *change, struct contents **contents, size_t *shown);
void change_free(struct change *change);

#define HISTORY_UNSAVED SIZE_MAX

/* {0} is an empty history of saved contents. */
struct history {
    struct change *changes;
    size_t count, capacity;
    size_t done; /* the changes before this one are in effect, and the rest can be redone */
    size_t
        saved; /* what `done` was at the last save, or HISTORY_UNSAVED when no undo leads there */
};

/* Makes sure that the next history_record() has room. */
bool history_reserve(struct history *history, struct error *error);
/* Takes a change that has been applied, in place of all that could be redone. */
void history_record(struct history *history, struct change change);
void history_free(struct history *history);
