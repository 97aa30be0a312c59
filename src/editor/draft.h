/* The stored form of unsaved work: a line of JSON, then the file as saving would write it.
 * docs/editing.md has the details. */
#pragma once

#include "editor/document.h"

/* A document's state at one moment. It shares nothing that changes, so any thread may use it. */
struct draft;

struct draft *draft_capture(const struct document *document, size_t shown, struct error *error);
bool draft_format(const struct draft *draft, struct buffer *out, struct error *error);
/* NULL is allowed. */
void draft_free(struct draft *draft);

/* The document that was captured, with unsaved changes and no history, and the case that was on
 * show. NULL when the bytes are damaged or of another version. */
struct document *draft_parse(const char *bytes, size_t size, size_t *shown);
