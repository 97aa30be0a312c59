/* Repairs of mazes. A change can spoil the walk that led to it, so each is tried by walking. */
#include "base/number.h"
#include "explain/flood.h"
#include "explain/planner.h"
#include "explain/words.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/overview.h"
#include "puzzles/maze/walk.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_RIVALS = 8, /* one-tile repairs that are compared for what they do to other entrances */
    MOST_PLANS = 24,
    /* In a larger maze, plans are first looked for along a corridor, and not everywhere. */
    MOST_CELLS_UNGUIDED = 64 * 64,
};

static void toggle(struct grid *grid, struct point at)
{
    grid_set(grid, at, grid_get(grid, at) == MAZE_WALL ? MAZE_OPEN : MAZE_WALL);
}

static bool finds_goal(const struct maze_rules *rules, const struct grid *grid,
                       struct point entrance)
{
    const struct sight sight = maze_sight(rules, grid);
    return walker_finds_goal(walker_enter(rules, grid, &sight, entrance));
}

/* One tile. */

struct tile_trials {
    const struct maze_rules *rules;
    struct grid *grid;
    struct point entrance;
    const uint8_t *winning;
    uint8_t *tried;
    struct point best;
    int best_found, rivals;
    double fraction;
    const struct progress *progress;
    struct error *error;
};

static bool try_tile(struct tile_trials *trials, struct point at)
{
    struct grid *grid = trials->grid;
    if (!maze_is_terrain(grid, at) || trials->tried[grid_index(grid, at)] ||
        trials->rivals == MOST_RIVALS)
        return true;
    trials->tried[grid_index(grid, at)] = true;
    toggle(grid, at);
    struct maze_answer answer = {0};
    const bool works = finds_goal(trials->rules, grid, trials->entrance);
    const bool ok = !works || maze_find_answer(trials->rules, grid, &answer, trials->error);
    toggle(grid, at);
    trials->rivals += works;
    if (answer.found > trials->best_found) {
        trials->best = at;
        trials->best_found = answer.found;
    }
    return ok && keep_going(trials->progress, trials->fraction, trials->error);
}

/* Whether a walker who has stepped into a cell tries this way out of it, open or not. */
static bool tries_way(const struct maze_rules *rules, const struct grid *grid, struct point at,
                      enum direction heading, enum direction way)
{
    const enum direction taken = maze_next_way(rules, grid, at, heading);
    if (grid_get(grid, at) == MAZE_ENTRANCE)
        return way == taken;
    for (int rank = 0; rank < rules->turn_count; rank++) {
        const enum direction tried = maze_turn(rules, heading, rank);
        if (tried == way || tried == taken)
            return tried == way;
    }
    return false;
}

/* After his last meeting with the changed tile he goes on as some walker would in the old maze. So
 * unless the change lets him see further, one who finds the goal must have met that tile. Only
 * a hand on the hedge has to have stepped into it. */
static bool is_promising(const struct tile_trials *trials, struct point at)
{
    const struct grid *grid = trials->grid;
    if (!maze_is_terrain(grid, at))
        return false;
    if (grid_get(grid, at) == MAZE_OPEN)
        return !maze_keeps_a_hand(trials->rules) || trials->winning[grid_index(grid, at)] != 0;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct point from = point_step(at, direction_turned(way, 2));
        const unsigned winning = trials->winning[grid_index(grid, from)];
        for (enum direction heading = 0; winning >> heading != 0; heading++)
            if (winning & 1U << heading && tries_way(trials->rules, grid, from, heading, way))
                return true;
    }
    return false;
}

/* A change does nothing to his walk unless he meets it. */
static bool try_along_walk(struct tile_trials *trials, const struct run *run)
{
    enum direction heading = maze_inward(trials->grid, run->start);
    for (size_t i = 0; i <= run->step_count; i++) {
        const struct point from = run_position(run, i);
        trials->fraction = (double)i / (double)(run->step_count + 1);
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            const struct point at = point_step(from, way);
            if (tries_way(trials->rules, trials->grid, from, heading, way) &&
                is_promising(trials, at) && !try_tile(trials, at))
                return false;
        }
        if (i < run->step_count)
            heading = (enum direction)run->steps[i].move;
    }
    return true;
}

static bool try_ends_of_sight(struct tile_trials *trials)
{
    const struct sight sight = maze_sight(trials->rules, trials->grid);
    return try_tile(trials, (struct point){sight.left - 1, sight.goal.y}) &&
           try_tile(trials, (struct point){sight.right + 1, sight.goal.y}) &&
           try_tile(trials, (struct point){sight.goal.x, sight.top - 1}) &&
           try_tile(trials, (struct point){sight.goal.x, sight.bottom + 1});
}

static enum search_result change_one_tile(struct level *level, const struct run *run,
                                          const struct maze_overview *overview,
                                          const struct progress *progress, struct error *error)
{
    struct grid *grid = &level->grid;
    struct tile_trials trials = {.rules = maze_rules_of(level),
                                 .grid = grid,
                                 .entrance = run->start,
                                 .winning = overview->winning,
                                 .progress = progress,
                                 .error = error};
    trials.tried = calloc(grid_area(grid), sizeof *trials.tried);
    const bool ok = (trials.tried || error_no_memory(error)) && try_along_walk(&trials, run) &&
                    try_ends_of_sight(&trials);
    free(trials.tried);
    if (!ok)
        return SEARCH_FAILED;
    if (trials.rivals == 0)
        return SEARCH_EXHAUSTED;
    toggle(grid, trials.best);
    return SEARCH_FOUND;
}

/* Several tiles. A spot's variant is the walker's heading. */

struct walk_search {
    const struct maze_rules *rules;
    const struct grid *grid, *original;
    struct point entrance;
    struct sight sight;
    const uint8_t *corridor; /* flags for the cells to keep to, or NULL */
};

/* No tile changes twice, so that plans cannot undo each other for ever. */
static bool may_change(const struct walk_search *search, struct point at)
{
    return maze_is_terrain(search->grid, at) &&
           grid_get(search->grid, at) == grid_get(search->original, at);
}

static void offer_step(struct planner *planner, const struct walk_search *search, struct spot next)
{
    const char tile = grid_get(search->grid, next.at);
    if (!tile || (search->corridor && !search->corridor[grid_index(search->grid, next.at)]))
        return;
    if (tile == MAZE_WALL && may_change(search, next.at)) {
        planner_change(planner, next.at, MAZE_OPEN);
        planner_offer(planner, next);
        planner_take_back(planner);
    } else if (tile == MAZE_OPEN || sight_includes(&search->sight, next.at)) {
        planner_offer(planner, next);
    }
}

static bool expand(struct planner *planner, struct spot spot, const void *context)
{
    const struct walk_search *search = context;
    if (sight_includes(&search->sight, spot.at))
        return true;
    if (point_equal(spot.at, search->entrance)) {
        const enum direction inward = (enum direction)spot.variant;
        offer_step(planner, search, (struct spot){point_step(spot.at, inward), inward});
        return false;
    }
    /* To send him one way, plant a hedge in each that he would rather take. */
    for (int rank = 0; rank < search->rules->turn_count; rank++) {
        const enum direction way = maze_turn(search->rules, (enum direction)spot.variant, rank);
        const struct point next = point_step(spot.at, way);
        offer_step(planner, search, (struct spot){next, way});
        if (grid_get(search->grid, next) == MAZE_WALL)
            continue;
        if (!may_change(search, next))
            break;
        planner_change(planner, next, MAZE_WALL);
    }
    return false;
}

/* A plan that goes astray is kept, and the next one starts from the maze that it left. */
static enum search_result plan_until_it_works(struct grid *grid, struct walk_search *search,
                                              const struct progress *progress, struct error *error)
{
    const struct spot start = {search->entrance, maze_inward(grid, search->entrance)};
    for (int plan = 0; plan < MOST_PLANS; plan++) {
        search->sight = maze_sight(search->rules, grid);
        const enum search_result result =
            planner_search(grid, start, expand, search, progress, error);
        if (result != SEARCH_FOUND || finds_goal(search->rules, grid, search->entrance))
            return result;
    }
    return SEARCH_EXHAUSTED;
}

static struct point first_cell(const struct grid *grid, struct point entrance)
{
    return point_step(entrance, maze_inward(grid, entrance));
}

/* Whether the first step in from an entrance, not a corner, has another entrance on its right. */
static bool exit_follows_entrance(const struct grid *grid, struct point entrance)
{
    const struct point right =
        point_step(first_cell(grid, entrance), direction_turned(maze_inward(grid, entrance), 1));
    return grid_get(grid, right) == MAZE_ENTRANCE;
}

/* Plans take the lines of sight as they are. This is for a walker who cannot be led to one. */
static enum search_result clear_line_of_sight(struct grid *grid, struct point entrance)
{
    const struct point goal = grid_find(grid, MAZE_GOAL);
    struct point at = first_cell(grid, entrance);
    if (at.x != goal.x && at.y != goal.y)
        return SEARCH_EXHAUSTED;
    const struct point way = {int_clamp(goal.x - at.x, -1, 1), int_clamp(goal.y - at.y, -1, 1)};
    for (; !point_equal(at, goal); at = point_add(at, way))
        if (maze_is_terrain(grid, at))
            grid_set(grid, at, MAZE_OPEN);
    return SEARCH_FOUND;
}

static enum search_result change_several_tiles(struct level *level, struct point entrance,
                                               struct maze_overview *overview,
                                               const struct progress *progress, struct error *error)
{
    struct grid *grid = &level->grid;
    const struct grid *original = &overview->level->grid;
    struct walk_search search = {maze_rules_of(level), grid, original, entrance, .corridor = NULL};
    enum search_result result = SEARCH_EXHAUSTED;
    if (grid_area(grid) > MOST_CELLS_UNGUIDED) {
        uint8_t *corridor = maze_mark_corridor(overview, entrance, error);
        search.corridor = corridor;
        result = corridor ? plan_until_it_works(grid, &search, progress, error) : SEARCH_FAILED;
        search.corridor = NULL;
        free(corridor);
    }
    if (result == SEARCH_EXHAUSTED) {
        memcpy(grid->cells, original->cells, grid_area(grid));
        result = plan_until_it_works(grid, &search, progress, error);
    }
    if (result == SEARCH_EXHAUSTED) {
        memcpy(grid->cells, original->cells, grid_area(grid));
        result = clear_line_of_sight(grid, entrance);
    }
    return result;
}

static enum search_result search_repair(struct level *level, const struct question *question,
                                        const struct progress *progress, struct error *error)
{
    const struct run *run = question_run(question);
    if (maze_is_corner(&level->grid, run->start))
        return SEARCH_EXHAUSTED;
    struct maze_overview *overview = question_overview(question, error);
    if (!overview)
        return SEARCH_FAILED;
    const enum search_result result = change_one_tile(level, run, overview, progress, error);
    return result == SEARCH_EXHAUSTED
               ? change_several_tiles(level, run->start, overview, progress, error)
               : result;
}

static bool succeeds(const struct level *level, const struct run *run)
{
    return finds_goal(maze_rules_of(level), &level->grid, run->start);
}

/* A later plan may have made an earlier change needless. */
static char plainer_tile(char original)
{
    return original;
}

/* In words. */

static void tell_result(const struct rules *rules, const struct run *run, struct buffer *out)
{
    if (run->moves == 0)
        buffer_puts(out, " He then sees the goal from the entrance.");
    else
        buffer_printf(out, " He then sees the goal after %s.",
                      words_count(run->moves, rules->puzzle->unit).text);
}

static void tell_effects(const struct repair *repair, const struct question *question, bool gains,
                         struct buffer *out)
{
    size_t count = 0;
    for (size_t i = 0; i < repair->solution.run_count; i++)
        count += repair_turns_run(repair, question, i, gains);
    if (count == 0)
        return;
    if (count > REPAIR_MOST_LISTED) {
        buffer_printf(out, "%zu other entrances", count);
    } else {
        buffer_puts(out, count == 1 ? "Entrance " : "Entrances ");
        for (size_t i = 0, told = 0; told < count; i++)
            if (repair_turns_run(repair, question, i, gains))
                buffer_printf(out, "%s%zu", words_separator(told++, count), i + 1);
    }
    buffer_printf(out, " %s find%s the goal. ", gains ? "then also" : "no longer",
                  count == 1 ? "s" : "");
}

static const char *why_none(const struct question *question)
{
    const struct level *level = question->level;
    const struct run *run = question_run(question);
    if (maze_is_corner(&level->grid, run->start))
        return "No change inside the rim can help: a corner has only the rim beside it. Move the "
               "entrance out of the corner.";
    if (maze_rules_are_contests(maze_rules_of(level)) &&
        exit_follows_entrance(&level->grid, run->start))
        return "No change inside the rim can help: his first step puts another entrance on his "
               "right, and he leaves by it before he is in the goal's row or column. Move one of "
               "the two.";
    return "No repair was found that leaves the rim and the goal alone.";
}

const struct repairer maze_repairer = {
    .search = search_repair,
    .succeeds = succeeds,
    .plainer_tile = plainer_tile,
    .changes = {{MAZE_WALL, MAZE_OPEN, "cut", "the", "hedge", NULL},
                {MAZE_OPEN, MAZE_WALL, "plant", "a", "hedge", NULL}},
    .tell_result = tell_result,
    .tell_effects = tell_effects,
    .why_none = why_none,
    .color = 0xFFC026D3,
};
