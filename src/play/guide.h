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
    int32_t *distances_to[RULES_MOST_GOALS]; /* from every cell */
    int32_t shortest[RULES_MOST_GOALS]; /* from the start to each goal alone, or DISTANCE_NONE */
    struct tour best;                   /* from the start */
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

/* The plainest of his options that leaves the fewest moves by `distances`, which has one for every
 * cell. Its move is NO_MOVE if none leads on. */
struct step guide_best_option(const struct session *session, const int32_t *distances);

/* Appends the move to make, or that there is none, and returns it as guide_hint() does. */
struct step guide_tell_hint(const struct guide *guide, const struct session *session,
                            struct buffer *out);
/* Ends a sentence with " in 7 moves; it can be done in 5." `guide` may be NULL. */
void guide_tell_score(const struct guide *guide, const struct session *session, size_t moves,
                      struct buffer *out);
