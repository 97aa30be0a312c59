#include "generate/designer.h"

#include "base/number.h"
#include "puzzles/maze/hedges.h"
#include "puzzles/maze/place_entrances.h"

#include <stdlib.h>

/* Every other cell of the rim. */
static int most_entrances(const struct generate_request *request)
{
    return request->width + request->height - 2;
}

static bool check(const struct generate_request *request, struct error *error)
{
    const int width = request->width, height = request->height;
    const struct maze_answer walks = request->walks;
    if (int_min(width, height) < MAZE_MIN_SIDE || int_max(width, height) > GRID_MAX_SIDE)
        return error_set(error, "the size is %d x %d; a maze has %d to %d cells a side", width,
                         height, MAZE_MIN_SIDE, GRID_MAX_SIDE);
    if (walks.entrances == 0)
        return error_set(error, "a maze needs at least one entrance");
    if (walks.entrances != GENERATE_ANY && walks.found > walks.entrances)
        return error_set(error, "the goal cannot be found from %d out of %d entrances", walks.found,
                         walks.entrances);
    if (int_max(walks.entrances, walks.found) > most_entrances(request))
        return error_set(error,
                         "a maze of %d x %d has room for at most %d entrances, since no two may "
                         "be side by side",
                         width, height, most_entrances(request));
    return true;
}

/* Fills in what the request leaves open, so that some walks succeed and some do not. */
static struct maze_answer settle_answer(const struct generate_request *request, struct rng *rng)
{
    struct maze_answer walks = request->walks;
    if (walks.entrances == GENERATE_ANY) {
        const int spare = rng_between(rng, 1, int_clamp(most_entrances(request) / 10, 1, 5));
        walks.entrances = int_min(int_max(walks.found, 1) + spare, most_entrances(request));
    }
    return walks;
}

/* Many walks can find the goal only if it is seen from far, and many corridors lead there. */
static struct hedge_plan make_plan(struct maze_answer walks, int attempt, struct rng *rng)
{
    enum { LOOPS = 35, ATTEMPTS_WITHOUT_RIBS = ATTEMPTS_TO_FULL_EFFORT - 20 };
    if (walks.found == 0 || (walks.found == GENERATE_ANY && rng_chance(rng, 10)))
        return (struct hedge_plan){.moat = true, .loops = LOOPS};
    const int effort = int_min(attempt * (attempt + int_max(walks.found, 0)), 100);
    const int avenues = rng_between(rng, effort / 2, effort);
    const int ribs = int_clamp(5 * (attempt - ATTEMPTS_WITHOUT_RIBS), 0, 100);
    return (struct hedge_plan){.avenues = ribs > 0 ? 100 : avenues,
                               .ribs = ribs,
                               .loops = (LOOPS - avenues / 4) * (100 - ribs) / 100};
}

static bool draft(const struct generate_request *request, int attempt, struct rng *rng,
                  struct grid *grid, bool *pleasing, struct error *error)
{
    const struct maze_answer walks = settle_answer(request, rng);
    const struct hedge_plan plan = make_plan(walks, attempt, rng);
    int blocked;
    if (!hedges_plant(grid, &plan, rng, error) || !doors_open(grid, walks, rng, &blocked, error))
        return false;
    struct maze_answer answer;
    if (!maze_find_answer(&maze_contest_rules, grid, &answer, error))
        return false;
    *pleasing = blocked <= attempt / 10 && (plan.moat || answer.found > 0);
    return true;
}

static int miss_by(int wanted, int actual)
{
    return wanted == GENERATE_ANY ? 0 : abs(wanted - actual);
}

static bool miss(const struct generate_request *request, const struct grid *grid, int *wrong,
                 struct error *error)
{
    struct maze_answer answer;
    if (!maze_find_answer(&maze_contest_rules, grid, &answer, error))
        return false;
    *wrong = miss_by(request->walks.entrances, answer.entrances) +
             miss_by(request->walks.found, answer.found);
    return true;
}

const struct designer maze_designer = {31, 21, check, draft, miss};
