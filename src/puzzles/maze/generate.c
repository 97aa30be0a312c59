/* Makes mazes that have a given answer. */
#include "puzzles/maze/generate.h"

#include "base/number.h"
#include "generate/designer.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/walk.h"

#include <stdlib.h>

/* Placing the entrances */

/* A walker follows the outer hedge from his entrance to the next one anticlockwise. So the places
 * for entrances cut that hedge into stretches, each of which has a view of the goal or not, and a
 * walker finds the goal if any stretch between his entrance and the next open one does. */
struct entrance_site {
    struct point at;
    bool has_view, open;
};

struct entrance_sites {
    struct entrance_site *sites; /* anticlockwise */
    int count;
};

static struct point next_on_rim(const struct grid *grid, struct point at)
{
    if (at.x == 0 && at.y < grid->height - 1)
        return point_step(at, DIRECTION_DOWN);
    if (at.y == grid->height - 1 && at.x < grid->width - 1)
        return point_step(at, DIRECTION_RIGHT);
    return point_step(at, at.y > 0 ? DIRECTION_UP : DIRECTION_LEFT);
}

/* Opens every entrance that it can, to see how each walk ends, and leaves them so. */
static void list_sites(const struct maze_rules *rules, struct grid *grid,
                       struct entrance_sites *rim)
{
    struct point at = {0, 0};
    for (int i = 0; i < grid_rim_length(grid); i++, at = next_on_rim(grid, at)) {
        if (!maze_is_blocked(grid, at) && !maze_entrance_fault(grid, at)) {
            grid_set(grid, at, MAZE_ENTRANCE);
            rim->sites[rim->count++] = (struct entrance_site){.at = at};
        }
    }
    const struct sight sight = maze_sight(rules, grid);
    for (int i = 0; i < rim->count; i++)
        rim->sites[i].has_view =
            walker_finds_goal(walker_enter(rules, grid, &sight, rim->sites[i].at));
}

/* Whether a stretch between this entrance and the nearest open one, ahead or behind, has a view. */
static bool has_view(const struct entrance_sites *rim, int entrance, bool ahead)
{
    for (int i = 0; i < rim->count; i++) {
        const struct entrance_site *other =
            &rim->sites[(entrance + (ahead ? i : rim->count - 1 - i)) % rim->count];
        if (ahead && other->open)
            return false;
        if (other->has_view || other->open)
            return other->has_view;
    }
    return false;
}

/* A new entrance splits a walk in two, and adds to the finders only if both parts have a view. */
static bool adds_finder(const struct entrance_sites *rim, int entrance, int opened)
{
    return has_view(rim, entrance, true) && (opened == 0 || has_view(rim, entrance, false));
}

/* Lists the entrances so that each is far from those before it: opposite, then at the quarters, and
 * so on. That is counting with the bits reversed. */
static void spread_order(int first, int *order, int count)
{
    int span = 1;
    while (span < count)
        span *= 2;
    for (int listed = 0, place = 0; listed < count;) {
        const int entrance = place * count / span;
        if ((place + 1) * count / span > entrance)
            order[listed++] = (first + entrance) % count;
        int bit = span / 2;
        for (; place & bit; bit /= 2)
            place ^= bit;
        place |= bit;
    }
}

/* First the finders, then entrances that leave their number as it is. */
static int choose_sites(struct entrance_sites *rim, const int *order, struct maze_answer wanted)
{
    int opened = 0;
    for (int i = 0; i < 2 * rim->count && opened < wanted.entrances; i++) {
        const int entrance = order[i % rim->count];
        if (rim->sites[entrance].open)
            continue;
        const bool needs_finder = i < rim->count && opened < wanted.found;
        if (wanted.found < 0 || adds_finder(rim, entrance, opened) == needs_finder) {
            rim->sites[entrance].open = true;
            opened++;
        }
    }
    return opened;
}

/* Puts entrances that lead nowhere wherever there is room. */
static int add_blocked(struct grid *grid, int wanted)
{
    int added = 0;
    struct point at = {0, 0};
    for (int i = 0; i < grid_rim_length(grid) && added < wanted; i++, at = next_on_rim(grid, at)) {
        if (maze_is_blocked(grid, at) && !maze_entrance_fault(grid, at)) {
            grid_set(grid, at, MAZE_ENTRANCE);
            added++;
        }
    }
    return added;
}

/* The rim must be unbroken, and the paths connected. It comes as near to the answer as it can, with
 * at least one entrance. `blocked` counts those that it had to put in front of a hedge. */
static bool place_entrances(const struct maze_rules *rules, struct grid *grid,
                            struct maze_answer wanted, struct rng *rng, int *blocked,
                            struct error *error)
{
    struct entrance_sites rim = {calloc((size_t)grid_rim_length(grid), sizeof *rim.sites), 0};
    int *order = calloc((size_t)grid_rim_length(grid), sizeof *order);
    const bool ok = rim.sites && order;
    if (ok) {
        list_sites(rules, grid, &rim);
        spread_order(rng_below(rng, grid_rim_length(grid)), order, rim.count);
        const int opened = choose_sites(&rim, order, wanted);
        for (int i = 0; i < rim.count; i++)
            grid_set(grid, rim.sites[i].at, rim.sites[i].open ? MAZE_ENTRANCE : MAZE_WALL);
        *blocked = add_blocked(grid, wanted.entrances - opened);
    }
    free(rim.sites);
    free(order);
    return ok || error_no_memory(error);
}

/* Drafts */

enum { OPTION_ENTRANCES, OPTION_FOUND };

static struct maze_answer wanted_answer(const struct generate_request *request)
{
    return (struct maze_answer){request->numbers[OPTION_FOUND], request->numbers[OPTION_ENTRANCES]};
}

/* Every other cell of the rim. */
static int most_entrances(const struct generate_request *request)
{
    return request->width + request->height - 2;
}

static bool check(const struct generate_request *request, struct error *error)
{
    const int width = request->width, height = request->height;
    const struct maze_answer walks = wanted_answer(request);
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
    struct maze_answer walks = wanted_answer(request);
    if (walks.entrances == GENERATE_ANY) {
        const int spare = rng_between(rng, 1, int_clamp(most_entrances(request) / 10, 1, 5));
        walks.entrances = int_min(int_max(walks.found, 1) + spare, most_entrances(request));
    }
    return walks;
}

static void pick_answer(struct generate_request *request, struct rng *rng)
{
    enum { FEWEST = 2, MOST = 8, RIM_FOR_EACH = 6 };
    const int room = most_entrances(request);
    int *entrances = &request->numbers[OPTION_ENTRANCES], *found = &request->numbers[OPTION_FOUND];
    if (*entrances == GENERATE_ANY) {
        const int spare = int_clamp(room / RIM_FOR_EACH, FEWEST, MOST) - FEWEST;
        *entrances = int_min(int_max(*found, FEWEST) + rng_between(rng, 0, spare), room);
    }
    if (*found == GENERATE_ANY)
        *found = rng_between(rng, 0, *entrances);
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
    const struct maze_rules *rules = as_maze_rules(request->rules);
    int blocked;
    if (!hedges_plant(rules, grid, &plan, rng, error) ||
        !place_entrances(rules, grid, walks, rng, &blocked, error))
        return false;
    struct maze_answer answer;
    if (!maze_find_answer(rules, grid, &answer, error))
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
    if (!maze_find_answer(as_maze_rules(request->rules), grid, &answer, error))
        return false;
    *wrong = miss_by(request->numbers[OPTION_ENTRANCES], answer.entrances) +
             miss_by(request->numbers[OPTION_FOUND], answer.found);
    return true;
}

struct point maze_random_rim_cell(struct rng *rng, const struct grid *grid)
{
    struct point at = random_cell(rng, grid);
    if (rng_chance(rng, 50))
        at.x = rng_chance(rng, 50) ? 0 : grid->width - 1;
    else
        at.y = rng_chance(rng, 50) ? 0 : grid->height - 1;
    return at;
}

static void nudge_entrance(struct rng *rng, struct grid *grid)
{
    const struct point at = maze_random_rim_cell(rng, grid);
    if (rng_chance(rng, 30)) {
        grid_set(grid, at, grid_get(grid, at) == MAZE_WALL ? MAZE_ENTRANCE : MAZE_WALL);
        return;
    }
    const struct point beside = point_step(at, (enum direction)rng_below(rng, DIRECTION_COUNT));
    const bool slides = grid_contains(grid, beside) && grid_on_rim(grid, beside);
    case_swap_cells(grid, at, slides ? beside : maze_random_rim_cell(rng, grid));
}

const struct designer maze_designer = {
    .width = 31,
    .height = 21,
    .most_side_in_form = 500,
    .makes = "mazes",
    .examples = "  hedgehop generate maze --entrances 6 --found 2\n"
                "  hedgehop generate maze --suite > suite.in\n",
    .option_count = 2,
    .options = {[OPTION_ENTRANCES] = {"entrances", "N", "Mazes: how many entrances",
                                      .label = "Entrances", .least = 1, .example = 4},
                [OPTION_FOUND] = {"found", "K", "Mazes: from how many of them the goal is found",
                                  .label = "Found from", .example = 2}},
    .check = check,
    .pick_answer = pick_answer,
    .draft = draft,
    .miss = miss,
    .nudge_start = nudge_entrance,
};
