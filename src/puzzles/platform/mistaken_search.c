/* The search of a program whose mistakes or habits no change to the rules can describe. */
#include "puzzles/platform/mistakes.h"
#include "puzzles/platform/platform.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct mistaken_search {
    const struct platform_rules *rules;
    /* The level. Where negative indexes work, there are copies of it above and to the left;
     * where the top is open, there are clear rows above. */
    struct grid world;
    struct point origin; /* of the level itself in the world */
    bool has_sky;
    int *seen_by; /* for each cell, 0 or the number of the last brother there */
    struct point *waiting;
    size_t count;
    int brother;
    unsigned goals; /* a bit for each that he has collected */
};

static bool has(const struct mistaken_search *search, mistake_set mistake)
{
    return search->rules->search_mistakes & mistake;
}

static bool has_habit(const struct mistaken_search *search, unsigned habits)
{
    return search->rules->habits.flags & habits;
}

static bool is_start(const struct mistaken_search *search, struct point at)
{
    const struct tile *tile = rules_tile(&search->rules->base, grid_get(&search->world, at));
    return tile && tile->role == TILE_ACTOR;
}

static bool is_on_missed_edge(const struct mistaken_search *search, struct point at)
{
    if (!has(search, 1U << MISTAKE_MISSES_EDGE))
        return false;
    const bool is_unsaid =
        !has(search, PLATFORM_FORM_FIRST_ROW | PLATFORM_FORM_LAST_ROW | PLATFORM_FORM_FIRST_COLUMN);
    return (at.y == search->origin.y && has(search, PLATFORM_FORM_FIRST_ROW)) ||
           (at.x == search->origin.x && has(search, PLATFORM_FORM_FIRST_COLUMN)) ||
           (at.y == search->world.height - 1 && has(search, PLATFORM_FORM_LAST_ROW)) ||
           (at.x == search->world.width - 1 &&
            (is_unsaid || has(search, PLATFORM_FORM_LAST_COLUMN)));
}

/* A move tests the bound that it heads for, so the sky is clear to one that does not rise. */
static unsigned kind_seen(const struct mistaken_search *search, struct point at, bool is_above)
{
    if (search->has_sky && is_above && at.y < search->origin.y &&
        !has_habit(search, HABIT_OPEN_TOP) && grid_contains(&search->world, at))
        return CELL_OUTSIDE | CELL_SKY;
    return platform_cell_kind(grid_get(&search->world, at));
}

static bool has_room(const struct mistaken_search *search, const struct made_move *move,
                     struct point from)
{
    for (int i = 0; i < move->test_count; i++) {
        const struct point at = point_add(from, move->tests[i].cell);
        if (!(kind_seen(search, at, move->tests[i].cell.y < 0) & move->tests[i].kinds) ||
            is_on_missed_edge(search, at) ||
            (has_habit(search, HABIT_STARTS_BLOCK) && is_start(search, at)))
            return false;
    }
    return true;
}

/* With nothing under him to bear his weight. */
static bool is_held_by_habit(const struct mistaken_search *search, char tile, bool over_pit)
{
    if (tile == PLATFORM_LADDER)
        return !has_habit(search,
                          over_pit ? HABIT_LADDER_DROPS_OVER_PIT : HABIT_LADDER_DROPS_OVER_AIR);
    if (tile == PLATFORM_SOLID)
        return has_habit(search,
                         over_pit ? HABIT_SOLID_HOLDS_OVER_PIT : HABIT_SOLID_HOLDS_OVER_AIR);
    return !over_pit && has_habit(search, HABIT_AIR_HOLDS);
}

static unsigned find_stance(const struct mistaken_search *search, struct point at)
{
    if (!search->rules->habits.flags)
        return platform_stance(search->rules, &search->world, at);
    const struct point under = point_step(at, DIRECTION_DOWN);
    const char tile = grid_get(&search->world, at), below = grid_get(&search->world, under);
    if (!platform_bears_weight(search->rules, below) && !is_held_by_habit(search, tile, !below) &&
        !(has_habit(search, HABIT_AIR_HOLDS_NEAR_PIT) && under.y == search->world.height - 1) &&
        !(has_habit(search, HABIT_STARTS_HOLD) && is_start(search, under)))
        return STANCE_FALLING;
    const bool lets_down =
        below == PLATFORM_LADDER || has_habit(search, HABIT_ANY_FOOTING_LETS_DOWN);
    return STANCE_HELD | (tile == PLATFORM_LADDER ? STANCE_IN_LADDER : 0U) |
           (lets_down ? STANCE_ABOVE_LADDER : 0U);
}

static void enter(struct mistaken_search *search, struct point at)
{
    search->seen_by[grid_index(&search->world, at)] = search->brother + 1;
    search->waiting[search->count++] = at;
}

static void enter_if_new(struct mistaken_search *search, struct point at)
{
    if (has(search, PLATFORM_FORM_INDEX_RESTORED) || has_habit(search, HABIT_RESTORES_INDEX)) {
        at.x += at.x < search->origin.x ? search->origin.x : 0;
        at.y += at.y < search->origin.y && !search->has_sky ? search->origin.y : 0;
    }
    const int seen_by = search->seen_by[grid_index(&search->world, at)];
    if (has(search, 1U << MISTAKE_SHARES_VISITED) ? seen_by == 0 : seen_by != search->brother + 1)
        enter(search, at);
}

/* Where he stands although nothing holds him, or NOWHERE. */
static struct point find_false_floor(const struct mistaken_search *search, struct point at)
{
    const struct grid *world = &search->world;
    for (; has(search, 1U << MISTAKE_START_OVER_PIT) && !platform_is_held(search->rules, world, at);
         at.y++)
        if (at.y == world->height - 1)
            return at;
    return NOWHERE;
}

static void collect(struct mistaken_search *search, struct point at)
{
    const struct rules *rules = &search->rules->base;
    for (int goal = 0; goal < rules->goal_count; goal++)
        if (grid_get(&search->world, at) == rules->goals[goal].symbol)
            search->goals |= 1U << goal;
}

static void try_move(struct mistaken_search *search, int index, struct point from)
{
    const struct move_rule *move = &search->rules->base.moves[index];
    if (search->rules->habits.move_count == 0 &&
        !platform_is_free(&search->world, point_add(from, move_offset(move))))
        return; /* most moves end here, which saves making them */
    struct made_move made;
    platform_make_move(&search->rules->habits, move, search->brother, &made);
    if (!has_room(search, &made, from))
        return;
    /* A program that misses goals in mid-air at one moment counts them at the other. */
    if (has_habit(search, index == MOVE_FALL ? HABIT_MISSES_GOALS_AT_TOP_OF_FALL
                                             : HABIT_MISSES_GOALS_FALLEN_PAST))
        collect(search, point_add(from, made.end));
    enter_if_new(search, point_add(from, made.end));
}

static void explore(struct mistaken_search *search, struct point start)
{
    const struct point false_floor = find_false_floor(search, start);
    const bool counts_in_mid_air =
        search->rules->goals_count_mid_fall &&
        !has_habit(search, HABIT_MISSES_GOALS_FALLEN_PAST | HABIT_MISSES_GOALS_AT_TOP_OF_FALL);
    move_set choices[STANCE_SETS];
    platform_moves_by_stance(search->rules, search->brother, choices);
    (has(search, PLATFORM_FORM_START_TESTED) ? enter_if_new : enter)(search, start);
    while (search->count > 0) {
        const struct point at = search->waiting[--search->count];
        const unsigned stance =
            point_equal(at, false_floor) ? STANCE_HELD : find_stance(search, at);
        if (stance & STANCE_HELD || counts_in_mid_air)
            collect(search, at);
        if (has_habit(search, HABIT_STOPS_AT_GOALS) &&
            platform_cell_kind(grid_get(&search->world, at)) == CELL_GOAL)
            continue;
        for (move_set moves = choices[stance]; moves != 0; moves &= moves - 1)
            try_move(search, move_set_first(moves), at);
    }
}

static void explore_each(struct mistaken_search *search, const struct grid *grid,
                         struct platform_answer *answer)
{
    const struct rules *rules = &search->rules->base;
    for (unsigned earlier = 0; search->brother < rules->actor_count; search->brother++) {
        const struct point start = grid_find(grid, rules->actors[search->brother].symbol);
        search->goals = has_habit(search, HABIT_KEEPS_GOALS) ? earlier : 0;
        if (start.x >= 0)
            explore(search, point_add(start, search->origin));
        answer->goals[search->brother] =
            search->goals & ~(has_habit(search, HABIT_TAKES_GOALS) ? earlier : 0);
        earlier |= search->goals;
    }
}

/* Its cells are NULL if there is no memory. It may be larger than grid_create() allows. */
static void make_world(struct mistaken_search *search, const struct grid *grid)
{
    const bool wraps = has(search, 1U << MISTAKE_WRAPS_AROUND);
    struct point *origin = &search->origin;
    origin->x = wraps || has_habit(search, HABIT_WRAPS_AT_LEFT) ? grid->width : 0;
    origin->y = wraps || has_habit(search, HABIT_WRAPS_AT_TOP) ? grid->height : 0;
    search->has_sky = origin->y == 0 && has_habit(search, HABIT_OPEN_TOP | HABIT_HAS_SKY);
    origin->y = search->has_sky ? PLATFORM_MOVE_REACH : origin->y;
    struct grid *world = &search->world;
    assert(grid->width > 0 && grid->height > 0);
    *world = (struct grid){origin->x + grid->width, origin->y + grid->height, NULL};
    world->cells = malloc(grid_area(world));
    for (int y = 0; world->cells && y < world->height; y++)
        for (int x = 0; x < world->width; x += grid->width)
            if (y < origin->y && search->has_sky)
                memset(grid_row(world, y) + x, PLATFORM_CLEAR, (size_t)grid->width);
            else
                memcpy(grid_row(world, y) + x, grid_row(grid, y < origin->y ? y : y - origin->y),
                       (size_t)grid->width);
}

bool platform_find_mistaken_answer(const struct platform_rules *rules, const struct grid *grid,
                                   struct platform_answer *answer, struct error *error)
{
    struct mistaken_search search = {.rules = rules};
    struct grid *world = &search.world;
    make_world(&search, grid);
    search.seen_by = calloc(grid_area(world), sizeof *search.seen_by);
    search.waiting = malloc(grid_area(world) * sizeof *search.waiting);
    const bool ok = world->cells && search.seen_by && search.waiting;
    *answer = (struct platform_answer){0};
    if (ok)
        explore_each(&search, grid, answer);
    grid_free(world);
    free(search.seen_by);
    free(search.waiting);
    return ok || error_no_memory(error);
}
