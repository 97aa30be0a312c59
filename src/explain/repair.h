/* A small change of terrain that makes a failed run succeed.
 *
 * Under the contest's rules it is one tile whenever one is enough; otherwise it is short, but
 * perhaps not the shortest. Markers are left alone, and the result is checked by solving it. */
#pragma once

#include "base/progress.h"
#include "explain/explanation.h"

struct tile_change {
    struct point at;
    char tile, former;
};

/* All is empty when the run succeeds already, and when no repair was found. */
struct repair {
    struct tile_change *changes; /* in reading order */
    size_t change_count;
    struct level level;       /* the case with the changes made */
    struct solution solution; /* its runs match those of the question, index for index */
};

/* Finding none is no failure; being cancelled is. After a failure there is nothing to free. */
bool repair_find(struct repair *repair, const struct question *question,
                 const struct progress *progress, struct error *error);
void repair_free(struct repair *repair);

/* Whether another run than the question's has turned from failure to success, or the reverse. */
bool repair_turns_run(const struct repair *repair, const struct question *question, size_t index,
                      bool to_success);

enum { REPAIR_MOST_LISTED = 4 }; /* a longer list is cut short, or only counted */

enum wording {
    WORDING_FULL,
    WORDING_BRIEF, /* beside a picture: of many cells only the first are named */
};

/* For a run that fails: what to change and what it leads to, or why there is nothing to offer. */
void repair_describe(const struct repair *repair, const struct question *question,
                     enum wording wording, struct buffer *out);
/* For a repair that was found: what is known of shorter ones. Empty for a single tile. */
const char *repair_describe_length(const struct repair *repair);
/* For a repair that was found: what else it changes in the answer. */
void repair_describe_effects(const struct repair *repair, const struct question *question,
                             struct buffer *out);
