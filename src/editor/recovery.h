/* Copies of unsaved work in the user's state folder, for the start after a crash.
 *
 * Each window holds a lock on its own copy. A copy that nobody holds is an orphan. */
#pragma once

#include "editor/document.h"
#include "os/file.h"
#include "os/job.h"

/* The least time from one copy to the next, in seconds. */
#define RECOVERY_INTERVAL 1.0

/* A document's state at one moment. It shares nothing that changes, so any thread may use it. It is
 * stored as a line of JSON, then the file as saving would write it: see docs/editing.md. */
struct draft;

struct draft *draft_capture(const struct document *document, size_t shown, struct error *error);
bool draft_format(const struct draft *draft, struct buffer *out, struct error *error);
/* NULL is allowed. */
void draft_free(struct draft *draft);
/* The document that was captured, with unsaved changes and no history, and the case that was on
 * show. NULL when the bytes are damaged or of another version. */
struct document *draft_parse(const char *bytes, size_t size, size_t *shown);

/* A place in the folder; {0} is none. */
struct recovery_slot {
    struct lock *lock;
    struct path path;
};

/* One window's copy. {0} has none yet. It must stay at one address until recovery_close(). */
struct recovery {
    struct recovery_slot slot;
    uint64_t revision; /* of the document, as last copied or being copied */
    double not_before;
    struct error failure; /* of the last attempt; an empty message after a success */

    struct job *job; /* while it runs, the rest is its own */
    struct draft *draft;
    struct error outcome;
};

/* Brings the copy up to date in the background, or removes it when there is nothing to save.
 * `document` may be NULL. Returns the time at which to call again at the latest, or INFINITY. */
double recovery_update(struct recovery *recovery, const struct document *document, size_t shown,
                       double now);
/* Waits for the copy that is being written, if any. */
void recovery_wait(struct recovery *recovery);
/* Removes the copy, for work that was saved or given up. */
void recovery_discard(struct recovery *recovery);
/* Leaves the copy as an orphan, after bringing it up to date. */
void recovery_close(struct recovery *recovery, const struct document *document, size_t shown);

/* Work that an earlier window left behind. While it is held, no other window is offered it. */
struct orphan {
    struct recovery_slot slot;
    struct document *document; /* owned */
    size_t shown;
};

/* Takes hold of the latest orphan. Damaged ones are passed over and left alone. */
bool orphan_find(struct orphan *orphan);
/* Lets go of it, and takes hold of the next older one; after the oldest comes the latest. */
bool orphan_find_next(struct orphan *orphan);
/* How many there are, apart from those being held. */
size_t orphan_count(void);
/* These three each let go of it. */
void orphan_leave(struct orphan *orphan);
void orphan_discard(struct orphan *orphan);
/* Makes it this window's copy in place of any other, and hands over its document. */
struct document *orphan_adopt(struct orphan *orphan, struct recovery *recovery);
