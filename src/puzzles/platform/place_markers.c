#include "puzzles/platform/place_markers.h"

#include "base/number.h"
#include "generate/scatter.h"
#include "puzzles/platform/search.h"

#include <stdlib.h>

/* Markers hold nobody up, so where a brother gets to does not depend on them. Each brother is
 * tried from a few of the spots where one can stand; a goal then needs a spot that exactly the
 * right brothers reach. */
enum { MOST_SPOTS = 192, STARTS = 10, CASTS_COMPARED = 40 };
enum { MARKER_COUNT = BROTHER_COUNT + GOAL_COUNT };

struct survey {
    struct point spots[MOST_SPOTS];
    int spot_count;
    int starts[BROTHER_COUNT][STARTS]; /* spots */
    int32_t moves[BROTHER_COUNT][STARTS][MOST_SPOTS];
};

struct cast {
    int spots[MARKER_COUNT]; /* the brothers', then the goals' */
    const int32_t *moves[BROTHER_COUNT];
    int merit;
};

/* Keeps an even sample when there are too many. */
static void find_spots(struct survey *survey, const struct grid *grid, struct rng *rng)
{
    int seen = 0;
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        const struct point at = grid_point(grid, cell);
        if (grid->cells[cell] != PLATFORM_CLEAR ||
            grid_get(grid, point_step(at, DIRECTION_DOWN)) != PLATFORM_SOLID)
            continue;
        const int slot = seen < MOST_SPOTS ? seen : rng_below(rng, seen + 1);
        if (slot < MOST_SPOTS)
            survey->spots[slot] = at;
        seen++;
    }
    survey->spot_count = int_min(seen, MOST_SPOTS);
}

static bool try_starts(struct survey *survey, const struct grid *grid, enum brother brother,
                       struct rng *rng, struct error *error)
{
    for (int i = 0; i < STARTS; i++) {
        const int start = survey->starts[brother][i] = rng_below(rng, survey->spot_count);
        struct reach reach;
        if (!reach_search(&reach, &platform_contest_rules, grid, brother, survey->spots[start],
                          error))
            return false;
        for (int spot = 0; spot < survey->spot_count; spot++)
            survey->moves[brother][i][spot] = reach.distance[grid_index(grid, survey->spots[spot])];
        reach_free(&reach);
    }
    return true;
}

/* How far a spot is from the nearest of the first `placed` markers; 0 when it is taken. */
static int elbow_room(const struct survey *survey, const struct cast *cast, int placed, int spot)
{
    int room = INT16_MAX;
    for (int i = 0; i < placed; i++)
        room = int_min(room, point_distance(survey->spots[cast->spots[i]], survey->spots[spot]));
    return room;
}

static int rate_goal_spot(const struct survey *survey, const struct cast *cast,
                          const struct platform_answer *answer, int goal, int spot)
{
    int merit = INT16_MAX;
    for (int brother = 0; brother < BROTHER_COUNT; brother++) {
        const int32_t moves = cast->moves[brother][spot];
        if ((moves != DISTANCE_NONE) != (answer->goals[brother] >> goal & 1))
            return CASTING_FAILED;
        if (moves != DISTANCE_NONE)
            merit = int_min(merit, moves);
    }
    const int room = elbow_room(survey, cast, BROTHER_COUNT + goal, spot);
    return room == 0 ? CASTING_FAILED : int_min(merit, room);
}

static void place_goal(const struct survey *survey, const struct platform_answer *answer, int goal,
                       struct cast *cast)
{
    int best = CASTING_FAILED;
    for (int spot = 0; spot < survey->spot_count; spot++) {
        const int merit = rate_goal_spot(survey, cast, answer, goal, spot);
        if (merit > best) {
            best = merit;
            cast->spots[BROTHER_COUNT + goal] = spot;
        }
    }
    cast->merit = int_min(cast->merit, best);
}

/* `choice` has a digit for each brother's start. */
static struct cast make_cast(const struct survey *survey, const struct platform_answer *answer,
                             int choice)
{
    struct cast cast = {.merit = INT16_MAX};
    for (int brother = 0; brother < BROTHER_COUNT; brother++, choice /= STARTS) {
        cast.spots[brother] = survey->starts[brother][choice % STARTS];
        cast.moves[brother] = survey->moves[brother][choice % STARTS];
        if (elbow_room(survey, &cast, brother, cast.spots[brother]) == 0)
            cast.merit = CASTING_FAILED;
    }
    for (int goal = 0; goal < GOAL_COUNT && cast.merit != CASTING_FAILED; goal++)
        place_goal(survey, answer, goal, &cast);
    return cast;
}

static struct cast best_cast(const struct survey *survey, const struct platform_answer *answer,
                             struct rng *rng)
{
    enum { CHOICES = STARTS * STARTS * STARTS };
    int order[CHOICES];
    scatter_order(rng, order, CHOICES);
    struct cast best = {.merit = CASTING_FAILED};
    for (int i = 0, compared = 0; i < CHOICES && compared < CASTS_COMPARED; i++) {
        const struct cast cast = make_cast(survey, answer, order[i]);
        compared += cast.merit != CASTING_FAILED;
        if (cast.merit > best.merit)
            best = cast;
    }
    return best;
}

bool casting_place(struct grid *grid, const struct platform_answer *answer, struct rng *rng,
                   int *merit, struct error *error)
{
    struct survey survey;
    *merit = CASTING_FAILED;
    find_spots(&survey, grid, rng);
    if (survey.spot_count < MARKER_COUNT)
        return true;
    for (enum brother brother = 0; brother < BROTHER_COUNT; brother++)
        if (!try_starts(&survey, grid, brother, rng, error))
            return false;
    const struct cast cast = best_cast(&survey, answer, rng);
    *merit = cast.merit;
    for (int i = 0; i < MARKER_COUNT && cast.merit != CASTING_FAILED; i++) {
        const struct marker *marker =
            i < BROTHER_COUNT ? &platform_brothers[i] : &platform_goals[i - BROTHER_COUNT];
        grid_set(grid, survey.spots[cast.spots[i]], marker->symbol);
    }
    return true;
}
