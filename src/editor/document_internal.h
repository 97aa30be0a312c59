/* The inside of a document, for the files that make it up. */
#pragma once

#include "editor/history.h"

#include <limits.h>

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
    const struct puzzle *kind; /* as the user gave it, or NULL */
    char name[NAME_MAX + 1];
    char path[PATH_MAX]; /* empty while untitled */
    struct disk_record disk;
};

/* Takes the contents, and gives NULL for NULL. */
struct document *document_create(const char *name, struct contents *contents, struct error *error);
/* Takes the contents, and puts them in place of the document's as one step of history. */
bool document_replace_contents(struct document *document, struct contents *contents,
                               struct error *error);
