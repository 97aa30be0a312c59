/* Keeps the case on show solved as it changes: at once if it is small, else in the background, and
 * then the last answer stays on show until the next is ready. */
#pragma once

#include "app/shell/playback.h"
#include "app/shell/screen.h"
#include "draw/scene.h"

/* Where one actor can get to. */
struct reach_map {
    struct level level; /* a copy */
    uint64_t revision;
    int actor, goal;
    bool with_traps;
    int32_t *distances; /* either is NULL when memory ran out */
    bool *traps;
};

struct auto_solver {
    struct screen *screen;
    struct playback *playback; /* is moved over to each new result */

    /* Either may be NULL, or of an earlier revision, but never of other rules or another size. */
    struct case_result *result;
    struct reach_map *reach; /* for the chosen run */
    bool is_current;         /* the result is of the case as it was at the last update */

    struct stage *stage;     /* of the level as it is now; NULL when out of memory */
    uint64_t stage_revision; /* the document's */
    const struct rules *stage_rules;

    struct buffer former_answer; /* until the latest change of the answer */
    double changed_at;

    struct job *solving, *mapping;
    bool maps_traps; /* that job does */
};

/* What is drawn from the reach map, each taking more work than the one before. */
enum reach_use { REACH_FOR_STATUS, REACH_FOR_OVERLAY, REACH_WITH_TRAPS };

void auto_solver_update(struct auto_solver *solver, const struct document *document, size_t index,
                        enum reach_use use);
/* For when another case is shown. */
void auto_solver_reset(struct auto_solver *solver);
void auto_solver_free(struct auto_solver *solver);

/* The result, if it is solved and of this case as it is now; else NULL. */
const struct case_result *auto_solver_result(const struct auto_solver *solver,
                                             const struct document *document, size_t index);
bool auto_solver_is_busy(const struct auto_solver *solver);
/* What the user is waiting for, such as "Solving…", or NULL. */
const char *auto_solver_activity(const struct auto_solver *solver);
