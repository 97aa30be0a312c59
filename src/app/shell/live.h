/* Keeps the case on show solved as it changes: at once if it is small, else in the background,
 * with the last answer standing in until the next is ready. */
#pragma once

#include "app/shell/analysis.h"
#include "draw/stage.h"
#include "os/task.h"

struct app;

/* Work in the background. It cannot be broken off, so what is no longer wanted is thrown away. */
struct job {
    struct task *task;
    void *result;
    bool unwanted;
};

struct live {
    /* Either may be NULL, or of an earlier revision, but never of another puzzle or size. */
    struct analysis *analysis;
    struct survey *survey; /* for the chosen run */

    struct stage *stage;     /* of the level as it is now; NULL when out of memory */
    uint64_t stage_revision; /* the document's */

    struct buffer former_answer; /* until the latest change of the answer */
    double changed_at;

    struct job solving, surveying;
};

void live_update(struct app *app);
/* For when another case is shown. */
void live_reset(struct live *live);
void live_free(struct live *live);

/* The analysis, if it is solved and of the case as it is now; else NULL. */
const struct analysis *live_current(const struct app *app);
bool live_is_busy(const struct live *live);
