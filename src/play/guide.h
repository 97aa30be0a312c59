/* What can still be done in a session, and the best way to do it. */
#pragma once

#include "base/progress.h"
#include "play/session.h"

/* The most goals that one run can collect, in the fewest moves. */
struct tour {
    int goal_count;
    size_t moves;
    int first_goal; /* if there is any */
};

struct guide {
    int32_t *leads[GOAL_COUNT];
    int32_t shortest[GOAL_COUNT]; /* from the start to each goal alone, or DISTANCE_NONE */
    struct tour best;             /* from the start */
};

/* Takes a session with no move made, and serves any session of the same level and actor. It takes
 * linear time, and the questions below next to none. After a failure there is nothing to free. */
bool guide_create(struct guide *guide, const struct session *session,
                  const struct progress *progress, struct error *error);
void guide_free(struct guide *guide);

/* The fewest further moves to a goal that is left, or DISTANCE_NONE. */
int32_t guide_distance(const struct guide *guide, const struct session *session, int goal);
/* Of the goals that are left, from where he is. */
struct tour guide_tour(const struct guide *guide, const struct session *session);
/* The first move of that tour, or NO_MOVE. */
struct step guide_hint(const struct guide *guide, const struct session *session);
