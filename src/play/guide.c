#include "play/guide.h"

#include "play/game.h"

#include <stdlib.h>

bool guide_create(struct guide *guide, const struct session *session,
                  const struct progress *progress, struct error *error)
{
    *guide = (struct guide){0};
    for (int goal = 0; goal < session->goal_count; goal++) {
        guide->leads[goal] = session->game->leads(session, goal, progress, error);
        if (!guide->leads[goal]) {
            guide_free(guide);
            return false;
        }
        const bool has_it = session->collected_at[goal] != NOT_COLLECTED;
        guide->shortest[goal] = has_it ? 0 : guide_distance(guide, session, goal);
    }
    guide->best = guide_tour(guide, session);
    guide->best.goal_count += __builtin_popcount(session_goals_collected(session));
    return true;
}

void guide_free(struct guide *guide)
{
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        free(guide->leads[goal]);
    *guide = (struct guide){0};
}

int32_t guide_distance(const struct guide *guide, const struct session *session, int goal)
{
    const struct step step = session_best_option(session, guide->leads[goal]);
    if (step.move == NO_MOVE)
        return DISTANCE_NONE;
    return 1 + guide->leads[goal][grid_index(&session->level.grid, step.to)];
}

/* The best order of `goals`, starting at the goal `from`, or with -1 where he is. */
static struct tour best_order(const struct guide *guide, const struct session *session, int from,
                              unsigned goals)
{
    struct tour best = {0};
    for (int goal = 0; goal < session->goal_count; goal++) {
        if (!(goals & 1U << goal))
            continue;
        const int32_t distance =
            from < 0 ? guide_distance(guide, session, goal)
                     : guide->leads[goal][grid_index(&session->level.grid, session->goals[from])];
        if (distance == DISTANCE_NONE)
            continue;
        const struct tour rest = best_order(guide, session, goal, goals & ~(1U << goal));
        const struct tour tour = {rest.goal_count + 1, rest.moves + (size_t)distance, goal};
        if (tour.goal_count > best.goal_count ||
            (tour.goal_count == best.goal_count && tour.moves < best.moves))
            best = tour;
    }
    return best;
}

struct tour guide_tour(const struct guide *guide, const struct session *session)
{
    return best_order(guide, session, -1, session_goals_left(session));
}

struct step guide_hint(const struct guide *guide, const struct session *session)
{
    const struct tour tour = guide_tour(guide, session);
    if (tour.goal_count == 0)
        return (struct step){NOWHERE, NO_MOVE};
    return session_best_option(session, guide->leads[tour.first_goal]);
}
