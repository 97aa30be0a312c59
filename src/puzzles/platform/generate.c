/* Makes platform levels that have a given answer. */
#include "puzzles/platform/generate.h"

#include "base/number.h"
#include "base/text.h"
#include "puzzles/platform/platform.h"
#include "puzzles/platform/search.h"

#include <assert.h>
#include <string.h>

/* The request */

static const char separators[] = " \t\r\n/,;";

static int goal_named(const struct rules *rules, char letter)
{
    for (int goal = 0; goal < rules->goal_count; goal++)
        if (rules->goals[goal].symbol == letter)
            return goal;
    return -1;
}

/* Returns the capitals after a brother's name and goals, or NULL unless they start with him. */
static const char *parse_brother(const struct rules *rules, const char *text, int brother,
                                 unsigned *goals)
{
    text += strspn(text, separators);
    const size_t heading = platform_match_heading(rules, brother, text, strlen(text));
    if (heading == 0)
        return NULL;
    text += heading;
    *goals = 0;
    for (int goal; (goal = goal_named(rules, *text)) >= 0 || *text == ' '; text++)
        if (goal >= 0)
            *goals |= 1U << goal;
    return text + strspn(text, separators);
}

static void write_goals(const struct rules *rules, const unsigned *goals, struct buffer *out)
{
    for (int brother = 0; brother < rules->actor_count; brother++) {
        buffer_puts(out, brother > 0 ? "/" : "");
        platform_append_line(rules, brother, goals[brother], out);
    }
}

/* Reads "HOP T/SKIP F/JUMP CFT", or the contest's lines, in capitals or not. */
static bool parse_goals(const struct rules *rules, const char *text, unsigned *goals,
                        struct error *error)
{
    struct buffer capitals = {0};
    text_append_upper(&capitals, text, strlen(text));
    const char *rest = buffer_text(&capitals);
    for (int brother = 0; rest && brother < rules->actor_count; brother++)
        rest = parse_brother(rules, rest, brother, &goals[brother]);
    const bool is_whole = rest && *rest == '\0', has_memory = buffer_check(&capitals, error);
    buffer_free(&capitals);
    if (is_whole || !has_memory)
        return has_memory;
    struct generate_request example = generate_example(rules);
    struct buffer written = {0};
    example.goals[1] = 0; /* to show a brother who reaches nothing */
    write_goals(rules, example.goals, &written);
    error_format(error, 0, 0, "the answer is '%s'; expected each brother and his goals, as in '%s'",
                 text, buffer_text(&written));
    buffer_free(&written);
    return false;
}

const char *platform_count_word(int count)
{
    static const char *const words[] = {"one", "two", "three", "four", "five", "six"};
    assert(count >= 1 && count <= 6);
    return words[count - 1];
}

static bool check(const struct generate_request *request, struct error *error)
{
    const int width = request->width, height = request->height;
    if (int_min(width, height) < 1 || int_max(width, height) > PLATFORM_CONTEST_SIDE)
        return error_set(error, "the size is %d x %d; the contest allows 1 to %d cells a side",
                         width, height, PLATFORM_CONTEST_SIDE);
    const int brothers = request->rules->actor_count, goals = request->rules->goal_count;
    if (width * height < brothers + goals)
        return error_set(error, "%d x %d cells cannot hold %s brother%s and %s goal%s", width,
                         height, platform_count_word(brothers), text_plural((size_t)brothers),
                         platform_count_word(goals), text_plural((size_t)goals));
    return true;
}

/* Placing the markers */

/* Markers hold nobody up, so where a brother gets to does not depend on them. Each brother is
 * tried from a few of the spots where one can stand; a goal then needs a spot that exactly the
 * right brothers reach. */
enum { MOST_SPOTS = 192, STARTS = 10, PLACEMENTS_COMPARED = 40 };
enum { NO_PLACES = -1 };

struct spot_map {
    const struct rules *rules;
    struct point spots[MOST_SPOTS];
    int spot_count;
    int starts[RULES_MOST_ACTORS][STARTS]; /* spots */
    int32_t moves[RULES_MOST_ACTORS][STARTS][MOST_SPOTS];
};

struct marker_placement {
    int spots[RULES_MOST_ACTORS + RULES_MOST_GOALS]; /* the brothers', then the goals' */
    const int32_t *moves[RULES_MOST_ACTORS];
    int merit;
};

/* Keeps an even sample when there are too many. */
static void find_spots(struct spot_map *map, const struct grid *grid, struct rng *rng)
{
    int seen = 0;
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        const struct point at = grid_point(grid, cell);
        if (grid->cells[cell] != PLATFORM_CLEAR ||
            grid_get(grid, point_step(at, DIRECTION_DOWN)) != PLATFORM_SOLID)
            continue;
        const int slot = seen < MOST_SPOTS ? seen : rng_below(rng, seen + 1);
        if (slot < MOST_SPOTS)
            map->spots[slot] = at;
        seen++;
    }
    map->spot_count = int_min(seen, MOST_SPOTS);
}

static bool try_starts(struct spot_map *map, const struct grid *grid, int brother, struct rng *rng,
                       struct error *error)
{
    for (int i = 0; i < STARTS; i++) {
        const int start = map->starts[brother][i] = rng_below(rng, map->spot_count);
        struct reach reach;
        if (!reach_search(&reach, as_platform_rules(map->rules), grid, brother, map->spots[start],
                          error))
            return false;
        for (int spot = 0; spot < map->spot_count; spot++)
            map->moves[brother][i][spot] = reach.distance[grid_index(grid, map->spots[spot])];
        reach_free(&reach);
    }
    return true;
}

/* How far a spot is from the nearest of the first `placed` markers; 0 when it is taken. */
static int distance_to_markers(const struct spot_map *map, const struct marker_placement *placement,
                               int placed, int spot)
{
    int room = INT16_MAX;
    for (int i = 0; i < placed; i++)
        room = int_min(room, point_distance(map->spots[placement->spots[i]], map->spots[spot]));
    return room;
}

static int rate_goal_spot(const struct spot_map *map, const struct marker_placement *placement,
                          const unsigned *goals, int goal, int spot)
{
    int merit = INT16_MAX;
    for (int brother = 0; brother < map->rules->actor_count; brother++) {
        const int32_t moves = placement->moves[brother][spot];
        if ((moves != DISTANCE_NONE) != (goals[brother] >> goal & 1))
            return NO_PLACES;
        if (moves != DISTANCE_NONE)
            merit = int_min(merit, moves);
    }
    const int room = distance_to_markers(map, placement, map->rules->actor_count + goal, spot);
    return room == 0 ? NO_PLACES : int_min(merit, room);
}

static void place_goal(const struct spot_map *map, const unsigned *goals, int goal,
                       struct marker_placement *placement)
{
    int best = NO_PLACES;
    for (int spot = 0; spot < map->spot_count; spot++) {
        const int merit = rate_goal_spot(map, placement, goals, goal, spot);
        if (merit > best) {
            best = merit;
            placement->spots[map->rules->actor_count + goal] = spot;
        }
    }
    placement->merit = int_min(placement->merit, best);
}

/* `choice` has a digit for each brother's start. */
static struct marker_placement place_brothers(const struct spot_map *map, int choice)
{
    struct marker_placement placement = {.merit = INT16_MAX};
    for (int brother = 0; brother < map->rules->actor_count; brother++, choice /= STARTS) {
        placement.spots[brother] = map->starts[brother][choice % STARTS];
        placement.moves[brother] = map->moves[brother][choice % STARTS];
        if (distance_to_markers(map, &placement, brother, placement.spots[brother]) == 0)
            placement.merit = NO_PLACES;
    }
    return placement;
}

static struct marker_placement make_placement(const struct spot_map *map, const unsigned *goals,
                                              int choice)
{
    struct marker_placement placement = place_brothers(map, choice);
    for (int goal = 0; goal < map->rules->goal_count && placement.merit != NO_PLACES; goal++)
        place_goal(map, goals, goal, &placement);
    return placement;
}

/* Fills `order` with the numbers below `count`, shuffled. */
static void shuffle_numbers(struct rng *rng, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        const int other = rng_below(rng, i + 1);
        order[i] = other < i ? order[other] : i;
        order[other] = i;
    }
}

static struct marker_placement best_placement(const struct spot_map *map, const unsigned *goals,
                                              struct rng *rng)
{
    enum { CHOICES = STARTS * STARTS * STARTS };
    int order[CHOICES];
    shuffle_numbers(rng, order, CHOICES);
    struct marker_placement best = {.merit = NO_PLACES};
    for (int i = 0, compared = 0; i < CHOICES && compared < PLACEMENTS_COMPARED; i++) {
        /* A second number of the shuffle gives the starts of any brothers past the third. */
        const struct marker_placement placement =
            make_placement(map, goals, order[i] + CHOICES * order[CHOICES - 1 - i]);
        compared += placement.merit != NO_PLACES;
        if (placement.merit > best.merit)
            best = placement;
    }
    return best;
}

/* Changes who is to reach a goal, by as little as gives it a spot that has room. */
static void bend_goal(const struct spot_map *map, const struct marker_placement *placement,
                      int goal, unsigned *goals)
{
    const int brothers = map->rules->actor_count;
    unsigned fewest = ~0U; /* a bit for each brother whose answer changes */
    for (int spot = 0; spot < map->spot_count; spot++) {
        unsigned changed = 0;
        for (int brother = 0; brother < brothers; brother++)
            if ((placement->moves[brother][spot] != DISTANCE_NONE) != (goals[brother] >> goal & 1))
                changed |= 1U << brother;
        if (__builtin_popcount(changed) < __builtin_popcount(fewest) &&
            distance_to_markers(map, placement, brothers + goal, spot) > 0)
            fewest = changed;
    }
    for (int brother = 0; brother < brothers; brother++)
        goals[brother] ^= (fewest >> brother & 1) << goal;
}

/* Random starts, and the goals where the answer comes nearest to the one wanted. */
static struct marker_placement near_placement(const struct spot_map *map, const unsigned *wanted,
                                              struct rng *rng)
{
    enum { CHOICES = STARTS * STARTS * STARTS * STARTS * STARTS * STARTS };
    unsigned goals[RULES_MOST_ACTORS];
    memcpy(goals, wanted, sizeof goals);
    struct marker_placement placement = place_brothers(map, rng_below(rng, CHOICES));
    for (int goal = 0; goal < map->rules->goal_count && placement.merit != NO_PLACES; goal++) {
        bend_goal(map, &placement, goal, goals);
        place_goal(map, goals, goal, &placement);
    }
    return placement;
}

/* Puts the markers on bare terrain so that each brother reaches just his `goals`. `merit` is about
 * the fewest moves that any goal takes; with NO_PLACES the grid is unchanged, unless the request is
 * varied and so takes a near answer. */
static bool place_markers(const struct generate_request *request, struct grid *grid,
                          const unsigned *goals, struct rng *rng, int *merit, struct error *error)
{
    const struct rules *rules = request->rules;
    const int brothers = rules->actor_count, markers = brothers + rules->goal_count;
    struct spot_map map = {.rules = rules};
    *merit = NO_PLACES;
    find_spots(&map, grid, rng);
    if (map.spot_count < markers)
        return true;
    for (int brother = 0; brother < brothers; brother++)
        if (!try_starts(&map, grid, brother, rng, error))
            return false;
    struct marker_placement placement = best_placement(&map, goals, rng);
    *merit = placement.merit;
    if (placement.merit == NO_PLACES && request->is_varied)
        placement = near_placement(&map, goals, rng);
    for (int i = 0; i < markers && placement.merit != NO_PLACES; i++) {
        const struct marker *marker =
            i < brothers ? &rules->actors[i] : &rules->goals[i - brothers];
        grid_set(grid, map.spots[placement.spots[i]], marker->symbol);
    }
    return true;
}

/* Drafts */

/* Everyone gets something, every goal is got, and the brothers differ. */
static void pick_lively_goals(const struct rules *rules, struct rng *rng, unsigned *goals)
{
    const int all = (int)rules_all_goals(rules), last = rules->actor_count - 1;
    unsigned missed = (unsigned)all;
    for (int brother = 0; brother < last; brother++) {
        goals[brother] = (unsigned)rng_between(rng, 1, int_max(all - brother % 2, 1));
        missed &= ~goals[brother];
    }
    goals[last] = missed | (unsigned)(rng_chance(rng, 60) ? all : rng_between(rng, 1, all));
}

static void pick_answer(struct generate_request *request, struct rng *rng)
{
    const struct rules *rules = request->rules;
    for (int brother = 0; brother < rules->actor_count && !request->has_goals; brother++)
        request->goals[brother] = (unsigned)rng_between(rng, 0, (int)rules_all_goals(rules));
    request->has_goals = true;
}

/* When no places give the answer, any will do as a start for nudging. */
static void place_anyhow(const struct rules *rules, struct grid *grid, struct rng *rng)
{
    for (int i = 0; i < rules->tile_count; i++) {
        const struct tile *tile = &rules->tiles[i];
        while (tile->role != TILE_TERRAIN && grid_find(grid, tile->symbol).x < 0) {
            const struct point at = random_cell(rng, grid);
            if (tile_is_terrain(rules, grid_get(grid, at)))
                grid_set(grid, at, tile->symbol);
        }
    }
}

/* Later attempts ask for less: shorter routes, then no ladder, and at last not even a move. */
static bool is_pleasing(const struct grid *grid, int merit, int attempt)
{
    enum { PATIENCE = 60, LAST_HOPE = 120 };
    const int hoped_for = int_clamp((grid->width + grid->height) / 5, 2, 14);
    if (attempt < PATIENCE && grid_find(grid, PLATFORM_LADDER).x < 0)
        return false;
    return merit >=
           int_max(hoped_for - hoped_for * attempt / PATIENCE, attempt < LAST_HOPE ? 2 : 0);
}

static bool draft(const struct generate_request *request, int attempt, struct rng *rng,
                  struct grid *grid, bool *pleasing, struct error *error)
{
    unsigned lively[RULES_MOST_ACTORS] = {0};
    if (!request->has_goals)
        pick_lively_goals(request->rules, rng, lively);
    landscape_draw(grid, rng_below(rng, int_min(1 + 6 * attempt, 100)), rng);
    int merit;
    if (!place_markers(request, grid, request->has_goals ? request->goals : lively, rng, &merit,
                       error))
        return false;
    if (merit == NO_PLACES)
        place_anyhow(request->rules, grid, rng);
    *pleasing = is_pleasing(grid, merit, attempt);
    return true;
}

static bool miss(const struct generate_request *request, const struct grid *grid, int *wrong,
                 struct error *error)
{
    *wrong = 0;
    if (!request->has_goals)
        return true;
    struct platform_answer answer;
    if (!platform_find_answer(as_platform_rules(request->rules), grid, &answer, error))
        return false;
    for (int brother = 0; brother < request->rules->actor_count; brother++)
        *wrong += __builtin_popcount(answer.goals[brother] ^ request->goals[brother]);
    return true;
}

const struct designer platform_designer = {
    .width = 28,
    .height = 16,
    .most_side_in_form = PLATFORM_CONTEST_SIDE,
    .makes = "platform levels",
    .examples = "  hedgehop generate platform --count 10 --seed 7 > DATA41.txt\n"
                "  hedgehop generate platform --size 40x20 --answer 'HOP/SKIP C/JUMP CFT'\n",
    .option_count = 1,
    .options = {{"answer", "TEXT", "Levels: the answer to have, such as 'HOP T/SKIP F/JUMP CFT'",
                 .is_goals = true}},
    .parse_goals = parse_goals,
    .write_goals = write_goals,
    .check = check,
    .pick_answer = pick_answer,
    .draft = draft,
    .miss = miss,
};
