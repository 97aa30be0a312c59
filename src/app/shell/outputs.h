/* The contest output of every case, worked out when first asked for and kept until it changes. */
#pragma once

#include "editor/document.h"

struct outputs {
    struct output *items; /* by the case's index */
    size_t count, capacity;
};

/* NULL, with the reason, for a case that has no answer. */
const char *outputs_of_case(struct outputs *outputs, const struct document *document, size_t index,
                            struct error *error);
/* Appends what `hedgehop solve` prints for the whole document, and fails where that would stop. */
bool outputs_write_all(struct outputs *outputs, const struct document *document, struct buffer *out,
                       struct error *error);
void outputs_free(struct outputs *outputs);
