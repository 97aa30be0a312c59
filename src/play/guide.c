#include "play/guide.h"

#include "explain/words.h"
#include "play/game.h"

#include <assert.h>
#include <stdlib.h>

bool guide_create(struct guide *guide, const struct session *session,
                  const struct progress *progress, struct error *error)
{
    assert(session->turns_made == 0);
    *guide = (struct guide){0};
    for (int goal = 0; goal < session->rules->goal_count; goal++) {
        guide->distances_to[goal] = session->game->distances_to(session, goal, progress, error);
        if (!guide->distances_to[goal]) {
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
    for (int goal = 0; goal < RULES_MOST_GOALS; goal++)
        free(guide->distances_to[goal]);
    *guide = (struct guide){0};
}

/* The moves that are left by way of this option, itself included, or DISTANCE_NONE. */
static int32_t distance_via(const struct session *session, const int32_t *distances,
                            struct step option)
{
    const struct grid *grid = &session->level.grid;
    if (!grid_contains(grid, option.to))
        return DISTANCE_NONE;
    const int32_t rest = distances[grid_index(grid, option.to)];
    return rest == DISTANCE_NONE ? rest : rest + !session->rules->moves[option.move].is_free;
}

struct step guide_best_option(const struct session *session, const int32_t *distances)
{
    struct step options[RULES_MOST_MOVES], best = {NOWHERE, NO_MOVE};
    int32_t least = INT32_MAX;
    const size_t count = session_options(session, options);
    for (size_t i = 0; i < count; i++) {
        const int32_t distance = distance_via(session, distances, options[i]);
        if (distance != DISTANCE_NONE && distance < least) {
            least = distance;
            best = options[i];
        }
    }
    return best;
}

int32_t guide_distance(const struct guide *guide, const struct session *session, int goal)
{
    const int32_t *distances = guide->distances_to[goal];
    return distance_via(session, distances, guide_best_option(session, distances));
}

/* The best order of `goals`, starting at the goal `from`, or with -1 where he is. It tries every
 * order, which for six goals is 720. */
static struct tour best_order(const struct guide *guide, const struct session *session, int from,
                              unsigned goals)
{
    struct tour best = {0};
    for (int goal = 0; goal < session->rules->goal_count; goal++) {
        if (!(goals & 1U << goal))
            continue;
        const int32_t distance =
            from < 0
                ? guide_distance(guide, session, goal)
                : guide->distances_to[goal][grid_index(&session->level.grid, session->goals[from])];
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
    return guide_best_option(session, guide->distances_to[tour.first_goal]);
}

struct step guide_tell_hint(const struct guide *guide, const struct session *session,
                            struct buffer *out)
{
    const struct step hint = guide_hint(guide, session);
    if (hint.move == NO_MOVE) {
        buffer_puts(out, "No move leads to a goal that is left.");
        return hint;
    }
    const int goal = guide_tour(guide, session).first_goal;
    const struct label distance =
        words_count((size_t)guide_distance(guide, session, goal), session->level.puzzle->unit);
    session->game->tell_hint(session, hint.move, goal, distance.text, out);
    return hint;
}

void guide_tell_score(const struct guide *guide, const struct session *session, size_t moves,
                      struct buffer *out)
{
    buffer_printf(out, " in %s", words_count(moves, session->level.puzzle->unit).text);
    if (guide && moves == guide->best.moves)
        buffer_puts(out, ": the best possible");
    else if (guide)
        buffer_printf(out, "; it can be done in %zu", guide->best.moves);
    buffer_putc(out, '.');
}
