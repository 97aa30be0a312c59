/* Writes one case in the manner of another that was read, its model: with the same indent, spacing,
 * line ends and notes. */
#pragma once

#include "core/text/source_internal.h"

/* How much of the model is followed. Each is tried in turn until the file reads back. */
enum fidelity {
    FIDELITY_FULL,
    FIDELITY_SIZED, /* every case has a size line, and every line an end */
    FIDELITY_PLAIN, /* no indent or spacing; "#" before a note, and "---" before other text */
};

struct restyling {
    const struct source *source;
    enum fidelity fidelity;
    struct label line_end; /* the file's usual one */
    struct buffer *out;
};

/* A grid that was made from the model keeps its notes, and the very bytes of each row that is still
 * the same. */
void restyle_case(const struct restyling *restyling, const struct grid *grid,
                  const struct original *model, bool is_made_from_model);
