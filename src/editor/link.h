/* A case in a web address: "text=…&rules=…" after the #, each part percent-encoded. */
#pragma once

#include "hedgehop/level.h"

/* Browsers take longer addresses, but not all of them twice as long. */
enum { LINK_MOST_BYTES = 500000 };

/* {0} is empty. */
struct link_parts {
    struct buffer text;  /* contest text */
    struct buffer rules; /* a rules file; empty for the contest's */
};

/* The parts need freeing after a failure too. */
bool link_read(const char *fragment, struct link_parts *parts, struct error *error);
bool link_write(const struct level *level, struct buffer *fragment, struct error *error);
void link_parts_free(struct link_parts *parts);
