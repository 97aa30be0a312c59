/* A file's cases, and the source that they were read from. */
#pragma once

#include "core/text/source.h"
#include "editor/document.h"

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
struct contents *contents_read(const char *bytes, size_t size, const struct puzzle *kind,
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

bool contents_write(const struct contents *contents, struct buffer *out, struct error *error);
