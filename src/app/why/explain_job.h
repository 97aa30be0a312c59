/* The explanation of one run and then its repair, worked out as errands. */
#pragma once

#include "app/why/errand.h"
#include "draw/timeline.h"
#include "explain/repair.h"

enum inquiry_phase {
    INQUIRY_EXPLAINING,
    INQUIRY_UNEXPLAINED, /* see `failure` */
    /* From here on the explanation can be read. */
    INQUIRY_REPAIRING,
    INQUIRY_STOPPED, /* by the user, or by a `failure` */
    INQUIRY_DONE,    /* and the repair can be read */
};

struct inquiry {
    struct errand errand;
    enum inquiry_phase phase;
    bool stopping; /* the user has cancelled the repair, though its work may not have ended */
    uint64_t revision;
    struct question question; /* about the two below */
    struct level level;
    struct solution solution;
    bool succeeded; /* the latest work */
    struct error failure;

    struct explanation explanation;
    struct timeline *attempt; /* his way to the closest approach, or his walk */

    struct repair repair;
    struct buffer advice, effects;
    struct timeline *success; /* his run in the repaired case; NULL without a repair */
};

/* Copies the level, which must be one that can be solved. NULL when out of memory. */
struct inquiry *inquiry_start(const struct level *level, uint64_t revision, size_t run);
/* Call in each tick: moves on to the next phase when its work is done. */
void inquiry_advance(struct app *app, struct inquiry *inquiry);
void inquiry_stop(struct inquiry *inquiry);

bool inquiry_is_explained(const struct inquiry *inquiry);
bool inquiry_is_searching(const struct inquiry *inquiry);
bool inquiry_has_repair(const struct inquiry *inquiry);
